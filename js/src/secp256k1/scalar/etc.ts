// The odds and ends that @noble/secp256k1 exports as `etc`. None is constant time, and the library needs none
// of them for a secret.

import { checkBytes, concatBytes, type OwnedBytes, randomBytes, typeOf } from '../../runtime/bytes.js';
import { plainError, rangeError, typeError } from '../../runtime/errors.js';
import { bytesToHex, hexToBytes } from '../../runtime/hex.js';
import { bytesToNumberBE, checkNumber, N, numberToBytesBE, P } from './numbers.js';

function notBigints(a: unknown, modulus: unknown): TypeError {
  return typeError(
    'ERR_INVALID_TYPE',
    `a and modulus must be bigints, got ${typeOf(a)} and ${typeOf(modulus)}`,
  );
}

/** a modulo `modulus`, never negative. */
function mod(a: bigint, modulus: bigint = P): bigint {
  // Without any bigint it is JavaScript's own arithmetic, as in @noble/secp256k1.
  if ((typeof a === 'bigint') !== (typeof modulus === 'bigint')) throw notBigints(a, modulus);
  if (modulus === 0n) throw rangeError('ERR_OUT_OF_RANGE', 'Division by zero');
  const remainder = a % modulus;
  return remainder < 0n ? remainder + modulus : remainder;
}

/** 1 / a modulo `modulus`, by the extended Euclidean algorithm. */
function invert(a: bigint, modulus: bigint): bigint {
  if (a === 0n) throw plainError('ERR_NO_INVERSE', 'zero has no inverse');
  if (modulus <= 1n) throw plainError('ERR_OUT_OF_RANGE', 'modulus must be greater than 1');
  // A multiple of the modulus has no inverse, whatever the types: @noble/secp256k1 says that first.
  if (mod(a, modulus) !== 0n && (typeof a !== 'bigint' || typeof modulus !== 'bigint')) {
    throw notBigints(a, modulus);
  }
  // Each remainder is its factor times a, modulo the modulus.
  let [previous, current] = [
    { remainder: modulus, factor: 0n },
    { remainder: mod(a, modulus), factor: 1n },
  ];
  while (current.remainder !== 0n) {
    const quotient = previous.remainder / current.remainder;
    const next = {
      remainder: previous.remainder % current.remainder,
      factor: previous.factor - quotient * current.factor,
    };
    [previous, current] = [current, next];
  }
  if (previous.remainder !== 1n)
    throw plainError('ERR_NO_INVERSE', 'the number has no inverse: it shares a factor with the modulus');
  return mod(previous.factor, modulus);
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
  invert,
  randomBytes,
  secretKeyToScalar,
  abytes,
});
