// Reads the caller's lists, numbers and scripts, and packs them as the module takes them.

import { checkBytes, copyBytes, copyInto, lengthOf, typeOf } from '../../../runtime/bytes.js';
import { rangeError, typeError } from '../../../runtime/errors.js';
import { decodeHex } from '../../../runtime/hex.js';
import { given } from '../../../runtime/options.js';
import { SILENT_MAX_SCRIPT } from '../../bindings.js';
import { checkList } from '../../encoding/arguments.js';

/** The output that an input spends. */
export interface Prevout {
  /** In hex, in the order that Bitcoin Core and block explorers show. */
  txid: string;
  /** That output's index in its transaction. */
  vout: number;
  /** The script of that output. */
  prevoutScript: Uint8Array;
}

/** More than a block can hold: an input takes 41 of its million bytes at least. */
export const MAX_INPUTS = 25_000;

export const EMPTY = /* @__PURE__ */ new Uint8Array(0);

/** What `read` makes of each element of the argument `name`. It gets the element's own name, for its errors. */
export function readList<Element, Result>(
  list: readonly Element[] | undefined,
  name: string,
  [min, max]: [number, number],
  read: (element: Element, name: string) => Result,
): Result[] {
  const length = checkList(list, name, min, max);
  const results: Result[] = [];
  for (let i = 0; i < length; i++)
    results.push(read(given(list as Element[], i) as Element, `${name}[${i}]`));
  return results;
}

/** A whole list, as core/common/list.h reads it. A list may be a field of another. It goes in `room`, if it fits. */
export function pack(fields: readonly Uint8Array[], room: Uint8Array = EMPTY): Uint8Array {
  const lengths = fields.map(lengthOf);
  const size = lengths.reduce((sum, length) => sum + 4 + length, 0);
  const packed = size < room.length ? room.subarray(0, size) : new Uint8Array(size);
  let at = 0;
  lengths.forEach((length, i) => {
    for (let shift = 0; shift < 32; shift += 8) packed[at++] = length >>> shift;
    copyInto(packed, at, fields[i], length);
    at += length;
  });
  return packed;
}

/** Arrays of the library's own, of `size` bytes each, in a row. */
export function join(arrays: readonly Uint8Array[], size: number): Uint8Array {
  const joined = new Uint8Array(arrays.length * size);
  for (let i = 0; i < arrays.length; i++) joined.set(arrays[i], i * size);
  return joined;
}

/** Gives the argument `name`. Throws unless it is an integer that fits in four bytes. */
export function checkUint32(value: unknown, name: string): number {
  if (typeof value !== 'number')
    throw typeError('ERR_INVALID_TYPE', `${name} must be a number, got ${typeOf(value)}`);
  if (value >>> 0 !== value)
    throw rangeError('ERR_OUT_OF_RANGE', `${name} must be an integer from 0 to 2^32 - 1`);
  return value >>> 0;
}

/** A copy of the argument `name`, which may have `max` bytes. */
export function copyUpTo(value: unknown, name: string, max: number): Uint8Array {
  const size = checkBytes(value, name);
  if (size <= max) return copyBytes(value, name, size);
  throw rangeError('ERR_INVALID_LENGTH', `${name} must be ${max} bytes at most, got ${size}`);
}

/** A copy of an output's script. A long one means the same to the module as an empty one. */
export function copyScript(value: unknown, name: string): Uint8Array {
  return checkBytes(value, name) > SILENT_MAX_SCRIPT ? EMPTY : copyBytes(value, name);
}

/** The 36 bytes of the input `name`'s outpoint, as a transaction holds them: both parts are little-endian. */
export function readOutpoint(input: Prevout, name: string): Uint8Array {
  const txid = given(input, 'txid');
  // Libraries disagree on the order of a txid's bytes, and the wrong one loses the payment. Text has one order.
  if (typeof txid !== 'string')
    throw typeError('ERR_INVALID_TYPE', `${name}.txid must be a string of hex, got ${typeOf(txid)}`);
  if (!/^[0-9a-f]{64}$/i.test(txid))
    throw rangeError('ERR_INVALID_HEX', `${name}.txid must be 64 hexadecimal digits`);
  const vout = checkUint32(given(input, 'vout'), `${name}.vout`);
  const outpoint = new Uint8Array(36);
  outpoint.set(decodeHex(txid).reverse());
  for (let i = 0; i < 4; i++) outpoint[32 + i] = vout >>> (8 * i);
  return outpoint;
}

/** Runs `call`. If its error starts with one of the module's `names` for an argument, it gets the caller's. */
export function renaming<Result>(names: Record<string, string>, call: () => Result): Result {
  try {
    return call();
  } catch (caught) {
    const error = caught as Error;
    for (const [from, to] of Object.entries(names))
      if (error.message.startsWith(from)) error.message = to + error.message.slice(from.length);
    throw error;
  }
}
