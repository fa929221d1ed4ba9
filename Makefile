# Each folder keeps its own targets in a targets.mk. One that is part of `make test` adds itself to TESTS.
.DEFAULT_GOAL := dist
.DELETE_ON_ERROR:
TESTS :=
NPM_FLAGS := --no-audit --no-fund --prefer-offline
include $(sort $(wildcard */targets.mk tests/*/targets.mk))

.PHONY: dist demo test
dist: build/dist.stamp

demo: dist
	@node js/examples/demo.mjs

test: $(TESTS)

build/dist.stamp: node_modules/.installed js/build.mjs package.json tsconfig.json $(wildcard wasm/*.wasm) \
		$(shell find js/src -name '*.ts')
	node js/build.mjs
	@mkdir -p build && touch $@

node_modules/.installed: package-lock.json
	npm ci --ignore-scripts $(NPM_FLAGS)
	@touch $@

%/node_modules/.installed: %/package-lock.json
	cd $* && npm ci $(NPM_FLAGS)
	@touch $@
