.PHONY: bounds
TESTS += bounds

bounds: llvm
	node tests/checkers/bounds/check.mjs
	$(NODE_TEST) $(wildcard tests/checkers/bounds/*.test.mjs tests/*/bounds.test.mjs)
