// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '49c2d74548921a6ff120d865aefe57711e7d38a2e946dbca9f24892403b8205c';
export const wasmSize: number = 50722;
