TESTS += test-api

.PHONY: test-api vectors
test-api: dist tests/node_modules/.installed
	$(NODE_TEST) tests/secp256k1/model.test.mjs tests/secp256k1/vectors/*.test.mjs tests/secp256k1/api/*.test.mjs

vectors:
	node tests/secp256k1/vectors/generate.mjs > tests/secp256k1/vectors.json
