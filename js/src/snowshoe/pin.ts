// Written by `make wasm`.

/** The SHA-256 of snowshoe.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'e3b8c6033ad5120777af80b4385b7e2c7a4a8e24808c9718fcf007c63be6f370';
export const wasmSize: number = 16049;
