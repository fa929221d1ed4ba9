// Written by `make wasm`.

/** The SHA-256 of ed25519.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '438443dc98af754a8e840d19dcfff95ffeb1f60fac6e9e73f8b3a84e53e736d8';
export const wasmSize: number = 48839;
