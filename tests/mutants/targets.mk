TESTS += test-mutants

.PHONY: mutants test-mutants
mutants: node_modules/.installed reproducible-build/node_modules/.installed
	node tests/mutants/run.mjs

test-mutants:
	node --test-reporter=spec tests/mutants/apply.test.mjs
