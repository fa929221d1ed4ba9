// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '4b3b8252afa51e3c06d00c6282eea83f369e16c9a4baeae7146945952c933b67';
export const wasmSize: number = 59271;
