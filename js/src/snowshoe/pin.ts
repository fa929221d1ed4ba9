// Written by `make wasm`.

/** The SHA-256 of snowshoe.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '759a1b46127ec9ff912350e167143c334b62b5f04781af47c80ee7bc667115a6';
export const wasmSize: number = 27148;
