// Written by `make wasm`.

/** The SHA-256 of wallet.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'c80ebb358d8d13f700fae7d2624b038bfe0a1c4927fc3938b1734967c7019952';
export const wasmSize: number = 96060;
