// Written by `make wasm`.

/** The SHA-256 of protocols.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '05f08503d7e7117b2978b1a984f3bd0760617903775e95ab7881876a4356560d';
export const wasmSize: number = 75105;
