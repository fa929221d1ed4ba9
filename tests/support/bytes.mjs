// Conversions between bytes, hex and bigints. All are big-endian.

export const toHex = (bytes) => Buffer.from(bytes).toString('hex');

export function fromHex(hex) {
  // Buffer stops quietly at the first bad digit, which would turn a typo into a shorter test input.
  if (!/^([\da-f]{2})*$/i.test(hex)) throw new Error(`not hex: ${hex}`);
  return new Uint8Array(Buffer.from(hex, 'hex'));
}

export const toNumber = (bytes) => BigInt(`0x0${toHex(bytes)}`);

export function toBytes(number, length = 32) {
  if (number >> BigInt(8 * length) !== 0n) throw new Error(`${number} does not fit in ${length} bytes`);
  return fromHex(number.toString(16).padStart(2 * length, '0'));
}

/** Joins byte arrays and lists of byte values. */
export const concat = (...parts) => new Uint8Array(Buffer.concat(parts.map((part) => Buffer.from(part))));

export const utf8 = (text) => new TextEncoder().encode(text);

/** A copy of `bytes` with one bit changed. */
export function flipBit(bytes, bit) {
  const copy = new Uint8Array(bytes);
  copy[bit >> 3] ^= 1 << (bit & 7);
  return copy;
}
