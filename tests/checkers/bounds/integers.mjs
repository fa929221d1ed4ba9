// What is known of an integer register, and how each instruction changes that.
//
// An integer is { lo, hi, polynomial }, which describe the value that it would have if nothing ever wrapped.
// The register holds that value modulo 2^width. Sums, products and masks are right either way, so they may
// wrap. Whatever needs the value itself calls `read`, which fails unless it fits.
//
//   limb:  it was computed from limbs.
//   raw:   it is a word of unknown origin, so it may be read as signed or as unsigned.
//   cut:   a cast to a narrower type dropped its high bits on purpose.
//   of:    another `value` that agrees with it in the lowest `bits`.
//   zeros: how many of its lowest bits are zero.
//   cases: its two values for a mask (`on`) of all zeros and of all ones.
import * as P from './polynomial.mjs';

const { least, greatest } = P;

/** The proof does not go through. */
export class Unproved extends Error {}

const integer = (lo, hi, polynomial, limb, raw = false) => ({
  lo,
  hi,
  polynomial,
  limb,
  raw,
  cases: undefined,
});
export const constant = (n) => integer(n, n, undefined, false);
export const isConstant = (a) => a.lo === a.hi;
export const polynomialOf = (a) => (isConstant(a) ? P.constant(a.lo) : a.polynomial);
export const isInternal = (a) => !isConstant(a) && P.hasInternal(a.polynomial);

export const between = (lo, hi, { limb = false, internal = false, raw = false } = {}) =>
  integer(lo, hi, P.unknown(lo, hi, internal), limb, raw);

export const asLimb = (a) => between(a.lo, a.hi, { limb: true });

export const anyWord = (width) => between(0n, (1n << BigInt(width)) - 1n, { raw: true });

/** A value of which only the range is known, and what it was made from. */
export const derived = (lo, hi, ...sources) =>
  between(lo, hi, {
    limb: sources.some((a) => a.limb),
    internal: sources.some(isInternal),
    raw: sources.some((a) => a.raw),
  });

export function fixed(index) {
  if (!isConstant(index)) throw new Unproved('no proof covers limbs at an index that is not known');
  return Number(index.lo);
}

export const hull = (a, b) => derived(least(a.lo, b.lo), greatest(a.hi, b.hi), a, b);

export function tighten(a) {
  if (isConstant(a)) return a;
  const { lo, hi } = P.range(a.polynomial);
  return lo <= a.lo && a.hi <= hi ? a : { ...a, lo: greatest(lo, a.lo), hi: least(hi, a.hi) };
}

const power = (n) =>
  n > -1024n && n < 1024n ? n : `${n < 0n ? '-' : ''}2^${Math.log2(Math.abs(Number(n))).toFixed(3)}`;
export const describe = (a) => `[${power(a.lo)}, ${power(a.hi)}]`;

const POWERS = Array.from({ length: 129 }, (_, i) => 1n << BigInt(i));
const lowest = (width, signed) => (signed ? -POWERS[width - 1] : 0n);
const fits = (a, width, signed) => a.lo >= lowest(width, signed) && a.hi < POWERS[signed ? width - 1 : width];

function add(a, b, sign = 1n) {
  const [lo, hi] = sign > 0n ? [a.lo + b.lo, a.hi + b.hi] : [a.lo - b.hi, a.hi - b.lo];
  if (lo === hi) return constant(lo);
  return integer(lo, hi, P.sum(polynomialOf(a), polynomialOf(b), sign), a.limb || b.limb);
}

function multiply(a, b) {
  const { lo, hi } = P.productRange(a, b);
  if (lo === hi) return constant(lo);
  const [x, y] = [polynomialOf(a), polynomialOf(b)];
  if (Math.min(x.terms.size, y.terms.size) > 16) return derived(lo, hi, a, b);
  return integer(lo, hi, P.product(x, y), a.limb || b.limb);
}

// Equal values have equal remainders, however often the code computes them.
const remainders = new Map();
export const forgetRemainders = () => remainders.clear();

/** a modulo 2^bits. */
function remainder(value, bits) {
  const a = tighten(value);
  if (a.lo >> bits === a.hi >> bits) return add(a, constant((a.lo >> bits) << bits), -1n);
  if (a.of?.bits >= bits) return remainder(a.of.value, bits);
  const key = `${bits} ${P.text(a.polynomial, bits)}`;
  if (!remainders.has(key)) {
    const made = between(0n, (1n << bits) - 1n, { limb: a.limb, internal: a.limb });
    remainders.set(key, { ...made, of: { value: a, bits } });
  }
  return remainders.get(key);
}

/** a / 2^bits, rounded down: exactly (a - its remainder) / 2^bits. */
export function quotient(value, bits) {
  const a = tighten(value);
  if (a.lo >> bits === a.hi >> bits) return constant(a.lo >> bits);
  const multiple = P.sum(a.polynomial, polynomialOf(remainder(a, bits)), -1n);
  return integer(a.lo >> bits, a.hi >> bits, P.shifted(multiple, -bits), a.limb);
}

/** What the register holds, wrapped or not. */
export function wrap(a, width, signed) {
  if (fits(a, width, signed)) return a;
  // Of two numbers packed into one word, this finds the lower.
  if (a.polynomial?.scale === 0n && !a.limb) {
    const rest = P.modulo(a.polynomial, 1n << BigInt(width));
    const { lo, hi } = P.range(rest);
    if (fits({ lo, hi }, width, signed)) return integer(lo, hi, rest, false);
  }
  if (!signed) return remainder(a, BigInt(width));
  const offset = constant(lowest(width, signed));
  return add(remainder(add(a, offset, -1n), BigInt(width)), offset);
}

/** The value of a register, which must not have wrapped. Narrow ones that hold no limbs, as indexes do, may. */
export function read(value, width, signed, mayWrap = false) {
  if (fits(value, width, signed)) return value;
  const a = tighten(value);
  // A fixed multiple of 2^width, such as the exponent in the bits of a double, loses nothing.
  const turns = (n) => (n - lowest(width, signed)) >> BigInt(width);
  if (mayWrap || a.cut || (!a.limb && (width < 64 || a.raw)) || turns(a.lo) === turns(a.hi))
    return wrap(a, width, signed);
  throw overflow(a, width, signed);
}

export function truncate(a, width) {
  if (a.of?.bits >= width && !fits(a, width, true) && !fits(a, width, false))
    return truncate(a.of.value, width);
  return fits(a, width, true) ? a : { ...a, cut: true };
}

const overflow = (a, width, signed) =>
  new Unproved(`a value in ${describe(a)} overflows ${signed ? 'int' : 'uint'}${width}_t`);

/** A value on its way into memory, where it may be signed or unsigned. */
export const readEither = (a, width, mayWrap) =>
  fits(a, width, true) || fits(tighten(a), width, false)
    ? a
    : read({ ...a, cut: false }, width, true, mayWrap);

function bitwise(op, a, b) {
  if (isConstant(a) && isConstant(b))
    return constant({ and: a.lo & b.lo, or: a.lo | b.lo, xor: a.lo ^ b.lo }[op]);
  if (isConstant(a)) return bitwise(op, b, a);
  if (isConstant(b)) {
    if (b.lo === 0n) return op === 'and' ? b : a;
    if (b.lo === -1n) return { and: a, or: b, xor: add(b, a, -1n) }[op];
    const ones = b.lo < 0n ? ~b.lo : b.lo;
    if (op === 'and' && (ones & (ones + 1n)) === 0n) {
      const low = remainder(a, BigInt(ones.toString(2).length));
      return b.lo < 0n ? add(a, low, -1n) : low;
    }
  }
  const fillsZeros = (high, low) => high.zeros && low.lo >= 0n && low.hi >> high.zeros === 0n;
  if (op === 'or' && (fillsZeros(a, b) || fillsZeros(b, a))) return add(a, b);
  // x ^ (x ^ y) is y, which is how a mask chooses between them.
  if (op === 'xor' && b.xorOf?.includes(a)) return b.xorOf[b.xorOf[0] === a ? 1 : 0];
  if (op === 'xor' && a.xorOf?.includes(b)) return bitwise(op, b, a);
  const positive = [a, b].filter((x) => x.lo >= 0n);
  if (op === 'and' && positive.length > 0) return derived(0n, least(...positive.map((x) => x.hi)), a, b);
  const limit = 1n << BigInt(greatest(a.hi, b.hi, ~a.lo, ~b.lo).toString(2).length);
  const result = derived(positive.length === 2 ? 0n : -limit, limit - 1n, a, b);
  return op === 'xor' ? { ...result, xorOf: [a, b] } : result;
}

const straddlesZero = (a, width) => a.lo < 0n && a.hi >= 0n && fits(a, width, true);

function shift(op, a, count, width, mayWrap) {
  // C leaves other counts undefined.
  const [fewest, most] = [count.lo, count.hi].map((n) => greatest(0n, least(n, BigInt(width - 1))));
  if (op === 'shl') return { ...multiply(a, derived(1n << fewest, 1n << most, count)), zeros: fewest };
  // An unsigned shift of a signed limb is right in its low bits, and anything in those that it shifts in.
  if (op === 'lshr' && a.limb && fewest === most && straddlesZero(tighten(a), width)) {
    const [low, size] = [quotient(a, most), BigInt(width)];
    const noise = between(-1n << size, 1n << size, { internal: true });
    return {
      ...add(low, multiply(noise, constant(1n << (size - most)))),
      of: { value: low, bits: size - most },
    };
  }
  const value = read(a, width, op === 'ashr', mayWrap);
  if (fewest === most) return quotient(value, most);
  return derived(least(value.lo, 0n), greatest(value.hi, 0n), value, count);
}

function divide(op, a, b) {
  if (isConstant(a) && isConstant(b)) return constant(op.endsWith('div') ? a.lo / b.lo : a.lo % b.lo);
  const size = least(greatest(a.hi, -a.lo), op.endsWith('rem') ? greatest(b.hi, -b.lo) - 1n : Infinity);
  return derived(a.lo < 0n || b.lo < 0n ? -size : 0n, size, a, b);
}

function plain(op, a, b, width, mayWrap) {
  if (op === 'add' || op === 'sub') return add(a, b, op === 'add' ? 1n : -1n);
  if (op === 'mul') return multiply(a, b);
  if (BITWISE.includes(op)) return bitwise(op, a, b);
  if (SHIFTS.includes(op)) return shift(op, a, wrap(b, width, false), width, mayWrap);
  return divide(op, ...[a, b].map((x) => read(x, width, op[0] === 's', mayWrap)));
}

const BITWISE = ['and', 'or', 'xor'];
const SHIFTS = ['shl', 'lshr', 'ashr'];
export const BINARY = ['add', 'sub', 'mul', 'udiv', 'sdiv', 'urem', 'srem', ...BITWISE, ...SHIFTS];

const isMask = (a) => a.lo === -1n && a.hi === 0n;
const caseOf = (a, on, i) => (a === on ? constant(BigInt(-i)) : a.cases?.on === on ? a.cases.values[i] : a);

/** `signed` marks C's signed arithmetic, which may never wrap. */
export function binary(op, first, second, width, signed, mayWrap) {
  const checked = signed && (width >= 64 || first.limb || second.limb);
  const [a, b] = checked ? [first, second].map((x) => read(x, width, true, mayWrap)) : [first, second];
  let result = plain(op, a, b, width, mayWrap);

  const on = a.cases?.on ?? b.cases?.on ?? (BITWISE.includes(op) ? [b, a].find(isMask) : undefined);
  if (on) {
    const values = [0, 1].map((i) => plain(op, caseOf(a, on, i), caseOf(b, on, i), width, true));
    const { lo, hi } = hull(...values);
    result = { ...result, lo: greatest(lo, result.lo), hi: least(hi, result.hi), cases: { on, values } };
  }
  if (checked && !fits(result, width, true) && !fits(tighten(result), width, true))
    throw overflow(tighten(result), width, true);
  return result;
}

/** 1 if every pair from the two ranges is in the relation, 0 if none is, and otherwise either. */
export function relate(relation, a, b) {
  const equal = [isConstant(a) && isConstant(b) && a.lo === b.lo, a.hi < b.lo || b.hi < a.lo];
  const [always, never] = {
    eq: equal,
    ne: equal.toReversed(),
    lt: [a.hi < b.lo, a.lo >= b.hi],
    le: [a.hi <= b.lo, a.lo > b.hi],
    gt: [a.lo > b.hi, a.hi <= b.lo],
    ge: [a.lo >= b.hi, a.hi < b.lo],
  }[relation];
  return { ...between(always ? 1n : 0n, never ? 0n : 1n), limb: a.limb || b.limb };
}

export function compare(predicate, a, b, width, mayWrap) {
  const equality = predicate.length === 2;
  const [x, y] = [a, b].map((v) => read(v, width, predicate[0] !== 'u', mayWrap || equality));
  return relate(predicate.slice(-2), tighten(x), tighten(y));
}
