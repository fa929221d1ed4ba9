.PHONY: bounds
TESTS += bounds

bounds: llvm
	node tests/bounds/check.mjs
	$(NODE_TEST) $(wildcard tests/bounds/*.test.mjs)
