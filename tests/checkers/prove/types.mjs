// The types in which claims describe memory.
//
// A type is { size, numbers }. A number is the weighted sum of its `limbs`, and a limb is
// { offset, bytes, signed, weight, lo, hi, shared }. A claim gives the value of a type as the list of its numbers.
import { anyWord, wordRange } from './values.mjs';

const count = (length, make) => Array.from({ length }, (_, i) => make(i));
const toRange = ([lo, hi]) => ({ lo, hi });

/**
 * A field's element: `lanes` numbers side by side, each of `limbs` signed limbs of `bytes` bytes, `bits` bits apart.
 * After them come `spare` limbs, which only fill a vector. They have bounds too, but no weight.
 * Gives a function from bounds to a type. Bounds are a function from a limb's index to its [lowest, highest] value.
 * `shared` is the most that a limb may be from zero, in memory that the proof does not follow (memory.mjs). A
 * struct's member may have its own, if the module lists it in `ownBounds`. Only proofs of values may then meet it.
 */
export function element({ limbs, bits, bytes, lanes = 1, spare = 0, shared: usual }) {
  return (bounds, { shared = usual } = {}) => {
    const limb = (lane, i) => ({
      offset: bytes * (lanes * i + lane),
      bytes,
      signed: true,
      weight: i < limbs ? 1n << BigInt(bits * i) : 0n,
      ...toRange(bounds(i)),
      shared: toRange([-shared(i)[1], shared(i)[1]]),
    });
    return {
      size: (limbs + spare) * lanes * bytes,
      numbers: count(lanes, (lane) => ({ limbs: count(limbs + spare, (i) => limb(lane, i)) })),
    };
  };
}

/** Whether a number is an element's, and not one of words. */
export const hasLimbs = ({ limbs }) => limbs[0].signed;

/** One unsigned number of `length` digits, each of `bytes` bytes, from the lowest. It is less than `below`. */
export function words(length, { bytes = 4, below, isBigEndian = false } = {}) {
  const limb = (i) => ({
    offset: bytes * (isBigEndian ? length - 1 - i : i),
    bytes,
    signed: false,
    weight: 1n << BigInt(8 * bytes * i),
    ...wordRange(8 * bytes, false),
  });
  return { size: length * bytes, numbers: [{ limbs: count(length, limb), below }] };
}

/** The same, for code that cuts it at any bit. Only its lowest `bitCount` bits count. */
export const bits = (length, bitCount = 32 * length) => ({
  size: 4 * length,
  numbers: [{ ...words(length).numbers[0], bitCount }],
});

export const bool = words(1, { bytes: 1 });

/** Bytes of which nothing is claimed. */
export const opaque = (size) => ({ size, numbers: [] });

const moved = ({ limbs, ...number }, by) => ({
  ...number,
  limbs: limbs.map((limb) => ({ ...limb, offset: limb.offset + by })),
});

/** Its parts, with no padding. */
export const struct = (...parts) =>
  parts.reduce(
    (whole, { size, numbers }) => ({
      size: whole.size + size,
      numbers: [...whole.numbers, ...numbers.map((number) => moved(number, whole.size))],
    }),
    opaque(0),
  );

/** A pointer in a struct. Its numbers are the pointer itself, and then those of the `target`. */
export const pointer = (target) => ({ size: 4, numbers: [{ ...words(1).numbers[0], target }] });

// A parameter is a pointer to a type, which the function only reads, or one of these.

export const out = (after) => ({ size: after.size, after });
export const inOut = (before, after = before) => ({ ...before, after });

/**
 * Items that the function reads and writes. Their values are proved for as many as each case gives, and their bounds
 * for any number. `members` are those of the C's struct whose bounds are not the shared ones (kinds.mjs).
 */
export const array = (item, ...members) => ({ item, members });

/** Each lane of it is that of another parameter, limb for limb, times an integer. */
export const multipleOf = (name, type) => ({ ...type, multipleOf: name });

/** A constant. The claim is proved for these values, and for any other that a caller passes. */
export const oneOf = (...options) => ({ options });
export const flag = oneOf(0n, 1n);

/** What `make()` gives: what is known of an integer. */
export const passed = (make) => ({ make });

/** Any integer, unless a case gives it. As a pointer, it leads to shared memory. */
export const any = passed(() => anyWord(32));

/** A pointer to any number of words, none of which the function may take for a limb. */
export const anyWords = { ...passed(() => anyWord(32, { isHosts: true })), hasNoLimbs: true };
