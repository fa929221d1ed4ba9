// Finds the stretches of a file that could be a module. Nothing is parsed as code, compiled or run.
import { inlineMapsIn, isSourceMap } from './maps.js';

export interface Candidate {
  encoding: 'binary' | 'hex' | 'base64';
  /** Where it starts in the file, in bytes. */
  offset: number;
  bytes: Buffer;
  /** Its bytes as read from each later digit of the first group, since a lost digit shifts all that follows. */
  shifted: Buffer[];
}

const wasmMagic = Buffer.from('\0asm');

export const hasWasmMagic = (bytes: Buffer): boolean => bytes.subarray(0, 4).equals(wasmMagic);

/** Anything shorter, without the magic number, is too little to recognise, and bundles are full of them. */
const shortestFragment = 1024;

/** A larger file that does not claim to be a module is something else, such as an archive with one inside. */
const largestUnmarkedFile = 2 ** 20;

const byteSet = (digit: RegExp): Uint8Array =>
  Uint8Array.from({ length: 256 }, (_, byte) => Number(digit.test(String.fromCharCode(byte))));

/** The package embeds a module as hex. A bundler that inlines a .wasm file uses base64. */
const encodings = [
  { encoding: 'hex', digits: byteSet(/[0-9a-f]/i), shifts: [1] },
  { encoding: 'base64', digits: byteSet(/[a-z0-9+/]/i), shifts: [1, 2, 3] },
] as const;

/** Yields each candidate, and whether it lies in a source map. One in an inline map has that map's offset. */
export function* candidatesIn(path: string, file: Buffer): Generator<Candidate & { isInMap: boolean }> {
  const inlineMaps = hasWasmMagic(file) ? [] : inlineMapsIn(file);
  // An inline map is read once, decoded. Encoded, the digits of its escapes would join those of a module.
  const rest = inlineMaps.length > 0 ? Buffer.from(file) : file;
  for (const { start, end } of inlineMaps) rest.fill(' ', start, end);

  const isInMap = isSourceMap(file);
  for (const candidate of stretchesOf(path, rest)) yield { ...candidate, isInMap };
  for (const { start, json } of inlineMaps) {
    for (const candidate of stretchesOf('', json)) yield { ...candidate, offset: start, isInMap: true };
  }
}

function* stretchesOf(path: string, file: Buffer): Generator<Candidate> {
  if (hasWasmMagic(file) || path.endsWith('.wasm') || file.length <= largestUnmarkedFile) {
    yield { encoding: 'binary', offset: 0, bytes: file, shifted: [] };
  }
  for (const { encoding, digits, shifts } of encodings) {
    for (const { offset, text } of runsOf(digits, file)) {
      // Decoding would drop a digit that is left over, and the run could then pass for the module without it.
      const isRagged = text.length % (shifts.length + 1) === 1;
      const bytes = Buffer.from(isRagged ? `${text}0` : text, encoding);
      if (bytes.length < shortestFragment && !hasWasmMagic(bytes)) continue;
      const shifted = shifts.map((shift) => Buffer.from(text.slice(shift), encoding));
      yield { encoding, offset, bytes, shifted };
    }
  }
}

const [backslash, cr, lf] = Buffer.from('\\\r\n');

/** Yields each run of 16 or more digits. A minifier that limits line length breaks one with \ and a line end. */
function* runsOf(digits: Uint8Array, file: Buffer): Generator<{ offset: number; text: string }> {
  for (let at = 0; at < file.length; at++) {
    if (!digits[file[at]]) continue;
    const offset = at;
    while (at < file.length) {
      if (digits[file[at]]) at += 1;
      else if (file[at] === backslash && file[at + 1] === lf) at += 2;
      else if (file[at] === backslash && file[at + 1] === cr && file[at + 2] === lf) at += 3;
      else break;
    }
    if (at - offset >= 16)
      yield { offset, text: file.toString('latin1', offset, at).replace(/\\\r?\n/g, '') };
  }
}
