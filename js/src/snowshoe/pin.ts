// Written by `make wasm`.

/** The SHA-256 of snowshoe.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '412f078eafa336286ab246e81cf2c7e45abdd83f7cec90c825cde837e9117715';
export const wasmSize: number = 25281;
