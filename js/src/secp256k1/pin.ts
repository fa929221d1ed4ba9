// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '991cfacaa3f7f981166741799cdfde02b701c2e953f365ebc8f9cc8b456d736a';
export const wasmSize: number = 61653;
