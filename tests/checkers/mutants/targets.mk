TESTS += test-mutants

.PHONY: mutants test-mutants
mutants: llvm node_modules/.installed reproducible-build/node_modules/.installed
	node tests/checkers/mutants/run.mjs

test-mutants:
	$(NODE_TEST) tests/checkers/mutants/apply.test.mjs
