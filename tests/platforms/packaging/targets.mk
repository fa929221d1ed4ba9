TESTS += test-packaging

.PHONY: test-packaging
test-packaging: dist
	$(NODE_TEST) tests/platforms/packaging/*.test.mjs
