TESTS += test-adapters

# tests/package.json pins @scure/bip39: nostr-tools would give ox its 2.0.1, whose exports have a typo that ox trips on.
.PHONY: test-adapters
test-adapters: dist tests/node_modules/.installed
	$(NODE_TEST) tests/platforms/adapters/*.test.mjs
