// Written by `make wasm`.

/** The SHA-256 of wallet.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '258f6caff62a7631b7bd427250b05ba24a494f7da2fbf64f117e9af85f022947';
export const wasmSize: number = 95398;
