// Bech32m (BIP350): a prefix, the digit 1, words of five bits, and six more words of checksum. For public values.

const ALPHABET = 'qpzry9x8gf2tvdw0s3jn54khce6mua7l';
const GENERATOR = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3];
const CHECKSUM_WORDS = 6;

/** The remainder of a text whose checksum is right. */
const RIGHT_REMAINDER = 0x2bc830a3;

/** The prefix and the words as one polynomial over GF(32), modulo the code's generator (BIP173). */
function remainderOf(prefix: string, words: readonly number[]): number {
  const codes = Array.from(prefix, (character) => character.charCodeAt(0));
  const terms = [...codes.map((code) => code >> 5), 0, ...codes.map((code) => code & 31), ...words];
  let remainder = 1;
  for (const term of terms) {
    const top = remainder >> 25;
    remainder = ((remainder & 0x1ffffff) << 5) ^ term;
    for (let bit = 0; bit < 5; bit++) remainder ^= GENERATOR[bit] & -((top >> bit) & 1);
  }
  return remainder;
}

/** Regroups numbers of `from` bits into `count` numbers of `to` bits. Bits past the end are zero. */
function regroup(numbers: ArrayLike<number>, from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => {
    let value = 0;
    for (let bit = index * to; bit < (index + 1) * to; bit++) {
      const source = numbers[Math.floor(bit / from)] ?? 0;
      value = (value << 1) | ((source >> (from - 1 - (bit % from))) & 1);
    }
    return value;
  });
}

export function bytesToWords(bytes: Uint8Array): number[] {
  return regroup(bytes, 8, 5, Math.ceil((8 * bytes.length) / 5));
}

/** Undefined unless what is left over is fewer than five bits, all zero. */
export function wordsToBytes(words: readonly number[]): Uint8Array | undefined {
  const spareBits = (5 * words.length) % 8;
  if (spareBits >= 5 || words[words.length - 1] & ((1 << spareBits) - 1)) return undefined;
  return Uint8Array.from(regroup(words, 5, 8, (5 * words.length) >> 3));
}

export function encodeBech32m(prefix: string, words: readonly number[]): string {
  const blank = new Array<number>(CHECKSUM_WORDS).fill(0);
  const checksum = remainderOf(prefix, [...words, ...blank]) ^ RIGHT_REMAINDER;
  const all = [...words, ...regroup([checksum], 5 * CHECKSUM_WORDS, 5, CHECKSUM_WORDS)];
  return `${prefix}1${all.map((word) => ALPHABET[word]).join('')}`;
}

/** The prefix in lower case and the words; or else what is wrong with the text, as the end of a sentence about it. */
export function decodeBech32m(text: string): { prefix: string; words: number[] } | string {
  const stray = text.search(/[^!-~]/);
  if (stray >= 0) return `has white space or a character outside ASCII, at index ${stray}`;
  const lower = text.toLowerCase();
  if (text !== lower && text !== text.toUpperCase()) return 'mixes upper and lower case';
  const start = lower.lastIndexOf('1') + 1;
  if (start < 2 || lower.length < start + CHECKSUM_WORDS)
    return 'must be a prefix, the digit 1, and data with a checksum';

  const prefix = lower.slice(0, start - 1);
  const words = Array.from(lower.slice(start), (character) => ALPHABET.indexOf(character));
  if (words.includes(-1)) return `has a character that Bech32m lacks, at index ${start + words.indexOf(-1)}`;
  if (remainderOf(prefix, words) !== RIGHT_REMAINDER)
    return 'has a wrong checksum: it is mistyped or cut short';
  return { prefix, words: words.slice(0, -CHECKSUM_WORDS) };
}
