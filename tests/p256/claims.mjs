// What `make prove` proves of wasm/p256.wasm. CONTRIBUTING.md explains how to read it.
import * as claim from '../checkers/prove/claims.mjs';
import { inversion, WORDS_ONLY, wordArithmetic } from '../checkers/prove/common.mjs';
import { B, N as n, P as p } from './model.mjs';

const { any, arithmeticModulo, bits, claimsIn, element, flag, inOut, opaque, out, struct, words, Z } = claim;

const [F, N] = [arithmeticModulo(p), arithmeticModulo(n)];
const { operation, formula, inlined, bounded } = claimsIn(F);

// The limbs. See field.h for ranges and magnitudes. The limbs of an element sum to its value times R.

const R = 2n ** 261n % p;
const kept = (...values) => values.map((value) => F`${value} * ${R}`);

function range(x, y) {
  const slack = (y - x) << 22n;
  return (i) => (i < 8 ? [x << 29n, y << 29n] : [(x << 24n) - slack, (y << 24n) + slack]);
}
const fe = element({ limbs: 9, bits: 29, bytes: 8, shared: range(-1n, 1n) });
const [reduced, fe1, fe3, fe16] = [range(0n, 1n), range(-1n, 1n), range(-3n, 3n), range(-16n, 16n)].map(fe);
const [u256, belowP, scalar] = [words(8), words(8, { below: p }), words(8, { below: n })];

// 1. The field.

const first = ({ a: [a] }) => ({ r: a });
const times = ({ a: [a], b: [b] }) => ({ r: F`${a} * ${b} / ${R}` });

const fields = {
  fe_mul: operation({ r: out(reduced), a: fe3, b: fe1 }, times),
  fe_sqr: operation({ r: out(reduced), a: fe1 }, ({ a }) => times({ a, b: a })),
  fe_carry: operation({ r: inOut(fe16, reduced) }, ({ r }) => ({ r })),
  fe_negate_if: inlined({ r: inOut(fe3), negate: flag }, ({ r: [r], negate }) => ({
    r: F`${r} * (1 - 2 * ${negate})`,
  })),
  fe_unpack: formula({ r: out(reduced), a: bits(8) }, first),
  fe_pack: operation({ r: out(belowP), a: fe16 }, first),
  fe_from_u256: formula({ r: out(reduced), a: bits(8) }, ({ a }) => ({ r: kept(...a) })),
  u256_from_bytes: claimsIn(Z).inlined(
    { r: out(u256), a: words(32, { bytes: 1, isBigEndian: true }) },
    first,
  ),
};

// 2. Scalars. Keys are made from seeds modulo n - 1.

const modN = claimsIn(N);
const scalars = {
  ...wordArithmetic,
  reduce_wide: [n, n - 1n].map((m) =>
    claimsIn(arithmeticModulo(m)).inlined(
      { r: out(words(8, { below: m })), a: words(16), complement: u256 },
      { cases: (_, M) => [{ given: { a: M`a`, complement: 2n ** 256n - m }, gives: { r: M`a` } }] },
    ),
  ),
  scalar_from_bytes: modN.inlined({ r: out(scalar), a: words(32, { bytes: 1, isBigEndian: true }) }, first),
  scalar_add: modN.inlined({ r: out(scalar), a: scalar, b: scalar }, ({ a: [a], b: [b] }) => ({
    r: N`${a} + ${b}`,
  })),
  scalar_negate_if: modN.inlined({ r: inOut(scalar), negate: flag }, ({ r: [r], negate }) => ({
    r: N`${r} * (1 - 2 * ${negate})`,
  })),
  scalar_mul_add: modN.inlined(
    { r: out(scalar), a: u256, b: u256, c: u256 },
    ({ a: [a], b: [b], c: [c] }) => ({ r: N`${a} * ${b} + ${c}` }),
  ),
};

// 3. Points, against the affine law of y^2 = x^3 - 3x + b. Each case gives the result's z too, so that one can see that it is not zero.

const [P, Q, minusP] = [
  [F`x1`, F`y1`],
  [F`x2`, F`y2`],
  [F`x1`, F`-y1`],
];
const [z, z2] = [F`z`, F`z2`];
// No point has y = 0, as the curve's order is odd. Points with the names x1 and x2 differ in x.
const nonzero = [z, z2, F`y1`, F`x2 - x1`];

function along(slope, [x1, y1], [x2]) {
  const x = F`${slope}^2 - ${x1} - ${x2}`;
  return [x, F`${slope} * (${x1} - ${x}) - ${y1}`];
}
const sum = (A, C) => along(F`(${C[1]} - ${A[1]}) / (${C[0]} - ${A[0]})`, A, C);
const twice = (A) => along(F`(3 * ${A[0]}^2 - 3) / (2 * ${A[1]})`, A, A);

const jacobian = ([x, y], w) => kept(F`${x} * ${w}^2`, F`${y} * ${w}^3`, w);
const infinity = (t) => kept(F`${t}^2`, F`${t}^3`, 0n); // t may be zero
const [point, affine] = [struct(reduced, fe1, reduced), struct(fe1, fe1)];
const cases = (list) => ({ cases: () => list().map((one) => ({ nonzero, ...one })) });
const adds = (a, b, r) => ({ given: { a, b }, gives: { r } });

// The addition tests the sum's x for zero, so a chord has two cases.
const chord = adds(jacobian(P, z), jacobian(Q, z2), jacobian(sum(P, Q), F`(z * z2)^3 * (x2 - x1)`));
const chordX = F`(y2 - y1)^2 - (x1 + x2) * (x2 - x1)^2`;
const finiteSums = [
  { ...chord, nonzero: [...nonzero, chordX] },
  { ...chord, zero: [chordX] },
  adds(jacobian(P, z), jacobian(P, z2), jacobian(twice(P), F`2 * y1 * z^4`)),
  adds(jacobian(P, z), jacobian(minusP, z2), infinity(F`2 * y1 * (z * z2)^3`)),
];

const points = {
  curve_y_squared: formula(
    { r: out(reduced), x: reduced, z: reduced },
    {
      apart: true,
      ...cases(() => [
        { given: { x: kept(F`x1 * z^2`), z: kept(z) }, gives: { r: kept(F`(x1^3 - 3 * x1 + ${B}) * z^6`) } },
      ]),
    },
  ),
  point_double: formula(
    { r: out(point), a: point },
    cases(() => [
      { given: { a: jacobian(P, z) }, gives: { r: jacobian(twice(P), F`2 * y1 * z^4`) } },
      { given: { a: infinity(F`t`) }, gives: { r: infinity(F`t^4`) } },
    ]),
  ),
  point_add_affine: formula(
    { r: out(point), h: out(fe1), a: point, b: affine },
    cases(() => [
      {
        given: { a: jacobian(P, z), b: kept(...Q) },
        gives: { r: jacobian(sum(P, Q), F`z^3 * (x2 - x1)`), h: kept(F`z^2 * (x2 - x1)`) },
      },
      adds(jacobian(P, z), kept(...minusP), infinity(F`2 * y1 * z^3`)),
    ]),
  ),
  point_add_finite: formula(
    { r: out(point), a: point, b: point },
    cases(() => finiteSums),
  ),
  point_add: formula(
    { r: out(point), a: point, b: point },
    cases(() => [
      ...finiteSums,
      adds(infinity(F`t`), jacobian(Q, z2), jacobian(Q, z2)),
      adds(jacobian(P, z), infinity(F`t`), jacobian(P, z)),
      adds(infinity(F`t`), infinity(F`u`), infinity(F`u`)),
    ]),
  ),
};

// Bounds alone. The values of inversions and of tests for zero are taken on trust.

const bounds = {
  ...inversion(),
  fe_invert: bounded({ r: out(reduced), a: fe3 }),
  row_lookup: bounded({ r: out(affine), entries: any, k: opaque(36), window: any, row: any }),
  multiples_build_var: bounded({ r: any, a: point, count: any }),
  table_multiply: bounded({ r: out(point), k: u256, z: u256 }), // the compiler knows the one table
  point_multiply: bounded({ r: out(point), k: u256, p: opaque(64), z: u256 }),
  point_multiply_var: bounded({ r: out(point), k: u256, p: opaque(64) }),
  fe_is_zero: bounded({ a: fe16 }, ({ a: [a] }, { isZero }) => ({ result: isZero(a) ? 1n : 0n })),
};

function jobs({ getPublicKey, sign, verify, getSharedSecret }) {
  const [secret, message] = [3, 5].map((step) => new Uint8Array(32).map((_, i) => step * i + 7));
  const [key, signature] = [getPublicKey(secret), sign(message, secret)];
  return {
    sign: () => sign(message, secret),
    verify: () => verify(signature, message, key),
    ECDH: () => getSharedSecret(secret, key),
  };
}

export default {
  headline: { entry: 'glasscurve/p256', jobs },
  claims: { fields, scalars, points, bounds },
  unfollowed: new RegExp(`${WORDS_ONLY.source}|^(scalar_|reduce_)`),
};
