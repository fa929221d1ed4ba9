// Written by `make wasm`.

/** The SHA-256 of protocols.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'c97f6d078ce51b5cebeeeea662b134671b96f7e89ebdcf986eac8855fa7059d6';
export const wasmSize: number = 74952;
