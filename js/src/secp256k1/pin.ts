// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '8aeb6632e7ddec2595d77387d32e8b65bf7e8f3dae14b0f51f38471a656aa453';
export const wasmSize: number = 59266;
