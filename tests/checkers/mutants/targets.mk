TESTS += test-mutants

.PHONY: mutants test-mutants
mutants: dist llvm tests/node_modules/.installed reproducible-build/node_modules/.installed
	node tests/checkers/mutants/run.mjs

test-mutants: dist tests/node_modules/.installed
	$(NODE_TEST) tests/checkers/mutants/apply.test.mjs
