// Written by `make wasm`.

/** The SHA-256 of protocols.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '13eedb928e07ee26d230bfe438e287db0b748226766850cfc59bddaae34a5bda';
export const wasmSize: number = 51817;
