// Reads the arguments of @noble/curves' secp256k1 as bytes, or declines them.
import { withWiped } from '../../../runtime/bytes.js';
import { hexToBytes } from '../../../runtime/hex.js';
import { isSupported } from '../../../secp256k1/core.js';
import { numberToBytesBE } from '../../../secp256k1/scalar/numbers.js';
import { plainBytes, preferenceFor } from '../../wrapping.js';
import type { Dialect } from './versions.js';

/** `prefer(ours)` is a patch that tries `ours` on secp256k1.wasm, and then the original. */
export const prefer = /* @__PURE__ */ preferenceFor(isSupported);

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

/** The same for a secret key, which may also be a bigint. */
export function withKey<Result>(dialect: Dialect, key: unknown, use: (bytes: Uint8Array) => Result): Result {
  if (dialect.takesHex && typeof key === 'bigint') return withWiped(numberToBytesBE(key), use);
  return withBytes(dialect, key, use);
}
