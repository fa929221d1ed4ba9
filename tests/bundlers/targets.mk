TESTS += test-bundlers
.PHONY: test-bundlers

test-bundlers: dist tests/bundlers/node_modules/.installed
	$(NODE_TEST) tests/bundlers/*.test.mjs
