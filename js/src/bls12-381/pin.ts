// Written by `make wasm`.

/** The SHA-256 of bls12-381.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'f35736feaa0631ce65493e72ee3801c1c87f43c785f06d5bf959f29ffa7624ac';
export const wasmSize: number = 70476;
