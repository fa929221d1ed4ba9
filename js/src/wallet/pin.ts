// Written by `make wasm`.

/** The SHA-256 of wallet.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '175f4d04c86db6540a73607c933de219792fef0509a6c7ad7d48aaba223cf1a0';
export const wasmSize: number = 96013;
