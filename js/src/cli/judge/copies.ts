// Finds the modules in one run of digits: first those with a known hash, wherever they lie, then what only resembles one.
import { decode, type Run } from './digits.js';
import { Refusal } from './refusal.js';
import type { Module, Recogniser } from './resemble.js';
import { hasWasmMagic, headersIn, type Section, sectionsOf } from './sections.js';

export interface Knowledge {
  /** Whether a list or a release has the hash of these bytes. */
  isKnown(bytes: Uint8Array): boolean;
  recognise: Recogniser;
}

/** Some digits of a run, from `start` up to `end`. */
interface Span {
  start: number;
  end: number;
}

export interface Copy extends Span {
  /** 'known' and 'unknown' are modules. A 'fragment' is bytes of ours inside something that is no module. */
  kind: 'known' | 'unknown' | 'fragment';
  bytes: Uint8Array;
  /** What it was made from, if its hash does not tell. */
  resembles?: Module;
}

/** Anything shorter, without the magic number, is too little to recognise, and bundles are full of them. */
const shortestFragment = 1024;

/** So few bytes after a module were added to it. More are the rest of a file that holds it. */
const longestAddition = 64;

/** A copy with a damaged start is still this close to its module's size. */
const sizeTolerance = 16;

/** Modules that overlap could make the work grow as the square of a file's size. */
const mostPasses = 64;

/** A module can be 8 bytes long, and each one found takes far more memory than that. */
export function limitModules(count: number): void {
  const limit = 10_000;
  if (count > limit) throw new Refusal(`it has more modules than the limit of ${limit}`);
}

/** `isWasmFile` says that the run is a file named .wasm, which must be one module and nothing else. */
export function copiesIn(run: Run, isWasmFile: boolean, { isKnown, recognise }: Knowledge): Copy[] {
  const { digits, pieces, encoding } = run;
  const sizeOf = (count: number): number => (count * encoding.bitsPerDigit) / 8;
  const isEdge = (digit: number): boolean => pieces.has(digit) || digit === digits.length;
  const outlines = isWasmFile && !hasWasmMagic(digits) ? [] : outlinesIn(run);

  /** Whether what touches a module was added to it, and is no wrapping around it. */
  const isExtended = ({ start, end }: Span, hasMoreSections: boolean): boolean => {
    if (!isEdge(start)) return isEdge(end) && [1, 2].some((n) => sizeOf(n) <= 1 && isEdge(start - n));
    return (
      hasMoreSections || (!isEdge(end) && (isWasmFile || sizeOf(digits.length - end) <= longestAddition))
    );
  };
  const known = outlines.flatMap(({ prefixes }) => {
    const copy = prefixes.findLast(({ bytes }) => isKnown(bytes));
    return copy && !isExtended(copy, copy !== prefixes.at(-1)) ? [{ ...copy, kind: 'known' as const }] : [];
  });

  // What is known must not make its surroundings resemble it.
  const rest = known.length > 0 ? new Uint8Array(digits) : digits;
  for (const { start, end } of known) rest.fill(0, start, end);

  // Pieces that stand in a row may be separate strings, so the run is cut around each module that fills its pieces.
  const cuts = [0, digits.length];
  for (const { start, prefixes } of outlines) {
    if (isEdge(start))
      cuts.push(
        start,
        ...prefixes
          .slice(-1)
          .map(({ end }) => end)
          .filter(isEdge),
      );
  }
  const edges = [...new Set(cuts)].sort((a, b) => a - b);
  const knownStarts = new Set(known.map(({ start }) => start));

  const unknown = edges.slice(1).flatMap((end, index): Copy[] => {
    const start = edges[index];
    // Decoding would drop a digit that is left over, and the digits could then pass for the module without it.
    const isRagged = encoding.group > 1 && (end - start) % encoding.group === 1;
    const own = digits.subarray(start, end);
    const bytes = decode(isRagged ? withZero(own) : own, encoding);
    const claimsToBeModule = isWasmFile || (hasWasmMagic(bytes) && !knownStarts.has(start));
    if (!claimsToBeModule && bytes.length < shortestFragment) return [];
    if (isWasmFile && knownStarts.has(start)) return [];

    const resembles = recognise(readingsOf(rest.subarray(start, end), run));
    const isModuleSized = resembles && Math.abs(bytes.length - resembles.bytes.length) <= sizeTolerance;
    if (claimsToBeModule || isModuleSized) return [{ kind: 'unknown', start, end, bytes, resembles }];
    if (!resembles) return [];

    // Our modules keep the section of names, after their code. One whose outline leads there is in one piece.
    const inside = outlines
      .filter((each) => each.start >= start && each.start < end && !knownStarts.has(each.start))
      .filter(({ sections }) => sections.some(({ name }) => name === 'name'))
      .flatMap(({ prefixes }) => prefixes.slice(-1))
      .map((copy): Copy => ({ ...copy, kind: 'unknown', resembles: recognise([copy.bytes]) }))
      .filter((copy) => copy.resembles);
    return inside.length > 0 ? inside : [{ kind: 'fragment', start, end, bytes, resembles }];
  });
  return [...known, ...unknown].sort((a, b) => a.start - b.start);
}

function withZero(digits: Uint8Array): Uint8Array {
  const longer = new Uint8Array(digits.length + 1);
  longer.set(digits);
  return longer;
}

/** The bytes as read from each digit of the first group, since a digit that is lost or added shifts all that follows. */
const readingsOf = (digits: Uint8Array, { encoding }: Run): Uint8Array[] =>
  Array.from({ length: encoding.group }, (_, shift) => decode(digits.subarray(shift), encoding));

interface Outline {
  start: number;
  sections: Section[];
  /** The module up to the end of each section, since what follows it may look like one more. */
  prefixes: (Span & { bytes: Uint8Array })[];
}

function outlinesIn(run: Run): Outline[] {
  const digitsFor = (count: number): number => (count * 8) / run.encoding.bitsPerDigit;
  let allowance = mostPasses * run.digits.length;
  return readingsOf(run.digits, run).flatMap((reading, shift) =>
    Array.from(headersIn(reading), (at, index) => {
      limitModules(index + 1);
      const start = shift + Math.floor(digitsFor(at));
      const sections = sectionsOf(reading.subarray(at));
      const prefixes = sections.map(({ end }) => ({
        start,
        end: shift + Math.ceil(digitsFor(at + end)),
        bytes: reading.subarray(at, at + end),
      }));
      for (const { bytes } of prefixes) allowance -= bytes.length;
      if (allowance < 0) throw new Refusal('it has too many modules that overlap');
      return { start, sections, prefixes };
    }),
  );
}
