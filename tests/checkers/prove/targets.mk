.PHONY: prove test-prover
TESTS += prove test-prover

PROOFS := $(patsubst wasm/%.wasm,prove-%,$(wildcard wasm/$(or $(MODULE),*).wasm))

# It reads the modules as they are. The package is built only to count their instructions.
prove: $(PROOFS)
prove-%: dist
	@MODULE=$* node --max-semi-space-size=64 tests/checkers/prove/check.mjs

test-prover: dist llvm
	$(NODE_TEST) $(wildcard tests/checkers/prove/*.test.mjs)
