// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'cf8da595eab3ec6a247133b661821bc5dcc5b19e9cb4134917002ed5607f0bfa';
export const wasmSize: number = 61095;
