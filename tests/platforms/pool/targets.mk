TESTS += test-pool
.PHONY: test-pool

# Pages, extensions and their bundlers are in test-browsers: see browsers/pool.spec.mjs.
test-pool: dist tests/node_modules/.installed conda-programs
	$(WITH_CONDA_PROGRAMS) $(NODE_TEST) tests/platforms/pool/*.test.mjs
