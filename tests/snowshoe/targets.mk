TESTS += test-snowshoe

.PHONY: test-snowshoe vectors-snowshoe
test-snowshoe: dist
	$(NODE_TEST) tests/snowshoe/*.test.mjs

vectors: vectors-snowshoe
vectors-snowshoe: dist
	node -e "import('./tests/snowshoe/vectors.mjs').then((m) => process.stdout.write(m.vectorsText()))" \
		> tests/vectors/snowshoe.json
