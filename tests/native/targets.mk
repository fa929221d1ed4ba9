TESTS += test-native

.PHONY: test-native
test-native: dist llvm
	$(NODE_TEST) tests/native/native.test.mjs tests/native/shipped.test.mjs
