// Written by `make wasm`.

/** The SHA-256 of snowshoe.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'c3514ad7708c33b1b159a7fc1fdc539013febbc8e09bb6fb96cff94ccfcb5434';
export const wasmSize: number = 26851;
