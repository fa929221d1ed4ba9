TESTS += test-snowshoe

.PHONY: test-snowshoe vectors-snowshoe
test-snowshoe: dist
	$(NODE_TEST) tests/snowshoe/api/*.test.mjs

vectors: vectors-snowshoe
vectors-snowshoe: dist
	node -e "import('./tests/snowshoe/api/vectors.mjs').then((m) => process.stdout.write(m.vectorsText()))" \
		> tests/snowshoe/vectors.json
