// What `make prove` proves of wasm/snowshoe.wasm. CONTRIBUTING.md explains how to read it.
import * as claim from '../checkers/prove/claims.mjs';
import { inversion, WORDS_ONLY, wordArithmetic } from '../checkers/prove/common.mjs';

const { any, arithmeticModulo, bits, claimsIn, element, flag, inOut, oneOf, opaque, out, struct, words } =
  claim;

const p = 2n ** 127n - 1n;
const q = 0x0fffffffffffffffffffffffffffffffa6261414c0dc87d3ce9b68e3b09e01a5n;
const [F, Q] = [arithmeticModulo(p), arithmeticModulo(q)];
const { operation, formula, inlined, bounded } = claimsIn(F);

// The curve -u x^2 + y^2 = 1 + d x^2 y^2 over the numbers re + im * i, and its affine law.

const u = F`2 + i`;
const d = F`109 * ${u}`;
const [A, B] = [
  [F`x1`, F`y1`],
  [F`x2`, F`y2`],
];
// Times 2 - i, which makes its highest term real.
const equation = F`(2 - i) * (y1^2 - ${u} * x1^2 - 1 - ${d} * x1^2 * y1^2)`;
const onCurve = [equation, F.conjugate(equation)];

const denominators = ([x1, y1], [x2, y2]) =>
  [1n, -1n].map((sign) => F`1 + ${sign} * ${d} * ${x1} * ${x2} * ${y1} * ${y2}`);
function sum([x1, y1], [x2, y2]) {
  const [g, f] = denominators([x1, y1], [x2, y2]);
  return [F`(${x1} * ${y2} + ${y1} * ${x2}) / ${g}`, F`(${y1} * ${y2} + ${u} * ${x1} * ${x2}) / ${f}`];
}

// The limbs. See field.h for magnitudes. The four lanes hold (re, im, re, im).

const limit = (i) => (i < 4 ? 2n ** 26n + 2n ** 26n / 100n : 2n ** 23n + 2n ** 23n / 100n);
const magnitude = (m) => (i) => [-m * limit(i), m * limit(i)];
const fp2 = element({ limbs: 5, bits: 26, bytes: 4, lanes: 4, shared: magnitude(5n) });
const reduced = fp2((i) => [0n, limit(i)]);
const [m1, m2, m3, m4, m5, m7, m10, m31] = [1n, 2n, 3n, 4n, 5n, 7n, 10n, 31n].map((m) => fp2(magnitude(m)));

const lanes = (re, im) => [re, im, re, im];
const inLanes = (...values) =>
  values.map((a) => lanes(F`(${a} + ${F.conjugate(a)}) / 2`, F`(${F.conjugate(a)} - ${a}) * i / 2`));

// 1. Fields.

const part = words(4, { below: p });
const fields = {
  parts_mul: operation({ r: out(reduced), a: m10, b: m10 }, ({ a, b }) => ({
    r: lanes(F`${a[0]} * ${b[0]}`, F`${a[1]} * ${b[1]}`),
  })),
  fp2_mul: operation({ r: out(reduced), a: m7, b: m7 }, ({ a: [a, b], b: [c, e] }) => ({
    r: lanes(F`${a} * ${c} - ${b} * ${e}`, F`${a} * ${e} + ${b} * ${c}`),
  })),
  fp2_sqr: operation({ r: out(reduced), a: m5 }, ({ a: [a, b] }) => ({
    r: lanes(F`${a}^2 - ${b}^2`, F`2 * ${a} * ${b}`),
  })),
  fp2_scale: operation({ r: out(reduced), a: m31, factor: oneOf(109n) }, ({ a: [a, b], factor }) => ({
    r: lanes(F`${a} * ${factor}`, F`${b} * ${factor}`),
  })),
  fp2_negate_if: inlined({ r: inOut(m31), negate: flag }, ({ r, negate }) => ({
    r: r.map((x) => F`${x} * (1 - 2 * ${negate})`),
  })),
  fp2_conjugate: inlined({ r: out(m31), a: m31 }, ({ a }) => ({
    r: a.map((x, k) => (k % 2 ? F`-${x}` : x)),
  })),
  fp2_from_stored: formula({ r: out(reduced), a: struct(bits(4, 127), bits(4, 127)) }, ({ a }) => ({
    r: lanes(...a),
  })),
  fp2_to_stored: operation({ r: out(struct(part, part)), a: m31 }, ({ a: [re, im] }) => ({ r: [re, im] })),
};

// 2. Scalars.

const [u256, scalar, modQ] = [words(8), words(8, { below: q }), claimsIn(Q)];
const scalars = {
  ...wordArithmetic,
  scalar_reduce: modQ.inlined({ r: out(scalar), a: words(16) }, ({ a }) => ({ r: a })),
  scalar_mul_add: modQ.inlined(
    { r: out(scalar), a: u256, b: u256, c: u256 },
    ({ a: [a], b: [b], c: [c] }) => ({ r: Q`${a} * ${b} + ${c}` }),
  ),
};

// 3. Points. A point is x = e / g and y = h / f. The results' g and f are the law's denominators, times a power of z.

const [point, addend] = [struct(m2, m5, m3, m4), struct(m1, m1, m1, m1)];
const pointOf = ([x, y], [g, f]) => inLanes(F`${x} * ${g}`, f, g, F`${y} * ${f}`);
const onZ = (values, z) => values.map((value) => F`${value} * ${z}`);
const addendOf = ([x, y], z) => inLanes(...onZ([x, y, F`${d} * ${x} * ${y}`, 1n], z));
const given = () => pointOf(A, [F`g`, F`f`]);

const points = {
  point_to_addend: formula(
    { r: out(addend), a: point },
    { apart: true, cases: () => [{ given: { a: given() }, gives: { r: addendOf(A, F`g * f`) } }] },
  ),
  point_double: formula(
    { r: inOut(point) },
    {
      cases: () => [
        {
          given: { r: given() },
          gives: { r: pointOf(sum(A, A), onZ(denominators(A, A), F`(g * f)^2`)) },
          zero: onCurve,
        },
      ],
    },
  ),
  // The kind 0 promises that z is 1.
  point_add: formula(
    { r: inOut(point), a: addend, kind: flag },
    {
      cases({ kind }) {
        const z = kind ? F`z` : 1n;
        const r = pointOf(sum(A, B), onZ(denominators(A, B), F`g * f * ${z}`));
        return [{ given: { r: given(), a: addendOf(B, z) }, gives: { r } }];
      },
    },
  ),
};

// Bounds alone.

const bounds = {
  ...inversion(),
  point_add_entry: bounded({ r: inOut(point), entry: opaque(128), minus: any, kind: any }),
  entry_from_point: bounded({ r: out(opaque(128)), a: point }),
  entry_from_point_normalized: bounded({ r: out(opaque(128)), a: point }),
  point_multiply: bounded({ r: out(point), k: u256, a: point }),
  comb_multiply: bounded({ r: out(point), k: u256 }),
};

function jobs({ mul, mulGen }) {
  const secret = new Uint8Array(32).map((_, i) => (i < 31 ? 37 * i + 7 : 1));
  const key = mulGen(secret);
  return { mulGen: () => mulGen(secret), mul: () => mul(secret, key) };
}

export default {
  headline: { entry: 'glasscurve/snowshoe', jobs },
  claims: { fields, scalars, points, bounds },
  unfollowed: new RegExp(`${WORDS_ONLY.source}|^(scalar_(reduce|mul_add|split)|recode_)`),
};
