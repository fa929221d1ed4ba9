// Exact polynomials in unknowns that each lie in a range. They let terms cancel, which ranges alone cannot.
//
// A polynomial is { terms, scale }: the sum of coefficient * monomial over `terms`, divided by 2^scale.
// A monomial is a product of unknowns, and there is one object for each such product.

// Math.min and Math.max do not take bigints.
export const least = (...numbers) => numbers.find((a) => numbers.every((b) => a <= b));
export const greatest = (...numbers) => numbers.find((a) => numbers.every((b) => a >= b));

export function productRange(a, b) {
  const corners = [a.lo * b.lo, a.lo * b.hi, a.hi * b.lo, a.hi * b.hi];
  return { lo: least(...corners), hi: greatest(...corners) };
}

let count = 0;
const monomial = (lo, hi, internal) => ({ id: count++, lo, hi, internal, products: undefined });
const ONE = monomial(1n, 1n, false);

function monomialProduct(a, b) {
  if (a.id > b.id) return monomialProduct(b, a);
  if (a === ONE) return b;
  b.products ??= new Map();
  if (!b.products.has(a)) {
    const { lo, hi } = productRange(a, b);
    b.products.set(a, monomial(a === b ? greatest(lo, 0n) : lo, hi, a.internal || b.internal));
  }
  return b.products.get(a);
}

function addTerm(terms, key, coefficient) {
  const sum = (terms.get(key) ?? 0n) + coefficient;
  if (sum === 0n) terms.delete(key);
  else terms.set(key, sum);
}

export const constant = (n) => ({ terms: new Map(n === 0n ? [] : [[ONE, n]]), scale: 0n });

/** An *internal* unknown is a remainder or a rounding error, on which no result may depend. */
export const unknown = (lo, hi, internal) => ({
  terms: new Map([[monomial(lo, hi, internal), 1n]]),
  scale: 0n,
});

/** a + factor * b */
export function sum(a, b, factor = 1n) {
  const scale = greatest(a.scale, b.scale);
  const terms = new Map(a.terms);
  if (scale > a.scale)
    for (const [key, coefficient] of terms) terms.set(key, coefficient << (scale - a.scale));
  const scaled = factor << (scale - b.scale);
  for (const [key, coefficient] of b.terms) addTerm(terms, key, coefficient * scaled);
  return { terms, scale };
}

export function product(a, b) {
  const terms = new Map();
  for (const [first, x] of a.terms)
    for (const [second, y] of b.terms) addTerm(terms, monomialProduct(first, second), x * y);
  return { terms, scale: a.scale + b.scale };
}

/** a * 2^exponent, for an exponent of either sign. */
export const shifted = (a, exponent) =>
  exponent < 0n ? { terms: a.terms, scale: a.scale - exponent } : product(a, constant(1n << exponent));

/** The range of a polynomial whose value is an integer. */
export function range({ terms, scale }) {
  let [lo, hi] = [0n, 0n];
  for (const [key, coefficient] of terms) {
    lo += coefficient * (coefficient > 0n ? key.lo : key.hi);
    hi += coefficient * (coefficient > 0n ? key.hi : key.lo);
  }
  return { lo: -(-lo >> scale), hi: hi >> scale };
}

/** Drops the terms whose coefficient is a multiple of m. */
export const modulo = ({ terms, scale }, m) => ({
  terms: new Map([...terms].filter(([, coefficient]) => coefficient % m !== 0n)),
  scale,
});

export const hasInternal = ({ terms }) => [...terms.keys()].some((key) => key.internal);

/** Polynomials with the same text are equal modulo 2^bits. */
export function text({ terms, scale }, bits) {
  let result = `${scale} ${BigInt.asUintN(Number(scale + bits), terms.get(ONE) ?? 0n).toString(16)}`;
  for (const [key, coefficient] of terms) if (key !== ONE) result += ` ${key.id}:${coefficient.toString(16)}`;
  return result;
}
