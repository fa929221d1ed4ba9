// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '573748349b25597af5d4baee8760cb9742327b6425fe33432333cf3e6c107aa8';
export const wasmSize: number = 58504;
