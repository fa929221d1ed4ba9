// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '761289deaf7b724588ce795b8e347f4789a5e72ab5c3cb12dcb01a48f9d7f95c';
export const wasmSize: number = 62037;
