// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '162979360540bae934afaa91e260822d00093d24f4aabb886b738a036f3cc8f9';
export const wasmSize: number = 59272;
