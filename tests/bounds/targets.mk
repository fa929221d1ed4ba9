.PHONY: bounds
TESTS += bounds

bounds:
	node tests/bounds/check.mjs
	node --test --test-concurrency=1 --test-reporter=spec $(wildcard tests/bounds/*.test.mjs)
