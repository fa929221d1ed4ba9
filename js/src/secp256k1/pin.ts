// Written by `make wasm`.

/** The SHA-256 of secp256k1.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '1117f40c255c8f26f8fe7991d5acb80da01753846c3ac63ca8d01bbcf65719f0';
export const wasmSize: number = 58322;
