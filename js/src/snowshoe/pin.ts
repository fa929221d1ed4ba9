// Written by `make wasm`.

/** The SHA-256 of snowshoe.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '6720fc6eeeeaaea32e79ffd3b9a3f5bb894b7f7691043dc5156d46b539cad520';
export const wasmSize: number = 27308;
