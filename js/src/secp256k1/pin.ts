// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '552d2ae2604f96881d090ff80e647e92c568598f196ebb096e932476b2f3aa57';
export const wasmSize: number = 59212;
