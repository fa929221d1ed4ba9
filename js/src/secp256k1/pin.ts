// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '58b8b5dee9ab2ebb7e42bd2300b35689b0fd340c9fbdf7e79379bf634be50af3';
export const wasmSize: number = 59287;
