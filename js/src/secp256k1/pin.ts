// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'c17e3a490678ba47dc0f61c13932f438229dbd809f2d6fe03b087cbfe1c8b1e5';
export const wasmSize: number = 60767;
