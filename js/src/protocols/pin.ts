// Written by `make wasm`.

/** The SHA-256 of protocols.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '9ef0469febc63157aa8d0361ed3025f77df5268d2bb2669b0209c8e5086d8c15';
export const wasmSize: number = 46630;
