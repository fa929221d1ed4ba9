TESTS += test-bundlers
.PHONY: test-bundlers

test-bundlers: dist tests/node_modules/.installed
	$(NODE_TEST) tests/platforms/bundlers/*.test.mjs
