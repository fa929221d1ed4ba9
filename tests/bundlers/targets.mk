TESTS += test-bundlers
.PHONY: test-bundlers

test-bundlers: dist tests/bundlers/node_modules/.installed
	node --test --test-reporter=spec tests/bundlers/*.test.mjs
