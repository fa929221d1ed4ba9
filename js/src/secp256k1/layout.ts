// Where arguments lie in the exchange area, and the constants that the module shares with its caller.
// wasm/secp256k1.c asserts the sizes.
import { EXCHANGE } from '../runtime/instance.js';

export const SECRET = EXCHANGE; // 32 bytes
export const SCALAR = EXCHANGE + 32; // 32: a tweak, a nonce or Schnorr's aux
export const FACTOR = EXCHANGE + 64; // 32
export const DIGEST = EXCHANGE + 96; // 32
export const SIGNATURE = EXCHANGE + 128; // 65: recovery id, r, s
export const ENCODED = EXCHANGE + 208; // 96: a point or a public key as the caller has it
export const KEY = EXCHANGE + 304; // 64: a parsed public key
export const RESULT = EXCHANGE + 368; // 96
export const STATE = EXCHANGE + 464; // 320: an open hash, alone or as the start of a signer
export const LARGE = EXCHANGE + 784; // 1056: a seed, a key's odd multiples, a batch item, or the two points below

export const POINT_SIZE = 240;
export const POINT_A = LARGE;
export const POINT_B = LARGE + POINT_SIZE;

// Coordinate systems.
export const AFFINE = 0;
export const JACOBIAN = 1;
export const HOMOGENEOUS = 2;

// Options of signing and verification.
export const LOW_S = 1;
export const HAS_RECOVERY_ID = 2;
export const SCHNORR = 4;

// One item of a batch: offsets of its fields after the signature, and its size.
export const ITEM_DIGEST = 65;
export const ITEM_KEY_LENGTH = 97;
export const ITEM_KEY = 98;
export const ITEM_VALID = 163;
export const ITEM_SIZE = 164;

// How much of a list the module takes at a time.
export const CHUNK_ITEMS = 2048;
export const CHUNK_POINTS = 4096;
