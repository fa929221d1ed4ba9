// Written by `make wasm`.

/** The SHA-256 of ed25519.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '037de24960693b0c7e265147bac02096792c9dd1cda05577bc1ea6dbd72f26f9';
export const wasmSize: number = 49495;
