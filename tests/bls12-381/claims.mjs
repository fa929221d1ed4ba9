// What `make prove` proves of wasm/bls12-381.wasm. CONTRIBUTING.md explains how to read it.
import * as claim from '../checkers/prove/claims.mjs';
import { inversion, WORDS_ONLY, wordArithmetic } from '../checkers/prove/common.mjs';
import { N as n, P as p } from './model.mjs';

const { any, arithmeticModulo, bits, claimsIn, element, flag, inOut, oneOf, opaque, out, struct, words } =
  claim;

const [F, N] = [arithmeticModulo(p), arithmeticModulo(n)];
const { operation, formula, inlined, bounded } = claimsIn(F);

// The limbs. See secret/field.h and public/wide.h for magnitudes and weights. An element's limbs sum to its value times R.

const R = 2n ** 392n % p;
const within = (limit) => [-limit, limit];

const secretLimbs = (m) => (i) => within(m << (i < 13 ? 27n : 18n));
const publicLimbs = (m) => (i) => within(m << (i < 7 ? 49n : 39n));
const secretElement = element({ limbs: 14, bits: 28, bytes: 4, shared: secretLimbs(2n) });
const publicElement = element({ limbs: 8, bits: 49, bytes: 8, shared: publicLimbs(1n) });
const [fp, fpVar] = [(m) => secretElement(secretLimbs(m)), (m) => publicElement(publicLimbs(m))];
const [fp2, fp2Var] = [fp, fpVar].map((part) => (m) => struct(part(m), part(m)));

/** What scaling leaves: a reduced element, whose top limb is from -p / 10 to 1.1 p. */
const nearP = (limbs, top, position) => (i) =>
  i < top ? limbs(1n)(i) : [-p / 10n, (11n * p) / 10n].map((end) => end >> position);
const [fpNearP, fpVarNearP] = [
  secretElement(nearP(secretLimbs, 13, 364n)),
  publicElement(nearP(publicLimbs, 7, 343n)),
];

/** A sum of `count` products. */
const wideLimbs = (weight, count) => (i) =>
  within(i < 15 ? (count << 55n) + (weight << 53n) : weight * (2n ** 29n + 128n));
const wideElement = element({ limbs: 16, bits: 49, bytes: 8, shared: wideLimbs(1n, 1n) });
const wide = (weight, count = 1n) => wideElement(wideLimbs(weight, count));

/** The magnitude of a caller's element, rounded up to a power of two. */
function magnitudeOf([limbs]) {
  let m = 1n;
  while (limbs.some(({ lo, hi }, i) => -lo > publicLimbs(m)(i)[1] || hi > publicLimbs(m)(i)[1])) m *= 2n;
  return m;
}

const [u256, belowP, scalar] = [words(8), words(12, { below: p }), words(8, { below: n })];

// 1. The fields. A number of Fp2 is its two parts.

const first = ({ a: [a] }) => ({ r: a });
const scaled = ({ a: [a], factor }) => ({ r: F`${a} * ${factor}` });

function product([a, b], [c, d]) {
  return b
    ? [F`(${a} * ${c} - ${b} * ${d}) / ${R}`, F`(${a} * ${d} + ${b} * ${c}) / ${R}`]
    : [F`${a} * ${c} / ${R}`];
}
const plus = (a, b) => a.map((part, k) => F`${part} + ${b[k]}`);
const times = ({ a, b }) => ({ r: product(a, b) });
const squared = ({ a }) => times({ a, b: a });
const timesPlus = ({ a, b, c, d }) => ({ r: plus(product(a, b), product(c, d)) });

const productParams = (a, b) => ({ w: out(wide(a * b)), a: fpVar(a), b: fpVar(b) });
const squareParams = (a) => ({ w: out(wide(a * a)), a: fpVar(a) });

const fields = {
  fp_mul: operation({ r: out(fp(1n)), a: fp(8n), b: fp(4n) }, times),
  fp_mul_add: operation({ r: out(fp(1n)), a: fp(4n), b: fp(3n), c: fp(8n), d: fp(2n) }, timesPlus),
  fp_scale: operation({ r: out(fpNearP), a: fp(15n), factor: oneOf(1n, 12n) }, scaled),
  fp_negate_if: inlined({ r: inOut(fp(2n)), negate: flag }, ({ r: [r], negate }) => ({
    r: F`${r} * (1 - 2 * ${negate})`,
  })),
  fp_unpack: formula({ r: out(fp(2n)), a: bits(12, 381) }, first),
  fp_pack: operation({ r: out(belowP), a: fp(15n) }, first),
  fp2_mul: operation({ r: out(fp2(1n)), a: fp2(4n), b: fp2(4n) }, times),
  fp2_sqr: operation({ r: out(fp2(1n)), a: fp2(2n) }, squared),
  fp2_mul_add: operation({ r: out(fp2(1n)), a: fp2(3n), b: fp2(2n), c: fp2(3n), d: fp2(3n) }, timesPlus),

  wide_mul_var: operation(productParams(8n, 8n), {
    gives: ({ a: [a], b: [b] }) => ({ w: F`${a} * ${b}` }),
    fit: ({ a, b }) => productParams(magnitudeOf(a), magnitudeOf(b)),
  }),
  wide_sqr_var: operation(squareParams(8n), {
    gives: ({ a: [a] }) => ({ w: F`${a}^2` }),
    fit: ({ a }) => squareParams(magnitudeOf(a)),
  }),
  wide_reduce_var: operation({ r: out(fpVar(1n)), w: wide(360n, 60n) }, ({ w: [w] }) => ({
    r: F`${w} / ${R}`,
  })),
  fp_scale_var: operation({ r: out(fpVarNearP), a: fpVar(16n), factor: oneOf(1n, 12n) }, scaled),
  fp_mul_var: operation({ r: out(fpVar(1n)), a: fpVar(8n), b: fpVar(8n) }, times),
  fp_sqr_var: operation({ r: out(fpVar(1n)), a: fpVar(8n) }, squared),
  fp_mul_add_var: operation(
    { r: out(fpVar(1n)), a: fpVar(8n), b: fpVar(8n), c: fpVar(8n), d: fpVar(8n) },
    timesPlus,
  ),
  fp_unpack_var: formula({ r: out(fpVar(1n)), a: bits(12, 381) }, first),
  fp_pack_var: operation({ r: out(belowP), a: fpVar(16n) }, first),
  fp2_mul_var: operation({ r: out(fp2Var(1n)), a: fp2Var(4n), b: fp2Var(4n) }, times),
  fp2_sqr_var: operation({ r: out(fp2Var(1n)), a: fp2Var(4n) }, squared),
  fp2_mul_add_var: operation(
    { r: out(fp2Var(1n)), a: fp2Var(4n), b: fp2Var(2n), c: fp2Var(4n), d: fp2Var(4n) },
    timesPlus,
  ),
};

// 2. The tower, against schoolbook products of polynomials in w, where w^6 = 1 + i.

const POWERS_OF_W = [0, 2, 4, 1, 3, 5]; // in the order of an fp12_var
const fp12 = struct(...Array(6).fill(fp2Var(1n)));
const line = struct(fp2Var(2n), fp2Var(1n), fp2Var(1n));

function product12(a, b, powersOfB = POWERS_OF_W) {
  const sums = POWERS_OF_W.map(() => [0n, 0n]);
  for (const [j, left] of POWERS_OF_W.entries()) {
    for (const [k, right] of powersOfB.entries()) {
      const [re, im] = product(a.slice(2 * j), b.slice(2 * k));
      const at = POWERS_OF_W.indexOf((left + right) % 6);
      sums[at] = plus(sums[at], left + right < 6 ? [re, im] : [F`${re} - ${im}`, F`${re} + ${im}`]);
    }
  }
  return { r: sums };
}

const tower = {
  fp12_mul_var: formula({ r: out(fp12), a: fp12, b: fp12 }, ({ a, b }) => product12(a, b)),
  fp12_sqr_var: formula({ r: out(fp12), a: fp12 }, ({ a }) => product12(a, a)),
  fp12_mul_line_var: formula({ r: out(fp12), a: fp12, b: line }, ({ a, b }) => product12(a, b, [0, 2, 3])),
};

// 3. Scalars.

const modN = claimsIn(N);
const belowNTimesWord = words(16, { below: n << 256n });
const scalars = {
  ...wordArithmetic,
  scalar_divide: modN.operation({ r: out(scalar), a: belowNTimesWord }, ({ a: [a] }) => ({
    r: N`${a} / ${2n ** 256n}`,
  })),
  scalar_reduce_wide: modN.operation({ r: out(scalar), a: belowNTimesWord }, first),
  scalar_mul_add: modN.inlined(
    { r: out(scalar), a: scalar, b: scalar, c: scalar },
    ({ a: [a], b: [b], c: [c] }) => ({
      r: N`${a} * ${b} + ${c}`,
    }),
  ),
  scalar_add: modN.inlined({ r: out(scalar), a: scalar, b: scalar }, ({ a: [a], b: [b] }) => ({
    r: N`${a} + ${b}`,
  })),
  scalar_sub: modN.inlined({ r: out(scalar), a: scalar, b: scalar }, ({ a: [a], b: [b] }) => ({
    r: N`${a} - ${b}`,
  })),
};

// 4. Points, against the affine law of y^2 = x^3 + b. That the z of a sum is not zero is Renes, Costello and Batina's theorem.

const [P, Q, minusP] = [
  [F`x1`, F`y1`],
  [F`x2`, F`y2`],
  [F`x1`, F`-y1`],
];

function along(slope, [x1, y1], [x2]) {
  const x = F`${slope}^2 - ${x1} - ${x2}`;
  return [x, F`${slope} * (${x1} - ${x}) - ${y1}`];
}
const chord = along(F`(y2 - y1) / (x2 - x1)`, P, Q);
const tangent = along(F`3 * x1^2 / (2 * y1)`, P, P);

function group(name, degree, b) {
  const [secret, open] = degree === 1 ? [fp, fpVar] : [fp2, fp2Var];
  const partsOf = (a) =>
    degree === 1 ? [a] : [F`(${a} + ${F.conjugate(a)}) / 2`, F`(${a} - ${F.conjugate(a)}) / (2 * i)`];
  const kept = (...values) => values.flatMap((value) => partsOf(F`${value} * ${R}`));
  const projective = ([x, y], z) => kept(F`${x} * ${z}`, F`${y} * ${z}`, z);
  const jacobian = ([x, y], z) => kept(F`${x} * ${z}^2`, F`${y} * ${z}^3`, z);
  const infinity = (y) => kept(0n, y, 0n);
  const zero = [P, Q]
    .map(([x, y]) => F`${y}^2 - ${x}^3 - ${b}`)
    .flatMap((one) => (degree === 1 ? [one] : [one, F.conjugate(one)]));
  const cases = (list) => ({ cases: () => list().map(([given, gives]) => ({ given, gives, zero })) });

  /** `second` writes the second point, with this z. */
  const sums = (second, z2) => {
    const [a, scale] = [projective(P, F`z`), F`(z * ${z2})^2`];
    const chordZ = F`(y1 + y2) * (y1 * y2 + 3 * ${b}) + 3 * x1 * x2 * (x1 * y2 + x2 * y1)`;
    return [
      [{ a, b: second(Q) }, { r: projective(chord, F`${scale} * ${chordZ}`) }],
      [{ a, b: second(P) }, { r: projective(tangent, F`${scale} * 8 * y1^3`) }],
      [{ a, b: second(minusP) }, { r: infinity(F`${scale} * (y1^4 - 9 * ${b}^2 + 18 * ${b} * x1^3)`) }],
      [{ a: infinity(F`t`), b: second(Q) }, { r: projective(Q, F`(t * ${z2})^2 * y2`) }],
    ];
  };

  function law(part, affineMagnitude, suffix) {
    const point = struct(part(1n), part(1n), part(1n));
    return {
      [`${name}_double${suffix}`]: formula(
        { r: out(point), a: point },
        cases(() => [
          [{ a: projective(P, F`z`) }, { r: projective(tangent, F`8 * y1^3 * z^4`) }],
          [{ a: infinity(F`t`) }, { r: infinity(F`t^4`) }],
        ]),
      ),
      [`${name}_add_affine${suffix}`]: formula(
        { r: out(point), a: point, b: struct(part(affineMagnitude), part(affineMagnitude)) },
        cases(() => sums((other) => kept(...other), 1n)),
      ),
    };
  }

  const [one, affine, point] = [1, 2, 3].map((count) => struct(...Array(count).fill(open(1n))));
  const points = {
    ...law(secret, 2n, ''),
    ...law(open, 1n, '_var'),
    [`${name}_add_var`]: formula(
      { r: out(point), a: point, b: point },
      cases(() => [
        ...sums((other) => projective(other, F`z2`), F`z2`),
        [{ a: projective(P, F`z`), b: infinity(F`t`) }, { r: projective(P, F`(t * z)^2 * y1`) }],
        [{ a: infinity(F`t`), b: infinity(F`u`) }, { r: infinity(F`(t * u)^2`) }],
      ]),
    ),
    [`${name}_jacobian_double_var`]: formula(
      { r: inOut(point) },
      cases(() => [[{ r: jacobian(P, F`z`) }, { r: jacobian(tangent, F`2 * y1 * z^4`) }]]),
    ),
    [`${name}_add_chord_var`]: formula(
      { r: inOut(affine), a: affine, inverse: one },
      cases(() => [
        [{ r: kept(...P), a: kept(...Q), inverse: kept(F`1 / (x2 - x1)`) }, { r: kept(...chord) }],
      ]),
    ),
  };

  const stored = opaque(192);
  const routines = {
    lookup: { r: out(struct(secret(2n), secret(2n))), table: any, signs: u256, column: any },
    table_multiply: { r: out(stored), k: u256, table: opaque(768 * degree) },
    to_affine_var: { r: out(affine), a: point },
    double_times_var: { r: inOut(point), count: any },
    times_z_var: { r: out(point), a: point },
    endomorphism_var: { r: out(point), a: point },
    map_var: { r: out(point), u: one },
    hash_var: { r: out(point), message: any, messageLength: any, tag: any, tagLength: any, count: any },
    comb_build_var: { r: any, a: point },
    flush_queue_var: {},
    fill_buckets_var: { position: any, window: any },
    sum_finish_var: { r: out(point) },
    sum_add_var: { a: affine, k: u256 },
    read_affine_var: { r: out(affine), encoded: any, check: any },
    write_var: { bytes: any, a: point, compressed: any },
    product_fits_var: { signature: point },
    batch_holds_var: { first: any, count: any },
  };
  const bounds = Object.fromEntries(
    Object.entries(routines).map(([routine, params]) => [`${name}_${routine}`, bounded(params)]),
  );
  return { points, bounds, affine, point };
}

const [g1, g2] = [group('g1', 1, 4n), group('g2', 2, F`4 + 4 * i`)];

// Bounds alone.

const bounds = {
  ...inversion(Array.from({ length: 13 }, (_, i) => BigInt(i + 1))),
  fp_invert: bounded({ r: out(fp(1n)), a: fp(1n) }),
  fp_invert_var: bounded({ r: out(fpVar(1n)), a: fpVar(1n) }),
  fp_from_numbers_var: bounded({ r: out(fpVar(1n)), a: opaque(48) }),
  fp_inverse_root_var: bounded({ r: out(fpVar(1n)), a: fpVar(1n) }),
  ...g1.bounds,
  ...g2.bounds,
  fp12_frobenius_var: bounded({ r: out(fp12), a: fp12 }),
  square_b_and_c_var: bounded({ r: inOut(fp12) }),
  cyclotomic_sqr_times_var: bounded({ r: inOut(fp12), count: any }),
  fp12_power_z_var: { ...bounded({ r: out(fp12), a: fp12 }), apart: true },
  miller_double_var: bounded({ line: out(line), t: inOut(g2.point), p: g1.affine }),
  miller_loop_var: bounded({}),
  final_exponentiation_var: bounded({}),
};

function jobs({ longSignatures: { getPublicKey, sign, verify } }) {
  const [secret, message] = [3, 5].map((step) => new Uint8Array(32).map((_, i) => step * i + 7));
  const [key, signature] = [getPublicKey(secret), sign(message, secret)];
  return { sign: () => sign(message, secret), verify: () => verify(signature, message, key) };
}

export default {
  headline: { entry: 'glasscurve/bls12-381', jobs, warmUps: 1 },
  claims: { fields, tower, scalars, points: { ...g1.points, ...g2.points }, bounds },
  unfollowed: new RegExp(
    `${WORDS_ONLY.source}|^(scalar_|term_scalar|u384_|stored_|xmd_|key_from|messages_differ|randomizer)`,
  ),
};
