// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '5bee58c5547b095cf4e518656cba02ac6e62243498a9e56d022a345821c53b8c';
export const wasmSize: number = 58143;
