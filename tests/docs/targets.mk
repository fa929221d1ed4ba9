TESTS += test-docs

.PHONY: test-docs
test-docs: dist tests/node_modules/.installed
	$(NODE_TEST) tests/docs/*.test.mjs
