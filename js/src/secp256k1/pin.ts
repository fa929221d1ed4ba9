// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '7b026eb05ec7b941cf560ae44483218e894f3d288eb2e500ad0fae65bf2bb36d';
export const wasmSize: number = 60815;
