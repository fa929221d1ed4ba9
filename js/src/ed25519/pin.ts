// Written by `make wasm`.

/** The SHA-256 of ed25519.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '4f999f1e0902570217f7b958892fa488f21fdc70a7c4892888b5639874134a51';
export const wasmSize: number = 49418;
