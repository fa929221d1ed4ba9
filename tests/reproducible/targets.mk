.PHONY: test-reproducible test-dockerfile
TESTS += test-reproducible test-dockerfile

test-reproducible test-dockerfile: dist llvm reproducible-build/node_modules/.installed

test-reproducible:
	$(NODE_TEST) $(filter-out %/dockerfile.test.mjs,$(wildcard tests/reproducible/*.test.mjs))

test-dockerfile:
	$(NODE_TEST) tests/reproducible/dockerfile.test.mjs
