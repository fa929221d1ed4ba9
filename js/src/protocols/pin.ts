// Written by `make wasm`.

/** The SHA-256 of protocols.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '5799812aafd564b384d77d77b33d2ec295345b4ce6bb8d52ba07a935124c5440';
export const wasmSize: number = 73818;
