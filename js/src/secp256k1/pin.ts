// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '69644b10c96685dfcb3f98ab22fbc279e915027b95b70cc42f993cd53b3bd127';
export const wasmSize: number = 60668;
