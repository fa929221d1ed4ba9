// Written by `make wasm`.

/** The SHA-256 of protocols.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'ee112c0235d396bea609e3604bb7937476954b1ef2a95f9dfa9bbd923b2dec4b';
export const wasmSize: number = 74792;
