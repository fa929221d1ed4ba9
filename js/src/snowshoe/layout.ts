// Where arguments lie in the exchange area. wasm/snowshoe.c asserts the sizes.
import { EXCHANGE } from '../runtime/instance.js';

export const SCALAR_A = EXCHANGE; // 32 bytes
export const SCALAR_B = EXCHANGE + 32; // 32
export const SCALAR_C = EXCHANGE + 64; // 32
export const ZERO = EXCHANGE + 96; // 32, never written
export const POINT_A = EXCHANGE + 128; // 64
export const POINT_B = EXCHANGE + 192; // 64
export const POINT_C = EXCHANGE + 256; // 64
export const RESULT = EXCHANGE + 320; // 64
export const DIGEST = EXCHANGE + 384; // 64
export const SIGNATURE = EXCHANGE + 448; // 96: R, s
export const STATE = EXCHANGE + 544; // 128: the client's short-lived secret key, then HELLO
export const HELLO = EXCHANGE + 576; // 96: the client's short-lived public key, and its nonce
export const REPLY = EXCHANGE + 672; // 96: the same of the server
export const TAG = EXCHANGE + 768; // 32
export const LABEL = EXCHANGE + 800; // 64
export const HASH = EXCHANGE + 864; // 200: an open hash
