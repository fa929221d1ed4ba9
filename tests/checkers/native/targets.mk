TESTS += test-native

.PHONY: test-native
test-native: dist llvm
	$(NODE_TEST) tests/checkers/native/native.test.mjs tests/secp256k1/native/shipped.test.mjs
