// Hexadecimal. Not constant time.
import { copyBytes, type OwnedBytes, typeOf } from './bytes.js';

export function bytesToHex(bytes: Uint8Array): string {
  let hex = '';
  for (const byte of copyBytes(bytes, 'bytes')) hex += (byte + 256).toString(16).slice(1);
  return hex;
}

/** For text that is known to be hex. */
export function decodeHex(hex: string): OwnedBytes {
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) {
    // The low four bits of '0' to '9' are their value; those of a letter, whose code is 64 or more, are 9 short.
    const high = hex.charCodeAt(2 * i);
    const low = hex.charCodeAt(2 * i + 1);
    bytes[i] = (((high & 15) + 9 * (high >> 6)) << 4) | ((low & 15) + 9 * (low >> 6));
  }
  return bytes;
}

export function hexToBytes(hex: string): OwnedBytes {
  if (typeof hex !== 'string') throw new TypeError(`hex must be a string, got ${typeOf(hex)}`);
  if (hex.length % 2 !== 0 || /[^0-9a-f]/i.test(hex)) {
    throw new RangeError('hex must be an even number of hexadecimal digits, with no prefix');
  }
  return decodeHex(hex);
}
