// What is known of an integer in a register: { lo, hi, polynomial, limb }.
//
// The range and the polynomial describe the value that it would have if nothing ever wrapped. The register holds
// that value modulo 2^width. Sums and products are right either way, so they may wrap (division.mjs has the rest).
//
// `limb` matters only where bounds alone are followed. It marks a value that was computed from limbs, and is the
// range that such a limb must keep to in shared memory (memory.mjs). A carry has the mark, but no range.
//
// `isStray` marks a word that was stored where a limb may lie, and is not known to keep to that range.
//
// A value may also say how it was made: `xorOf` and `quotientOf` (integers.mjs), or from `pieces` (pieces.mjs).
import * as P from './polynomial.mjs';

/** The proof does not go through. `calls` names the functions that it was in, from the innermost. */
export class Unproved extends Error {
  calls = [];

  get report() {
    return [this.message, ...this.calls.map((name, i) => `${i ? 'called by' : 'in'} ${name}`)].join('\n  ');
  }
}

/** Thrown to ask for two cases: `value` is below `at`, or it is not. The instruction then runs again in each. */
export class Split {
  constructor(value, at) {
    Object.assign(this, { value, at });
  }
}

export const CARRY = {};

export const constant = (n) => ({ lo: n, hi: n, polynomial: undefined, limb: undefined });
export const isConstant = (a) => a.polynomial === undefined;
export const polynomialOf = (a) => (isConstant(a) ? P.constant(a.lo) : a.polynomial);
export const isWithin = (a, { lo, hi }) => lo <= a.lo && a.hi <= hi;
export const hull = (a, b) => ({ lo: P.least(a.lo, b.lo), hi: P.greatest(a.hi, b.hi) });

export const integer = ({ lo, hi }, polynomial, limb) =>
  P.isConstant(polynomial) ? constant(P.constantTerm(polynomial)) : { lo, hi, polynomial, limb };

export const fromPolynomial = (polynomial, limb) => integer(P.range(polynomial), polynomial, limb);

/** A new unknown. */
export const between = (range, limb, about) =>
  range.lo === range.hi
    ? constant(range.lo)
    : integer(range, P.single(P.unknown(range.lo, range.hi, about)), limb);

export function wordRange(width, signed) {
  const lo = signed ? -1n << BigInt(width - 1) : 0n;
  return { lo, hi: lo + (1n << BigInt(width)) - 1n };
}

export const anyWord = (width, about) => between(wordRange(width, true), undefined, about);

/** What shared memory holds: any word, but if it is used as a limb, one within that limb's shared range. */
export const sharedWord = (width) => anyWord(width, { isShared: true });

/** The same, but within so many times that range. */
export const sharedSum = (width, count) =>
  count > 1n ? add(sharedWord(width), sharedSum(width, count - 1n)) : sharedWord(width);

/** If a is a sum of multiples of shared words and nothing else, how many it counts. */
export function sharedCount(a) {
  let count = 0n;
  for (const [{ isShared }, coefficient] of a.polynomial ?? []) {
    if (!isShared) return 0n;
    count += P.absolute(coefficient);
  }
  return count;
}

/** Whether reading this value back as a shared word would claim nothing false, even if it is a limb. */
export function canBeShared(value) {
  if (value.limb) return value.limb !== CARRY && isWithin(value, value.limb);
  return sharedCount(value) === 1n || isWithin(value, { lo: -1024n, hi: 1024n });
}

/** Whether this may be a limb beyond its shared range. */
export const mayBeLoose = (value) => Boolean(value.isStray || value.limb) && !canBeShared(value);

export const hasSharedWord = (a) =>
  !isConstant(a) && Boolean(P.latest(a.polynomial, ({ isShared }) => isShared));

/** a, with nothing assumed of the shared words in it. */
export function unshared(a) {
  return hasSharedWord(a) && !a.limb ? between(a) : a;
}

/** a, now that it is known to be such a limb. */
export function asLimb(a, limb) {
  if (a.limb || limb?.lo === undefined || !hasSharedWord(a)) return a;
  return between(
    P.range(a.polynomial, (monomial) => (monomial.isShared ? limb : monomial)),
    limb,
  );
}

export const markOf = (a, b) => (a.limb && a.limb !== CARRY ? a.limb : (b.limb ?? a.limb));

export function add(first, second, sign = 1n) {
  const limb = markOf(first, second);
  const [a, b] = [asLimb(first, limb), asLimb(second, limb)];
  const [lo, hi] = sign > 0n ? [a.lo + b.lo, a.hi + b.hi] : [a.lo - b.hi, a.hi - b.lo];
  return isConstant(a) && isConstant(b)
    ? constant(lo)
    : integer({ lo, hi }, P.sum(polynomialOf(a), polynomialOf(b), sign), limb);
}

export const plus = (a, n) => (n === 0n ? a : add(a, constant(n)));

export function multiply(a, b) {
  const [range, limb] = [P.productRange(a, b), markOf(a, b)];
  const polynomial = P.product(polynomialOf(a), polynomialOf(b));
  return polynomial ? integer(range, polynomial, limb) : between(range, limb);
}

export const times = (a, n) => (n === 1n ? a : multiply(a, constant(n)));

const power = (n) =>
  P.absolute(n) < 1024n ? n : `${n < 0n ? '-' : ''}2^${Math.log2(Math.abs(Number(n))).toFixed(4)}`;
export const describe = (a) => `[${power(a.lo)}, ${power(a.hi)}]`;
