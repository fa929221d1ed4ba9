// What the wrappers of noble's libraries share on any curve: their versions, and bytes that may be given as hex.
import { withWiped } from '../../../runtime/bytes.js';
import { hexToBytes } from '../../../runtime/hex.js';
import { plainBytes } from '../../wrapping.js';

type Dialect = { takesHex: boolean };

/** Whether `version` is `first` or later. */
export function isSince(version: string, first: string): boolean {
  const rank = (text: string): number => text.split('.').reduce((sum, part) => 1000 * sum + Number(part), 0);
  return rank(version) >= rank(first);
}

/** For a public value. */
export function readBytes(dialect: Dialect, value: unknown): Uint8Array {
  return dialect.takesHex && typeof value === 'string' ? hexToBytes(value) : plainBytes(value);
}

/** For a value that may be secret: bytes that had to be made from hex are wiped after `use`. */
export function withBytes<Result>(
  dialect: Dialect,
  value: unknown,
  use: (bytes: Uint8Array) => Result,
): Result {
  if (dialect.takesHex && typeof value === 'string') return withWiped(hexToBytes(value), use);
  return use(plainBytes(value));
}
