// Written by `make wasm`.

/** The SHA-256 of ed25519.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'ae4b120c5a9c7bec60dc6c46e0af3c669cb38114a6d03bdf2f2e377a4f93fee0';
export const wasmSize: number = 49341;
