// Finds the hex and base64 in a file, however it is broken into lines or strings. Nothing is parsed as code.
//
// A piece is digits with nothing between them. A run is pieces with only line ends, spaces or the like between them.
import { asBytes, asText, regroup } from './bytes.js';

export interface Encoding {
  name: 'binary' | 'hex' | 'base64';
  bitsPerDigit: number;
  /** How many digits make a whole number of bytes. */
  group: number;
}

interface TextEncoding extends Encoding {
  /** The value of each character, or -1. */
  values: Int8Array;
}

export interface Run {
  encoding: Encoding;
  /** The value of each digit. */
  digits: Uint8Array;
  /** For each piece, the index of its first digit, and its place in the file. */
  pieces: Map<number, number>;
}

const valuesOf = (...alphabets: string[]): Int8Array =>
  Int8Array.from({ length: 256 }, (_, code) =>
    Math.max(...alphabets.map((alphabet) => alphabet.indexOf(String.fromCharCode(code)))),
  );
const base62 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** The package embeds a module as hex. A bundler that inlines a .wasm file uses base64. */
export const textEncodings: TextEncoding[] = [
  { name: 'hex', bitsPerDigit: 4, group: 2, values: valuesOf('0123456789abcdef', '0123456789ABCDEF') },
  { name: 'base64', bitsPerDigit: 6, group: 4, values: valuesOf(`${base62}+/`, `${base62}-_`) },
];

/** A file's own bytes are a run too, whose digits have 8 bits. */
export const asRun = (file: Uint8Array): Run => ({
  encoding: { name: 'binary', bitsPerDigit: 8, group: 1 },
  digits: file,
  pieces: new Map([[0, 0]]),
});

/** The whole bytes that `digits` spell. */
export const decode = (digits: Uint8Array, { bitsPerDigit }: Encoding): Uint8Array =>
  regroup(digits, bitsPerDigit, 8, Math.floor((digits.length * bitsPerDigit) / 8));

/** Stands where text was taken out, so that all else keeps its place. */
const filler = 0x7f;
const blanks = new Set([filler, ...asBytes(' \t\r\n')]);

const punctuation = new RegExp(
  [
    /\\\r?\n/, // a minifier that limits line length continues a string so
    /\\{1,4}([nrt/])/, // an escape, which may be quoted again
    /(?:\\u00|\\x|%)([0-9A-Fa-f]{2})|&#x([0-9A-Fa-f]{1,2});|&#(\d{1,2});/, // a character given by its code
    /(\\?["'`]\s*(?:[+,.]\s*)?\\?["'`])/, // the end of one string and the start of the next
    /(\x7f)/, // a character that would pass for the filler
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Gives a copy of `file` in which each escape is the character that it stands for, and strings in a row are one. */
export function withoutPunctuation(file: Uint8Array): Uint8Array {
  const plain = new Uint8Array(file);
  for (const match of asText(file).matchAll(punctuation)) {
    const [whole, letter, hex, entityHex, entityDecimal, joint, stray] = match;
    plain.fill(filler, match.index, match.index + whole.length);
    if (letter || joint) plain[match.index] = (letter === '/' ? '/' : ' ').charCodeAt(0);
    else if (hex || entityHex) plain[match.index] = Number.parseInt(hex ?? entityHex, 16);
    else if (entityDecimal) plain[match.index] = Number(entityDecimal);
    else if (stray) plain[match.index] = 0;
  }
  return plain;
}

/** Shorter pieces are words, unless they stand next to a long one. */
const longPiece = 16;
/** Enough for 16 MiB of digits, and a bound on the memory that a run's pieces take. */
const mostPieces = 2 ** 20;

type Piece = { start: number; end: number };
const isLong = ({ start, end }: Piece): boolean => end - start >= longPiece;

function pieceFrom(at: number, text: Uint8Array, { values }: TextEncoding): Piece | undefined {
  let start = at;
  while (start < text.length && values[text[start]] < 0) start++;
  let end = start;
  while (end < text.length && (values[text[end]] >= 0 || text[end] === filler)) end++;
  return start < end ? { start, end } : undefined;
}

function runOf(pieces: Piece[], text: Uint8Array, encoding: TextEncoding): Run {
  const digits = new Uint8Array(pieces.reduce((sum, { start, end }) => sum + end - start, 0));
  const places = new Map<number, number>();
  let count = 0;
  for (const { start, end } of pieces) {
    places.set(count, start);
    for (let at = start; at < end; at++) if (text[at] !== filler) digits[count++] = encoding.values[text[at]];
  }
  return { encoding, digits: digits.subarray(0, count), pieces: places };
}

/** Yields each run that has a long piece. `text` comes from withoutPunctuation. */
export function* runsOf(text: Uint8Array, encoding: TextEncoding): Generator<Run> {
  const areJoined = (a: Piece, b: Piece): boolean =>
    (isLong(a) || isLong(b)) && text.subarray(a.end, b.start).every((byte) => blanks.has(byte));
  let pieces: Piece[] = [];
  for (let piece = pieceFrom(0, text, encoding); piece; ) {
    const next = pieceFrom(piece.end, text, encoding);
    const goesOn = next && pieces.length < mostPieces && areJoined(piece, next);
    if (goesOn || pieces.length > 0 || isLong(piece)) pieces.push(piece);
    if (!goesOn && pieces.length > 0) {
      yield runOf(pieces, text, encoding);
      pieces = [];
    }
    piece = next;
  }
}

/**
 * If some pieces of `text`, put end to end in some order, spell all of `module`, gives their places. That is so
 * when it was cut up in a way that runsOf does not know. Pieces whose place `isTaken` are left out.
 */
export function piecesThatSpell(
  module: Uint8Array,
  text: Uint8Array,
  encoding: TextEncoding,
  isTaken: (place: number) => boolean,
): Set<number> | undefined {
  const { bitsPerDigit, group, values } = encoding;
  const encode = (bytes: Uint8Array): Uint8Array =>
    regroup(bytes, 8, bitsPerDigit, Math.ceil((bytes.length * 8) / bitsPerDigit));

  // Only the last piece may be short. Its last digit depends on how many bytes of a group it ends with.
  const lastDigits = Array.from({ length: (group * bitsPerDigit) / 8 }, (_, i) =>
    encode(module.subarray(-1 - i)).at(-1),
  );
  const couldEnd = ({ start, end }: Piece): boolean =>
    lastDigits.includes(values[text.subarray(start, end).findLast((byte) => byte !== filler) ?? filler]);

  const pieces: Part[] = [];
  for (let piece = pieceFrom(0, text, encoding); piece; piece = pieceFrom(piece.end, text, encoding)) {
    if ((isLong(piece) || couldEnd(piece)) && !isTaken(piece.start))
      pieces.push({ text: asText(runOf([piece], text, encoding).digits), place: piece.start });
  }

  // Either the digits were cut, or the bytes were, and each piece was encoded apart.
  const decoded = (piece: Part): Part[] => {
    const bytes = decode(asBytes(piece.text), encoding);
    // Decoding drops a digit that is left over, but such a digit is damage.
    return asText(encode(bytes)) === piece.text ? [{ ...piece, text: asText(bytes) }] : [];
  };
  return (
    partsThatSpell(asText(encode(module)), pieces, longPiece) ??
    partsThatSpell(asText(module), pieces.flatMap(decoded), (longPiece * bitsPerDigit) / 8)
  );
}

type Part = { text: string; place: number };

/** The places of the parts that make up `wanted`, if they do. All but the last have at least `shortest` characters. */
function partsThatSpell(wanted: string, parts: Part[], shortest: number): Set<number> | undefined {
  const byStart = new Map<string, Part[]>();
  for (const part of parts) {
    const key = part.text.slice(0, shortest);
    if (!byStart.has(key)) byStart.set(key, []);
    byStart.get(key)?.push(part);
  }

  const places = new Set<number>();
  for (let at = 0; at < wanted.length; ) {
    const fitting = byStart
      .get(wanted.slice(at, at + shortest))
      ?.filter(({ text }) => wanted.startsWith(text, at));
    if (!fitting?.length) return undefined;
    for (const { place } of fitting) places.add(place);
    at += fitting.reduce((longest, { text }) => Math.max(longest, text.length), 0);
  }
  return places;
}
