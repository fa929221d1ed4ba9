// Paths such as "m/44'/60'/0'/0/7", and ranges of one step.
import { plainError } from '../../runtime/errors.js';
import { given } from '../../runtime/options.js';
import { checkInteger, checkText } from './arguments.js';

/** A hardened step is its index plus this. */
export const HARDENED = 2 ** 31;

const MAX_STEPS = 255;

const invalid = (message: string): Error => plainError('ERR_INVALID_PATH', message);

/**
 * A path from a master key starts with "m", and one from any other key does not. Without that rule, a whole path
 * that was given to an account's key would lead, with no error, to keys that no other wallet finds.
 */
export function readPath(path: unknown, isFromMaster: boolean): number[] {
  const text = checkText(path, 'path').trim();
  const steps = text === '' ? [] : text.split('/');
  if (/^m$/i.test(steps[0] ?? '') !== isFromMaster) {
    throw invalid(
      isFromMaster
        ? `path must start with "m", as in "m/44'/60'/0'/0/0"`
        : 'path starts at the key that was given, so here it must have no "m", as in "0/7"',
    );
  }
  if (isFromMaster) steps.shift();
  if (steps.length > MAX_STEPS) throw invalid(`path must have at most ${MAX_STEPS} steps`);
  return steps.map((step, i) => {
    // Word processors and phones turn an apostrophe into U+2019.
    const match = /^(\d+)(['\u2019hH]?)$/.exec(step);
    if (!match || Number(match[1]) >= HARDENED)
      throw invalid(
        `step ${i + 1} of the path must be a number below 2^31, with ', h or H after it if it is hardened`,
      );
    return Number(match[1]) + (match[2] ? HARDENED : 0);
  });
}

/** A path with one * in the place of an index, as in a descriptor. `steps` has 0 for it, at the place `varying`. */
export function readPattern(path: unknown, isFromMaster: boolean): { steps: number[]; varying: number } {
  const text = checkText(path, 'path').trim();
  const place = text.split('/').findIndex((step) => /^\*\D?$/.test(step));
  if (place < 0 || text.indexOf('*') !== text.lastIndexOf('*'))
    throw invalid(`path must have one * in the place of an index, as in "m/44'/501'/*'/0'"`);
  return { steps: readPath(text.replace('*', '0'), isFromMaster), varying: isFromMaster ? place - 1 : place };
}

/** Which indexes a step goes through. */
export type RangeOpts = {
  /** The first index. The default is 0. */
  from?: number;
  /** How many: a million at most. */
  count: number;
};

const MAX_COUNT = 1_000_000;

/** Keys of a range in one call of the module. */
export const CHUNK = 256;

export function readRange(opts: RangeOpts): Required<RangeOpts> {
  const from = checkInteger(given(opts, 'from') ?? 0, 'from', 0, HARDENED - 1);
  return {
    from,
    count: checkInteger(given(opts, 'count'), 'count', 0, Math.min(MAX_COUNT, HARDENED - from)),
  };
}

/** Each step as 4 big-endian bytes. */
export function packPath(steps: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(4 * steps.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = steps[i >> 2] >>> (24 - 8 * (i & 3));
  return bytes;
}
