// The curve's parameters as bigints, and the checks of a bigint. Nothing here is constant time.

import { typeOf } from '../../runtime/bytes.js';
import { rangeError, typeError } from '../../runtime/errors.js';

export const P = 0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffedn;
/** The order of the base point, which RFC 8032 calls L, and noble n. */
export const L = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3edn;
export const D = 0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3n;
export const BASE_X = 0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51an;
export const BASE_Y = 0x6666666666666666666666666666666666666666666666666666666666666658n;

const MAX_NUMBER = 0xffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffn;

function checkBigint(value: unknown, name: string): bigint {
  if (typeof value === 'bigint') return value;
  throw typeError('ERR_INVALID_TYPE', `${name} must be a bigint, got ${typeOf(value)}`);
}

/** A coordinate need not be below p. */
export function checkCoordinate(value: unknown, name: string, min = 0n): bigint {
  const number = checkBigint(value, name);
  if (number >= min && number <= MAX_NUMBER) return number;
  throw rangeError('ERR_OUT_OF_RANGE', `${name} must be from ${min} to 2^256 - 1`);
}

/** The module checks a multiplier's range. One that 32 bytes cannot hold goes as the largest, which it refuses. */
export function fitMultiplier(value: unknown): bigint {
  const number = checkBigint(value, 'scalar');
  return number >= 0n && number <= MAX_NUMBER ? number : MAX_NUMBER;
}
