TESTS += test-packaging

.PHONY: test-packaging
test-packaging: dist tests/node_modules/.installed conda-programs
	$(WITH_CONDA_PROGRAMS) $(NODE_TEST) tests/platforms/packaging/*.test.mjs
