// Written by `make wasm`.

/** The SHA-256 of protocols.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '3f3fb1a684b053acc4914250ce05202abbb66521247ad86e32067ee3311651d9';
export const wasmSize: number = 52883;
