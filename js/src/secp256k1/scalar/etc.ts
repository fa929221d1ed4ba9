// The odds and ends that @noble/secp256k1 exports as `etc`. None is constant time, and the library needs none
// of them for a secret.

import { checkBytes, concatBytes, type OwnedBytes, randomBytes } from '../../runtime/bytes.js';
import { bytesToHex, hexToBytes } from '../../runtime/hex.js';
import { invert, remainderOf } from '../../runtime/modular.js';
import { bytesToNumberBE, checkNumber, N, numberToBytesBE, P } from './numbers.js';

function mod(a: bigint, modulus: bigint = P): bigint {
  return remainderOf(a, modulus);
}

function secretKeyToScalar(secretKey: Uint8Array): bigint {
  checkBytes(secretKey, 'secretKey', 32);
  return checkNumber(bytesToNumberBE(secretKey), 'secretKey', 1n, N);
}

/** Returns `value` if it is a Uint8Array, of `length` bytes if given. `title` names it in the error. */
function abytes(value: Uint8Array, length?: number, title = ''): OwnedBytes {
  checkBytes(value, title || 'value', length);
  return value as OwnedBytes;
}

export const etc = /* @__PURE__ */ Object.freeze({
  hexToBytes,
  bytesToHex,
  concatBytes,
  bytesToNumberBE,
  numberToBytesBE,
  mod,
  invert: (a: bigint, modulus: bigint): bigint => invert(a, modulus, mod),
  randomBytes,
  secretKeyToScalar,
  abytes,
});
