// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '9d775b98d242a96636eace0e681b7c713d8e450dbb5d20910927cb040f648367';
export const wasmSize: number = 58348;
