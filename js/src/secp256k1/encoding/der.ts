// Strict DER for signatures (X.690; the rules of BIP66): 30 length 02 length r 02 length s, with each integer
// positive and as short as it can be. A signature has exactly one encoding.
import { lengthOf, type OwnedBytes } from '../../runtime/bytes.js';

const SEQUENCE = 0x30;
const INTEGER = 0x02;
const MAX_LENGTH = 72;

/** `compact` is r and s, 32 bytes each. */
export function encodeDer(compact: Uint8Array): OwnedBytes {
  const body: number[] = [];
  for (const offset of [0, 32]) {
    // Not a spread: Babel's loose mode would make the whole typed array one element.
    const digits = [0].concat(Array.from(compact.subarray(offset, offset + 32)));
    // A leading zero stays only where the next bit would otherwise read as a minus sign.
    while (digits.length > 1 && digits[0] === 0 && digits[1] < 0x80) digits.shift();
    body.push(INTEGER, digits.length, ...digits);
  }
  return Uint8Array.of(SEQUENCE, body.length, ...body);
}

/** r and s, 32 bytes each; or undefined if `signature` is not strict DER for two numbers below 2^256. */
export function decodeDer(signature: Uint8Array): OwnedBytes | undefined {
  if (lengthOf(signature) > MAX_LENGTH) return undefined;
  const der = new Uint8Array(signature);
  const compact = new Uint8Array(64);
  let start = 4;
  for (const end of [32, 64]) {
    const length = der[start - 1] ?? 0;
    const digits = der.subarray(start, start + length).subarray(-32);
    compact.set(digits, end - digits.length);
    start += length + 2;
  }
  // That read the numbers and checked nothing. It was strict DER exactly if they encode to the same bytes.
  const again = encodeDer(compact);
  return again.length === der.length && again.every((byte, i) => byte === der[i]) ? compact : undefined;
}
