// Written by `make wasm`.

/** The SHA-256 of protocols.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '284b96f8443fe6027919af8aca8d2b46b74cb1c4c052436b9db268968a44958c';
export const wasmSize: number = 75105;
