TESTS += test-api

.PHONY: test-api vectors
test-api: dist tests/node_modules/.installed
	$(NODE_TEST) tests/model/*.test.mjs tests/vectors/*.test.mjs tests/api/*.test.mjs

vectors:
	node tests/vectors/generate.mjs > tests/vectors/secp256k1.json
