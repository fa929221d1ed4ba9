// Written by `make wasm`.

/** The SHA-256 of wallet.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '0457632493b0e15884e6a1f6f68c653cc888e80e093239b46a02381a293ff3af';
export const wasmSize: number = 95461;
