.PHONY: exports

# Writes the entries of wasm/modules.json into package.json.
exports:
	node -e "import('./js/build/exports.mjs').then(({ writeExports }) => writeExports())"

build/dist.stamp: wasm/modules.json wasm/modules.mjs js/tsconfig.node.json $(wildcard js/build/*)
