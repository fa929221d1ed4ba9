// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'c35755dd0cdd76ddea7c07b90ce60d779adffef49cfba18972e09eecc5848a81';
export const wasmSize: number = 50745;
