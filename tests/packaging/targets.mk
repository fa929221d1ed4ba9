TESTS += test-packaging

.PHONY: test-packaging
test-packaging: dist
	node --test tests/packaging/*.test.mjs
