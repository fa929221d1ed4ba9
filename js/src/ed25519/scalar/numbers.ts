// The curve's parameters as bigints, and conversions to and from bigint. Nothing here is constant time.

import { typeOf } from '../../runtime/bytes.js';
import { rangeError, typeError } from '../../runtime/errors.js';

export const P = 0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffedn;
/** The order of the base point, which RFC 8032 calls L, and noble n. */
export const L = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3edn;
export const D = 0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3n;
export const BASE_X = 0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51an;
export const BASE_Y = 0x6666666666666666666666666666666666666666666666666666666666666658n;

function checkNumber(value: unknown, name: string, min: bigint, limit: bigint, limitName: string): bigint {
  if (typeof value !== 'bigint')
    throw typeError('ERR_INVALID_TYPE', `${name} must be a bigint, got ${typeOf(value)}`);
  if (value >= min && value < limit) return value;
  throw rangeError('ERR_OUT_OF_RANGE', `${name} must be from ${min} to ${limitName} - 1`);
}

/** A coordinate need not be below p. */
export function checkCoordinate(value: unknown, name: string, min = 0n): bigint {
  return checkNumber(value, name, min, 1n << 256n, '2^256');
}

export function checkMultiplier(value: unknown, min: bigint): bigint {
  return checkNumber(value, 'scalar', min, L, 'l');
}

/** Writes a number below 2^256 as 32 little-endian bytes. */
export function writeNumber(view: DataView, offset: number, value: bigint): void {
  for (let i = 0; i < 32; i += 8) view.setBigUint64(offset + i, value >> BigInt(8 * i), true);
}

export function readNumber(view: DataView, offset: number): bigint {
  let value = 0n;
  for (let i = 24; i >= 0; i -= 8) value = (value << 64n) | view.getBigUint64(offset + i, true);
  return value;
}
