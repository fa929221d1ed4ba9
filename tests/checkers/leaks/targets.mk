.PHONY: constant-time leaky-builds wiping timing
TESTS += constant-time leaky-builds wiping

leak-tests = $(NODE_TEST) $(patsubst %,tests/checkers/leaks/%.test.mjs,$(1))

constant-time: dist tests/node_modules/.installed
	$(call leak-tests,constant-time javascript taint leaky interpreter welch)

leaky-builds: dist llvm reproducible-build/node_modules/.installed
	$(call leak-tests,leaky-builds)

wiping: dist tests/node_modules/.installed
	$(call leak-tests,wiping)

# A measurement for a quiet machine, and no part of `make test`.
TIMING_SECONDS ?= 170
timing: dist
	@node tests/checkers/leaks/timing.mjs $(TIMING_SECONDS)
