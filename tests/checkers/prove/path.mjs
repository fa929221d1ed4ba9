// What holds on one way through a function, and the ranges that follow from it.
//
// A range is found from equations, each a polynomial that is known to be zero. A quotient has one, which ties it to
// its dividend and remainder. So has each case that the path has taken. Adding a multiple of an equation to a
// polynomial leaves its value alone, so every range found in that way is true, and a poor choice only finds less.
import * as P from './polynomial.mjs';
import { integer, isConstant } from './values.mjs';

/** A form is { polynomial, divisor }, and stands for their quotient. This takes `monomial` out of it. */
function eliminate({ polynomial, divisor }, monomial, equation) {
  const [have, take] = [polynomial.get(monomial), equation.get(monomial)];
  const common = P.gcd(have, take) * (take < 0n ? -1n : 1n);
  const factor = take / common;
  return {
    polynomial: P.sum(factor === 1n ? polynomial : P.scaled(polynomial, factor), equation, -have / common),
    divisor: divisor * factor,
  };
}

/** Of the monomials that pass the test, the one that moves the polynomial most. */
function widest(polynomial, test) {
  let [found, width] = [undefined, -1n];
  for (const [monomial, coefficient] of polynomial) {
    if (monomial === P.ONE || !test(monomial)) continue;
    const size = P.absolute(coefficient) * (monomial.hi - monomial.lo);
    if (size > width) [found, width] = [monomial, size];
  }
  return found;
}

/** The forms of a polynomial, as each quotient in turn gives way to its equation: first those that doubles made. */
export function expansions(polynomial) {
  const forms = [{ polynomial, divisor: 1n }];
  for (;;) {
    const last = forms.at(-1).polynomial;
    const quotient = widest(last, ({ isRounded }) => isRounded) ?? P.latest(last, ({ equation }) => equation);
    if (!quotient) return forms;
    forms.push(eliminate(forms.at(-1), quotient, quotient.equation));
  }
}

/** The forms that come from using up to `depth` of these equations, each against the widest term that it shares. */
function combinations(form, equations, depth = 3) {
  return (depth > 0 ? equations : []).flatMap((equation) => {
    const monomial = widest(form.polynomial, (one) => equation.has(one));
    if (!monomial) return [];
    const next = eliminate(form, monomial, equation);
    return [
      next,
      ...combinations(
        next,
        equations.filter((other) => other !== equation),
        depth - 1,
      ),
    ];
  });
}

const floorDivide = (a, b) => a / b - (a % b < 0n ? 1n : 0n);

export function narrowed(a, forms) {
  if (isConstant(a)) return a;
  let { lo, hi } = a;
  for (const { polynomial, divisor } of forms) {
    const range = P.range(polynomial);
    lo = P.greatest(lo, -floorDivide(-range.lo, divisor));
    hi = P.least(hi, floorDivide(range.hi, divisor));
  }
  // The value moves in steps of its stride.
  const [base, step] = [P.constantTerm(a.polynomial), P.stride(a.polynomial)];
  [lo, hi] = [base - step * floorDivide(base - lo, step), base + step * floorDivide(hi - base, step)];
  if (lo > hi) throw new Impossible();
  return lo === a.lo && hi === a.hi ? a : integer({ lo, hi }, a.polynomial, a.limb);
}

/** No input takes this path. */
export class Impossible {}

export class Path {
  /** The equations of the cases taken, from the latest. */
  cases = [];
  /** The divisions made so far, so that equal values have equal remainders. */
  divisions = new Map();
  /** Bounds would not show a lost carry. So where only they are followed, a function needs a claim to carry. */
  mayCarry = true;
  /** Those of the function that is running (kinds.mjs). An exact path needs none. */
  kinds = [];

  /** An exact path is followed for its values, and never merges with another. The others are followed for bounds. */
  constructor(isExact) {
    this.isExact = isExact;
  }

  fork() {
    return Object.assign(new Path(), this, { divisions: new Map(this.divisions) });
  }

  /** Takes the case that `a` is in this range. */
  assume(a, { lo, hi }) {
    const slack = lo === hi ? P.constant(lo) : P.single(P.unknown(lo, hi));
    this.cases = [expansions(P.sum(a.polynomial, slack, -1n)).at(-1).polynomial, ...this.cases];
  }

  /** `a` with a narrower range. It searches no further than it must for `isEnough`. */
  tighten(value, isEnough = ({ lo, hi }) => lo === hi) {
    if (isConstant(value) || isEnough(value)) return value;
    const a = narrowed(value, [{ polynomial: value.polynomial, divisor: 1n }]);
    if (isEnough(a) || !this.isExact) return a;
    const forms = expansions(a.polynomial);
    return narrowed(a, [...forms, ...combinations(forms.at(-1), this.cases)]);
  }
}
