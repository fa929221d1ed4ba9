// Written by `make wasm`.

/** The SHA-256 of snowshoe.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = 'bbb8817dfbd13b0a16694df6c94f768ef65c0479a54e12d08e99cece29ed3dfe';
export const wasmSize: number = 26856;
