// Written by `make wasm`.

/** The SHA-256 of snowshoe.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'a01582da6787cf13f9cb592ebc7b66ab2d4d23462e944781e454aa922c205262';
export const wasmSize: number = 25700;
