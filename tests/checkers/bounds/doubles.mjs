// What is known of a double: { lo, hi, polynomial }.
//
// Rounding to nearest never reverses an order, so the same operation on the ends of the ranges gives the new
// range. The polynomial is the exact result plus one new unknown, of at most half a unit in the last place.
import { between, constant, polynomialOf, Unproved } from './integers.mjs';
import * as P from './polynomial.mjs';

const view = new DataView(new ArrayBuffer(8));

function bitsOf(x) {
  view.setFloat64(0, x);
  return view.getBigUint64(0);
}

/** The exponent of x's unit in the last place. */
const unitOf = (x) => P.greatest(bitsOf(Math.abs(x)) >> 52n, 1n) - 1075n;

const double = (lo, hi, polynomial) => ({ double: true, lo, hi, polynomial, limb: lo !== hi });

function fromNumber(x) {
  const unit = Number.isInteger(x) ? 0n : unitOf(x);
  return double(x, x, P.shifted(P.constant(BigInt(x / 2 ** Number(unit))), unit));
}

export function parse(text) {
  if (!text.startsWith('0x')) return fromNumber(Number(text));
  view.setBigUint64(0, BigInt(text));
  return fromNumber(view.getFloat64(0));
}

function rounded(ends, exact) {
  const [lo, hi] = [Math.min(...ends), Math.max(...ends)];
  if (!Number.isFinite(hi - lo)) throw new Unproved('a double may be infinite');
  if (lo === hi) return fromNumber(lo);
  const error = P.shifted(P.unknown(-1n, 1n, true), unitOf(Math.max(-lo, hi)) - 1n);
  return double(lo, hi, P.sum(exact, error));
}

export function hull(a, b) {
  const [lo, hi] = [Math.min(a.lo, b.lo), Math.max(a.hi, b.hi)];
  return double(lo, hi, P.unknown(BigInt(Math.floor(lo)), BigInt(Math.ceil(hi)), true));
}

export function fromInteger(a) {
  const ends = [Number(a.lo), Number(a.hi)];
  return ends.every(Number.isSafeInteger) ? double(...ends, polynomialOf(a)) : rounded(ends, polynomialOf(a));
}

export const OPERATIONS = {
  fneg: (a) => double(-a.hi, -a.lo, P.product(a.polynomial, P.constant(-1n))),
  fadd: (a, b) => rounded([a.lo + b.lo, a.hi + b.hi], P.sum(a.polynomial, b.polynomial)),
  fsub: (a, b) => rounded([a.lo - b.hi, a.hi - b.lo], P.sum(a.polynomial, b.polynomial, -1n)),
  fmul: (a, b) =>
    rounded([a.lo * b.lo, a.lo * b.hi, a.hi * b.lo, a.hi * b.hi], P.product(a.polynomial, b.polynomial)),
};

/** The 64 bits of a double. Between two powers of two they are a constant plus the double in its own units. */
export function toBits(a) {
  const [lo, hi] = [bitsOf(a.lo), bitsOf(a.hi)];
  if (a.lo <= 0 || lo >> 52n !== hi >> 52n)
    throw new Unproved(
      `the bits of a double in [${a.lo}, ${a.hi}] are read, but its sign or exponent may vary`,
    );
  if (lo === hi) return constant(lo);
  const unit = unitOf(a.lo);
  const offset = P.constant((unit + 1074n) << 52n);
  return { ...between(lo, hi, { limb: true }), polynomial: P.sum(offset, P.shifted(a.polynomial, -unit)) };
}
