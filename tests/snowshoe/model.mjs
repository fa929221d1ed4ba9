// Snowshoe in plain bigints: the oracle for the tests. It is slow and leaks timing.
//
// It shares no method with the core. Points are added on the Montgomery form of the curve, by chords and tangents,
// where the two points of order 2 that lie at infinity on the Edwards form need no special care.
//
// An element of Fp² is [real, imaginary]. A point is { s, t } on the Montgomery form, and the identity is null.

import { invert, mod, pow } from '../secp256k1/model.mjs';
import { concat, toBytes, toNumber } from '../support/bytes.mjs';

export const P = 2n ** 127n - 1n;
export const Q = 0x0fffffffffffffffffffffffffffffffa6261414c0dc87d3ce9b68e3b09e01a5n;
export const LAMBDA = 0x0ec2108006820e1ab0a9480ccbb42be2a827c49cde94f5cccbf95d17bd8cf58fn;

export const readNumber = (bytes) => toNumber(bytes.toReversed());
export const writeNumber = (number, length = 32) => toBytes(number, length).reverse();

// Fp²

const real = (a) => [mod(a, P), 0n];
const [ZERO, ONE, U] = [real(0n), real(1n), [2n, 1n]];
const plus = (...terms) => terms.reduce(([a, b], [c, d]) => [(a + c) % P, (b + d) % P]);
const times = (...factors) =>
  factors.reduce(([a, b], [c, d]) => [mod(a * c - b * d, P), (a * d + b * c) % P]);
const minus = ([a, b], [c, d]) => [mod(a - c, P), mod(b - d, P)];
const conjugate = ([a, b]) => [a, mod(-b, P)];
const norm = ([a, b]) => (a * a + b * b) % P;
/** Division by zero gives zero. */
const over = (a, b) => times(a, conjugate(b), real(invert(norm(b), P)));
const same = (a, b) => a[0] === b[0] && a[1] === b[1];
const isNonResidue = (a) => pow(a, (P - 1n) / 2n, P) === P - 1n;

function root([a, b]) {
  const alpha = pow(norm([a, b]), 2n ** 125n, P);
  const [first, second] = [a + alpha, a - alpha].map((twice) => mod(twice * invert(2n, P), P));
  const c = pow(isNonResidue(first) ? second : first, 2n ** 125n, P);
  return [c, (b * invert(2n * c, P)) % P];
}

const isSquare = (a) => !isNonResidue(norm(a));

export const fp2 = { conjugate, isSquare, over, root, times };

// The Edwards form a·x² + y² = 1 + d·x²·y², and the Montgomery form B·t² = s³ + A·s² + s.
// Bernstein, Birkner, Joye, Lange and Peters, "Twisted Edwards curves", theorem 3.2.

const [a, d] = [minus(ZERO, U), times(real(109n), U)];
const A = over(times(real(2n), plus(a, d)), minus(a, d));
const B = over(real(4n), minus(a, d));

function fromEdwards(x, y) {
  const s = over(plus(ONE, y), minus(ONE, y));
  return { s, t: over(s, x) };
}

/** [x, y], or undefined for the two points at infinity. */
export function toEdwards(point) {
  if (point === null) return [ZERO, ONE];
  const { s, t } = point;
  if (same(t, ZERO) && !same(s, ZERO)) return undefined;
  return [over(s, t), over(minus(s, ONE), plus(s, ONE))];
}

const isValidXY = (x, y) =>
  !same(x, ZERO) && same(plus(times(a, x, x), times(y, y)), plus(ONE, times(d, x, x, y, y)));

export const G = fromEdwards(real(15n), [
  0x7869c919dd649b4c36d073dade2014abn,
  0x6e848b46758ba443dd9869fe923191b0n,
]);

/** (0, -1), and then the two that lie at infinity: the roots of s³ + A·s² + s. */
export const ORDER_2 = (() => {
  // A is in Fp, so the discriminant is too, and either it or its negative has a root there.
  const [discriminant] = minus(times(A, A), real(4n));
  const size = pow(discriminant, 2n ** 125n, P);
  const gap = isNonResidue(discriminant) ? [0n, size] : real(size);
  const roots = [gap, minus(ZERO, gap)].map((signed) => over(minus(signed, A), real(2n)));
  return [ZERO, ...roots].map((s) => ({ s, t: ZERO }));
})();

export const negate = (point) => point && { s: point.s, t: minus(ZERO, point.t) };

export function add(m, n) {
  if (m === null || n === null) return m ?? n;
  if (same(m.s, n.s) && same(plus(m.t, n.t), ZERO)) return null;
  const slope = same(m.s, n.s)
    ? over(plus(times(real(3n), m.s, m.s), times(real(2n), A, m.s), ONE), times(real(2n), B, m.t))
    : over(minus(n.t, m.t), minus(n.s, m.s));
  const s = minus(times(B, slope, slope), plus(A, m.s, n.s));
  return { s, t: minus(times(slope, minus(m.s, s)), m.t) };
}

export function multiply(point, k) {
  let sum = null;
  for (const bit of k.toString(2)) sum = add(add(sum, sum), bit === '1' ? point : null);
  return sum;
}

export function endomorphism(point) {
  const w = [0x59f30c694ed33218695ab4d883de0b89n, 0x33e618d29da66430d2b569b107bc1713n];
  const [x, y] = toEdwards(point);
  return fromEdwards(times(w, conjugate(x)), conjugate(y));
}

/** 64 bytes, or undefined for a point at infinity. */
export function encodePoint(point) {
  const parts = toEdwards(point)?.flat();
  return parts && concat(...parts.map((part) => writeNumber(part, 16)));
}

/** Gives undefined unless the bytes are a valid point. */
export function decodePoint(bytes) {
  const parts = [0, 16, 32, 48].map((start) => readNumber(bytes.subarray(start, start + 16)));
  const [x, y] = [parts.slice(0, 2), parts.slice(2)];
  return parts.every((part) => part < P) && isValidXY(x, y) ? fromEdwards(x, y) : undefined;
}

/** A valid point with this y, or undefined. */
export function pointWithY(y, isNegated = false) {
  const x = root(over(minus(times(y, y), ONE), plus(times(d, y, y), U)));
  return isValidXY(x, y) ? fromEdwards(isNegated ? minus(ZERO, x) : x, y) : undefined;
}

/** The Elligator map, before the factor 4. Gives undefined if the result is not valid. */
export function mapToPoint(key) {
  const [n0, n1, n2, n3] = [0, 8, 16, 24].map((start) => readNumber(key.subarray(start, start + 8)));
  const r = [(n0 + ((n1 >> 1n) << 64n)) % P, (n2 + ((n3 >> 1n) << 64n)) % P];
  const g = (s) => times(s, plus(s, U), minus(s, d));
  const u108 = times(real(108n), U);
  const z = over(u108, plus(ONE, times(U, r, r)));
  const s = isSquare(g(z)) ? z : minus(u108, z);
  const term = times(real(110n), U, s, s);
  return pointWithY(over(plus(g(s), term), minus(g(s), term)), n3 % 2n === 1n);
}
