TESTS += test-substitute
.PHONY: test-substitute

test-substitute: dist tests/node_modules/.installed conda-programs
	$(WITH_CONDA_PROGRAMS) $(NODE_TEST) tests/platforms/substitute/*.test.mjs
