TESTS += test-fuzz
DURATION ?= 600

.PHONY: fuzz test-fuzz
# A new seed each time, unless SEED is set, and a corpus that grows from run to run.
fuzz: dist llvm tests/node_modules/.installed
	SEED="$${SEED:-$$(date +%s)}" node tests/checkers/fuzz/fuzz.mjs '$(DURATION)' build/fuzz/corpus

test-fuzz: dist llvm tests/node_modules/.installed
	node tests/checkers/fuzz/fuzz.mjs 60
