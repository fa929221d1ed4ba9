// libsecp256k1, and so each library that wraps it, takes a form of public key that the main entry refuses.
import { lengthOf } from '../runtime/bytes.js';

/** A hybrid key is an uncompressed one whose prefix, 06 or 07, repeats the parity of y. Gives it the prefix 04. */
export function withoutHybrid(point: Uint8Array): Uint8Array {
  if (lengthOf(point) !== 65 || point[0] !== 6 + (point[64] & 1)) return point;
  const plain = new Uint8Array(point);
  plain[0] = 4;
  return plain;
}
