// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '3f89d3ed45564c7991f0677646fe4b10956ab0c89a5b6aad9552b0ba832dcd6a';
export const wasmSize: number = 57967;
