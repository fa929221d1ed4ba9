// Written by `make wasm`.

/** The SHA-256 of protocols.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '0d14f7543af3385437163a58cb4cd3adcfbbf5cd0a38628dc681c3fe134b36e5';
export const wasmSize: number = 73891;
