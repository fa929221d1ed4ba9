.PHONY: constant-time
TESTS += constant-time

constant-time: dist
	node --test --test-concurrency=1 --test-reporter=spec $(addprefix tests/leaks/,constant-time.test.mjs leaky.test.mjs)
