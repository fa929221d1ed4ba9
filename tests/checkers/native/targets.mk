TESTS += test-native

.PHONY: test-native
test-native: dist llvm tests/node_modules/.installed
	$(NODE_TEST) $(wildcard tests/*/native/*.test.mjs)
