// Written by `make wasm`.

/** The SHA-256 of snowshoe.wasm, in lower-case hex: the only module that this loader will run. */
export const wasmSha256: string = '0fac26f3be596a78f6685edb2701d2b65303b06476e47e993023749fc8ff09c2';
export const wasmSize: number = 24675;
