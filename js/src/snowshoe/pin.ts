// Written by `make wasm`.

/** The SHA-256 of snowshoe.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'f553a235df04724e6299178cd28c488c4b1b367c539cd24699282bc70de91e30';
export const wasmSize: number = 31931;
