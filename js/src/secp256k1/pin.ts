// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '267973196ad7b6b0d07abb331d5a9ae0275f16a2b916c1afc530e3e578a87127';
export const wasmSize: number = 58571;
