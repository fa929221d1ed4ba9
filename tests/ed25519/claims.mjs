// What `make prove` proves of wasm/ed25519.wasm. CONTRIBUTING.md explains how to read it.
import * as claim from '../checkers/prove/claims.mjs';
import { inversion, WORDS_ONLY, WRAPPING, wordArithmetic } from '../checkers/prove/common.mjs';

const {
  any,
  arithmeticModulo,
  bits,
  byLane,
  claimsIn,
  element,
  flag,
  inOut,
  oneOf,
  opaque,
  out,
  struct,
  words,
} = claim;

const p = 2n ** 255n - 19n;
const l = 2n ** 252n + 0x14def9dea2f79cd65812631a5cf5d3edn;
const [F, L] = [arithmeticModulo(p), arithmeticModulo(l)];
const { operation, formula, inlined, bounded } = claimsIn(F);

// The curve -x^2 + y^2 = 1 + d x^2 y^2, and its affine law. As d is no square, no denominator is ever zero.

const d = F`-121665 / 121666`;
const [P, Q, minusQ] = [
  [F`x1`, F`y1`],
  [F`x2`, F`y2`],
  [F`-x2`, F`y2`],
];
const onCurve = [F`y1^2 - x1^2 - 1 - ${d} * x1^2 * y1^2`];

const denominators = ([x1, y1], [x2, y2]) =>
  [1n, -1n].map((sign) => F`1 + ${sign} * ${d} * ${x1} * ${x2} * ${y1} * ${y2}`);
function sum([x1, y1], [x2, y2]) {
  const [g, f] = denominators([x1, y1], [x2, y2]);
  return [F`(${x1} * ${y2} + ${y1} * ${x2}) / ${g}`, F`(${y1} * ${y2} + ${x1} * ${x2}) / ${f}`];
}

// X25519's curve y^2 = x^3 + A x^2 + x, of whose affine law the ladder needs only x. Its twist has the same.

const A = 486662n;
const onMontgomery = [P, Q].map(([x, y]) => F`${y}^2 - ${x}^3 - ${A} * ${x}^2 - ${x}`);
const along = (slope, [x1], [x2]) => F`${slope}^2 - ${A} - ${x1} - ${x2}`;
const xOfSum = along(F`(y2 - y1) / (x2 - x1)`, P, Q);
const xOfDifference = along(F`(y2 + y1) / (x2 - x1)`, P, Q);
const xOfTwiceP = along(F`(3 * x1^2 + 2 * ${A} * x1 + 1) / (2 * y1)`, P, P);

// The limbs. See secret/limbs.h and public/field.h for magnitudes.

const within = (limit) => (m) => () => [-m * limit, m * limit];
const secret = within(2n ** 28n + 2n ** 28n / 50n);
const fe = element({ limbs: 9, bits: 29, bytes: 4, lanes: 4, shared: secret(1n) });
const [fe1, fe2, fe3, fe6] = [1n, 2n, 3n, 6n].map((m) => fe(secret(m)));

const magnitude = within(2n ** 51n + 2n ** 17n);
const feVar = element({ limbs: 5, bits: 51, bytes: 8, shared: magnitude(1n) });
const reduced = feVar(() => [-(20n << 12n), 2n ** 51n + (20n << 12n)]);
const [var1, var3, var4, var8] = [1n, 3n, 4n, 8n].map((m) => feVar(magnitude(m)));
const var2 = feVar(magnitude(2n), { shared: magnitude(2n) });

const [u256, belowP, scalar] = [words(8), words(8, { below: p }), words(8, { below: l })];
const single = (value) => [value, value, value, value];

// 1. Fields. An `fe` holds four numbers, and an `fe_var` one.

const times = ({ a, b }) => ({ r: byLane((x, y) => F`${x} * ${y}`, a, b) });
const signed = (values, negate) => values.map((x) => F`${x} * (1 - 2 * ${negate})`);
const first = ({ a: [a] }) => ({ r: a });

const fields = {
  fe_mul: operation({ r: out(fe1), a: fe3, b: fe3 }, times),
  fe_sqr_twice_third: operation({ r: out(fe1), a: fe1 }, ({ a }) =>
    times({ a, b: a.with(2, F`2 * ${a[2]}`) }),
  ),
  fe_sqr_low: operation({ r: out(fe1), a: fe3 }, ({ a: [a, b] }) =>
    times({ a: [a, b, a, b], b: [a, b, a, b] }),
  ),
  ladder_factors: operation(
    { left: out(fe3), right: out(fe2), a: fe1, any_u: fe1 },
    {
      gives: ({ a: [cb, da, aa, bb], any_u: [, u] }) => ({
        left: [F`${cb} + ${da}`, F`(${cb} - ${da})^2`, aa, F`${bb} + ${(A + 2n) / 4n} * (${aa} - ${bb})`],
        right: [F`${cb} + ${da}`, u, bb, F`${aa} - ${bb}`],
      }),
      apart: true,
    },
  ),
  fe_add: inlined({ r: out(fe6), a: fe3, b: fe3 }, ({ a, b }) => ({
    r: byLane((x, y) => F`${x} + ${y}`, a, b),
  })),
  fe_sub: inlined({ r: out(fe6), a: fe3, b: fe3 }, ({ a, b }) => ({
    r: byLane((x, y) => F`${x} - ${y}`, a, b),
  })),
  fe_negate_if: inlined({ r: inOut(fe6), negate: flag }, ({ r, negate }) => ({ r: signed(r, negate) })),
  fe_sqr_times: formula({ r: inOut(fe1, fe2), count: oneOf(1n) }, ({ r: [r], count }) => ({
    r: single(F`${r}^${2n ** count}`),
  })),
  fe_from_u256: formula({ r: out(fe2), a: bits(8) }, ({ a: [a] }) => ({ r: single(a) })),
  fe_from_four_u256: formula({ r: out(fe1), a: bits(8), b: bits(8), c: bits(8), e: bits(8) }, (v) => ({
    r: [v.a, v.b, v.c, v.e],
  })),
  fe_to_u256: operation({ r: out(belowP), a: fe6 }, first),

  fe_mul_var: operation({ r: out(reduced), a: var3, b: var4 }, times),
  fe_sqr_var: operation({ r: out(reduced), a: var3 }, ({ a }) => times({ a, b: a })),
  fe_copy_var: inlined({ r: out(var8), a: var8, negate: flag }, ({ a, negate }) => ({
    r: signed(a, negate),
  })),
  fe_from_u256_var: formula({ r: out(reduced), a: bits(8, 255) }, first),
  fe_to_u256_var: operation({ r: out(belowP), a: var8 }, first),
  root_powers_var: [0n, 1n, 2n].map((count) =>
    formula({ r: inOut(struct(...Array(Number(count)).fill(var1))), count: oneOf(count) }, ({ r }) => ({
      r: r.map((x) => F`${x}^${(p - 5n) / 8n}`),
    })),
  ),
};

// 2. Scalars.

const modL = claimsIn(L);
const scalars = {
  ...wordArithmetic,
  // Every caller adds l, so the optimiser has dropped that parameter.
  u256_add: claimsIn(WRAPPING).inlined({ r: out(words(8)), a: words(8) }, ({ a: [a] }) => ({
    r: WRAPPING`${a} + ${l}`,
  })),
  scalar_reduce: modL.inlined({ r: out(scalar), a: words(16) }, first),
  scalar_mul_add: modL.inlined(
    { r: out(scalar), a: u256, b: u256, c: u256 },
    ({ a: [a], b: [b], c: [c] }) => ({ r: L`${a} * ${b} + ${c}` }),
  ),
  scalar_sub: modL.inlined({ r: out(scalar), a: u256, b: u256 }, ({ a: [a], b: [b] }) => ({
    r: L`${a} - ${b}`,
  })),
};

// 3. Points. Each case gives the result's z too, so that one can see that it is not zero.

const [z, z2, g, f] = [F`z`, F`z2`, F`g`, F`f`];
const onZ = (values, w) => values.map((value) => F`${value} * ${w}`);
const extended = ([x, y], w) => onZ([x, y, 1n, F`${x} * ${y}`], w);
const addend = ([x, y], w) => onZ([F`(${y} - ${x}) / 2`, F`(${y} + ${x}) / 2`, F`${d} * ${x} * ${y}`, 1n], w);
// A public point keeps t as two factors, and so splits z into two.
const pointVarOf = ([x, y], [u, v]) => [onZ([x, y, 1n], F`${u} * ${v}`), F`${x} * ${u}`, F`${y} * ${v}`];
const addendVarOf = ([x, y], w) => onZ([F`${y} - ${x}`, F`${y} + ${x}`, 2n, F`2 * ${d} * ${x} * ${y}`], w);
const [pointVar, addendVar] = [struct(var1, var1, var1, var2, var2), struct(var2, var2, var2, var2)];

// By the curve's equation, these are the denominators of P + P, with their signs turned and not.
const ofDoubling = [F`x1^2 - y1^2`, F`x1^2 - y1^2 + 2`];
const product = ([u, v]) => F`${u} * ${v}`;
const extendedSum = () => extended(sum(P, Q), product(onZ(denominators(P, Q), F`z * z2`)));
const one = (make) => ({ cases: (constants) => [make(constants)] });

const points = {
  addend_from_point: formula(
    { r: out(fe1), a: fe1, factors: fe1 },
    one(() => ({
      given: { a: extended(P, z), factors: [F`1 / 2`, F`1 / 2`, d, 1n] },
      gives: { r: addend(P, z) },
    })),
  ),
  point_add_addend: formula(
    { r: out(fe1), a: fe1, b: fe2 },
    one(() => ({
      given: { a: extended(P, z), b: addend(Q, z2) },
      gives: { r: extendedSum() },
    })),
  ),
  point_add: formula(
    { r: out(fe1), a: fe1, b: fe1 },
    one(() => ({
      given: { a: extended(P, z), b: extended(Q, z2) },
      gives: { r: extendedSum() },
    })),
  ),
  point_double: formula(
    { r: out(fe1), a: fe1 },
    one(() => ({
      given: { a: extended(P, z) },
      gives: { r: extended(sum(P, P), product(onZ(ofDoubling, F`z^2`))) },
      zero: onCurve,
    })),
  ),
  point_negate: inlined(
    { r: out(fe1), a: fe1 },
    one(() => ({ given: { a: extended(Q, z) }, gives: { r: extended(minusQ, z) } })),
  ),
  ladder_step: formula(
    { r: inOut(fe1), swap: flag, any_u: fe1 },
    one(({ swap }) => {
      const multiples = [onZ([F`x2`, 1n], z2), onZ([F`x1`, 1n], z)];
      const [zOfSum, zOfTwice] = [F`4 * (z * z2 * (x2 - x1))^2 * ${xOfDifference}`, F`4 * y1^2 * z^4`];
      return {
        given: { r: swap ? multiples.toReversed() : multiples, any_u: [undefined, xOfDifference] },
        gives: { r: [onZ([xOfSum, 1n], zOfSum), onZ([xOfTwiceP, 1n], zOfTwice)] },
        zero: onMontgomery,
      };
    }),
  ),

  point_from_affine_var: formula({ r: out(pointVar), x: bits(8, 255), y: bits(8, 255) }, ({ x, y }) => ({
    r: pointVarOf([...x, ...y], [1n, 1n]),
  })),
  point_copy_var: formula(
    { r: out(pointVar), a: pointVar, negate: flag },
    one(({ negate }) => ({
      given: { a: pointVarOf(Q, [g, f]) },
      gives: { r: pointVarOf(negate ? minusQ : Q, [g, f]) },
    })),
  ),
  addend_from_point_var: formula(
    { r: out(addendVar), a: pointVar },
    {
      ...one(() => ({
        given: { a: pointVarOf(P, [g, f]) },
        gives: { r: addendVarOf(P, F`g * f`) },
      })),
      hasOwnTypes: true,
    },
  ),
  point_add_var: formula(
    { r: inOut(pointVar), a: addendVar, options: oneOf(0n, 1n, 2n, 3n) },
    {
      ...one(({ options }) => {
        const [B, w] = [options & 1n ? minusQ : Q, options & 2n ? 1n : z2];
        return {
          given: { r: pointVarOf(P, [g, f]), a: addendVarOf(Q, w) },
          gives: { r: pointVarOf(sum(P, B), onZ(denominators(P, B), F`2 * g * f * ${w}`)) },
        };
      }),
      hasOwnTypes: true,
    },
  ),
  point_double_var: formula(
    { r: inOut(pointVar) },
    one(() => ({
      given: { r: pointVarOf(P, [g, f]) },
      gives: { r: pointVarOf(sum(P, P), onZ(ofDoubling, F`(g * f)^2`)) },
      zero: onCurve,
    })),
  ),
};

// Bounds alone.

const bounds = {
  ...inversion(),
  fe_store: bounded({ r: out(opaque(144)), a: fe1 }),
  multiples_add_digit: bounded({ r: inOut(fe1), multiples: opaque(2304), k: u256, i: any }),
  point_multiply: bounded({ r: out(fe1), k: u256, a: fe1 }),
  fe_root_power: bounded({ r: out(fe1), a: fe1 }),
  strauss_sum_var: bounded({ r: out(pointVar), b: u256, terms: any, count: any, state: any }),
  pippenger_sum_var: bounded({ r: out(pointVar), terms: any, count: any, state: any }),
  decode_group_var: bounded({ points: any, count: oneOf(0n, 1n, 2n), zip215: any }),
  batch_judge_var: bounded({ workspace: any, plan: any, entries: any, count: any }),
};

function jobs({ getPublicKey, sign, verify, x25519 }) {
  const [secret, message] = [3, 5].map((step) => new Uint8Array(32).map((_, i) => step * i + 7));
  const [key, signature] = [getPublicKey(secret), sign(message, secret)];
  return {
    sign: () => sign(message, secret),
    verify: () => verify(signature, message, key),
    X25519: () => x25519.getSharedSecret(secret, message),
  };
}

export default {
  headline: { entry: 'glasscurve/ed25519', jobs },
  claims: { fields, scalars, points, bounds },
  ownBounds: [
    'point_var.e',
    'point_var.h',
    ...['y_minus_x', 'y_plus_x', 'z2', 'dt2'].map((name) => `addend_var.${name}`),
  ],
  unfollowed: new RegExp(`${WORDS_ONLY.source}|^(scalar_|euclid_)`),
};
