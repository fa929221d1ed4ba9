BIOME := tests/node_modules/.bin/biome
C_FILES = $(shell git ls-files '*.c' '*.h' '*.cpp' '*.hpp')

.PHONY: lint format
lint: tests/node_modules/.installed node_modules/.installed
	$(BIOME) ci --error-on-warnings
	node node_modules/typescript/bin/tsc --noEmit --emitDeclarationOnly false
	clang-format-22 --dry-run --Werror $(C_FILES)
	clang-tidy-22 --quiet $(wildcard wasm/*.c)

format: tests/node_modules/.installed
	$(BIOME) check --write
	clang-format-22 -i $(C_FILES)

TESTS += test-layers
.PHONY: test-layers
test-layers:
	$(NODE_TEST) tests/lint/layers.test.mjs
