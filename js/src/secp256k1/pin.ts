// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '8d5ab2b8aae7425e0444d3787a7911654c7fad5c9e6f7fa5595ed006a380412a';
export const wasmSize: number = 62045;
