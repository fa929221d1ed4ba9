// Written by `make wasm`.

/** The SHA-256 of ed25519.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '721eda72d43e698ba9c41743ca50bea79b36b7bc0749e03ddf8b4ef2e03cbc2b';
export const wasmSize: number = 49181;
