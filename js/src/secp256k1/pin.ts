// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'a3071397fdc8d5e9b766936fb00d30f61d2eac221b786f174dc90a78780c0530';
export const wasmSize: number = 60645;
