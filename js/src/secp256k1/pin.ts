// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '06b4545bbe7e548c7b6f33c52c736ac3e804c879d09192e153c9b62ce51db5b8';
export const wasmSize: number = 57191;
