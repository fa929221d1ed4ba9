// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '33b2bd59cf54788b1f11e7ab905718c8ef8f6bbb2e0c415b6f18960729b57d92';
export const wasmSize: number = 59239;
