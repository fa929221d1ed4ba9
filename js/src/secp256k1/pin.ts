// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'eee01988babef1bdab3f4554de36bc319e75d89245cd65bf61f202f2d3ae24e6';
export const wasmSize: number = 61813;
