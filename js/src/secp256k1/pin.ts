// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'b6cc68916f424a55d18da76f88f8853f3c67bcb7f63a701ce6de5a459eb11738';
export const wasmSize: number = 53284;
