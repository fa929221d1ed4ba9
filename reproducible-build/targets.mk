.PHONY: wasm
wasm: reproducible-build/node_modules/.installed
	@node reproducible-build/build.mjs
