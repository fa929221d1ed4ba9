/** wasm/snowshoe.wasm in hex, which gzips better than base64. js/build.mjs supplies it. */
export const wasmHex: string;
