// Written by `make wasm`.

/** The SHA-256 of ed25519.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '384765fc7cfb55c03447b796cd671ceadc2bdbb7873da72b5b4569f0a713404f';
export const wasmSize: number = 49488;
