// The curve's parameters as bigints, and conversions to and from bigint. Nothing here is constant time.

import { writeNumber } from '../../runtime/bigints.js';
import { type OwnedBytes, typeOf } from '../../runtime/bytes.js';
import { rangeError, typeError } from '../../runtime/errors.js';
import { bytesToHex } from '../../runtime/hex.js';

export const P = 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2fn;
export const N = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;
export const GX = 0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798n;
export const GY = 0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8n;

/** Returns the argument `name` if it is a bigint in [min, limit). The limit is P, N or 2^256. */
export function checkNumber(value: unknown, name: string, min: bigint, limit: bigint): bigint {
  if (typeof value !== 'bigint')
    throw typeError('ERR_INVALID_TYPE', `${name} must be a bigint, got ${typeOf(value)}`);
  if (value >= min && value < limit) return value;
  throw rangeError(
    'ERR_OUT_OF_RANGE',
    `${name} must be from ${min} to ${limit === P ? 'p' : limit === N ? 'n' : '2^256'} - 1`,
  );
}

/** 32 big-endian bytes. @throws `ERR_OUT_OF_RANGE` unless `value` is from 0 to 2^256 − 1 */
export function numberToBytesBE(value: bigint): OwnedBytes {
  const bytes = new Uint8Array(32);
  writeNumber(new DataView(bytes.buffer), 0, checkNumber(value, 'number', 0n, 1n << 256n));
  return bytes;
}

/** Reads a big-endian number of any length. */
export function bytesToNumberBE(bytes: Uint8Array): bigint {
  return BigInt(`0x0${bytesToHex(bytes)}`);
}
