TESTS += test-native

.PHONY: test-native
test-native: dist
	node --test-reporter=spec tests/native/native.test.mjs
	node --test-reporter=spec tests/native/shipped.test.mjs
