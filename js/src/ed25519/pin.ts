// Written by `make wasm`.

/** The SHA-256 of ed25519.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '3292551b08c1fe32c093002d1e30ea9be5692ce66e018fc8db6fe5ea21df99ac';
export const wasmSize: number = 53626;
