// Written by `make wasm`.

/** The SHA-256 of snowshoe.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '9a594d4731bcdc73357abd1e1247173040d41c1c6443d4a50ab4165ffcdcfbe0';
export const wasmSize: number = 26874;
