// The odds and ends that @noble/ed25519 exports as `etc`. None is constant time, and the library needs none of
// them for a secret.

import { concatBytes, randomBytes } from '../../runtime/bytes.js';
import { bytesToHex, hexToBytes } from '../../runtime/hex.js';
import { invert, remainderOf } from '../../runtime/modular.js';
import { P } from './numbers.js';

function mod(a: bigint, modulus: bigint = P): bigint {
  return remainderOf(a, modulus);
}

export const etc = /* @__PURE__ */ Object.freeze({
  bytesToHex,
  hexToBytes,
  concatBytes,
  mod,
  invert: (a: bigint, modulus: bigint): bigint => invert(a, modulus, mod),
  randomBytes,
});
