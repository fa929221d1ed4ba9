.PHONY: test-reproducible test-dockerfile
TESTS += test-reproducible test-dockerfile

REPRODUCIBLE_TEST := node --test --test-concurrency=1 --test-reporter=spec
test-reproducible test-dockerfile: dist reproducible-build/node_modules/.installed

test-reproducible:
	$(REPRODUCIBLE_TEST) $(filter-out %/dockerfile.test.mjs,$(wildcard tests/reproducible/*.test.mjs))

test-dockerfile:
	$(REPRODUCIBLE_TEST) tests/reproducible/dockerfile.test.mjs
