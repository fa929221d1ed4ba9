// What `make prove` proves of wasm/secp256k1.wasm. CONTRIBUTING.md explains how to read it.
import * as claim from '../checkers/prove/claims.mjs';
import { inversion, WORDS_ONLY, wordArithmetic } from '../checkers/prove/common.mjs';

const { any, arithmeticModulo, array, bits, bool, byLane, claimsIn, element, flag, inOut, multipleOf } =
  claim;
const { oneOf, opaque, out, pointer, SAME, struct, words, Z } = claim;

const p = 2n ** 256n - 2n ** 32n - 977n;
const n = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;
const beta = 0x7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501een;
const [F, N] = [arithmeticModulo(p), arithmeticModulo(n)];
const { operation, formula, inlined, bounded } = claimsIn(F);

// The curve y^2 = x^3 + 7, and its affine law.

const [P, Q, minusP] = [
  [F`x1`, F`y1`],
  [F`x2`, F`y2`],
  [F`x1`, F`-y1`],
];
const onCurve = [P, Q].map(([x, y]) => F`${y}^2 - ${x}^3 - 7`);

function along(slope, [x1, y1], [x2]) {
  const x = F`${slope}^2 - ${x1} - ${x2}`;
  return [x, F`${slope} * (${x1} - ${x}) - ${y1}`];
}
const sum = (A, B) => along(F`(${B[1]} - ${A[1]}) / (${B[0]} - ${A[0]})`, A, B);
const twice = (A) => along(F`3 * ${A[0]}^2 / (2 * ${A[1]})`, A, A);

const onZ = ([x, y], z) => [F`${x} * ${z}^2`, F`${y} * ${z}^3`];
const jacobian = (A, z) => [...onZ(A, z), z];
const homogeneous = ([x, y], z) => [F`${x} * ${z}`, F`${y} * ${z}`, z];
// No point has y = 0, as the curve's order is odd. Points with the names x1 and x2 differ in x.
const nonzero = [F`z`, F`z2`, F`y1`, F`x2 - x1`];

// The limbs. See the two limbs.h for ranges and magnitudes.

const unit = (i) => (i < 8 ? 2n ** 29n : 2n ** 24n);
const range = (x, y) => (i) => [x * unit(i) - unit(i) / 100n, y * unit(i) + unit(i) / 100n];
const fe = element({ limbs: 9, bits: 29, bytes: 4, lanes: 2, spare: 1, shared: range(-1n, 1n) });
const product = fe((i) => (i < 8 ? [0n, unit(i) - 1n] : [-(2n ** 16n), unit(i) + 2n ** 16n]));
const reduced = fe((i) => [-(2n ** 16n), unit(i) + 2n ** 16n]);
const negatable = fe((i) => [-unit(i) - 2n ** 16n, unit(i) + 2n ** 16n]);
const [fe1, fe3] = [fe(range(-1n, 1n)), fe(range(-3n, 3n))];

const limit = (i) =>
  [2n ** 52n + 2n ** 46n, 2n ** 52n + 1024n, 2n ** 48n + 1024n][i === 0 ? 0 : i < 4 ? 1 : 2];
const magnitude = (m) => (i) => [-m * limit(i), m * limit(i)];
const feVar = element({ limbs: 5, bits: 52, bytes: 8, shared: magnitude(1n) });
const [var1, var2, var3, var5, var16, var32] = [1n, 2n, 3n, 5n, 16n, 32n].map((m) => feVar(magnitude(m)));
const productVar = feVar((i) => [-limit(i), limit(i) - (i === 0 ? 7n : 0n)]); // with room for the curve's 7

const [u256, belowP, scalar] = [words(8), words(8, { below: p }), words(8, { below: n })];
const both = (...values) => values.map((value) => [value, value]);
const sides = (left, right) => left.map((value, k) => [value, right[k]]);

// 1. Fields. An `fe` holds two numbers, and an `fe_var` one.

const times = ({ a, b }) => ({ r: byLane((x, y) => F`${x} * ${y}`, a, b) });
const scaled = ({ a, factor }) => ({ r: byLane((x) => F`${x} * ${factor}`, a) });
const plusProducts = ({ a: [a], b: [b], c: [c], d: [d] }) => F`${a} * ${b} + ${c} * ${d}`;
const first = ({ a: [a] }) => ({ r: a });

const testsFirst = ({ a: [a] }, { isZero }) => ({ result: isZero(a) ? 1n : 0n });

/** Limbs that stand for zero sum to a multiple of p, which the top one tells to within 1. */
function zeroOrNot(_, __, { a }) {
  const { lo, hi } = a.numbers[0].limbs[4];
  const [fewest, most] = [-((4096n - lo) >> 48n), (hi + 4096n) >> 48n];
  const multiples = Array.from({ length: Number(most - fewest) + 1 }, (_, k) => (fewest + BigInt(k)) * p);
  const zeros = multiples.map((multiple) => ({
    given: { a: claim.exactly(multiple) },
    gives: { result: 1n },
  }));
  return [...zeros, { given: { a: F`z` }, gives: { result: 0n }, nonzero }];
}

const fields = {
  fe_mul: operation({ r: out(product), a: fe1, b: fe(range(-1n, 2n)) }, times),
  fe_mul_multiple: operation({ r: out(product), a: fe1, b: multipleOf('a', fe3) }, times),
  fe_mul_add_mul: operation({ r: out(reduced), a: fe(range(0n, 2n)), b: fe1, c: fe1, d: fe1 }, (v) => ({
    r: both(plusProducts(v)),
  })),
  fe_scale: operation({ r: out(product), a: fe3, factor: oneOf(1n, 21n) }, scaled),
  fe_negate_if: inlined({ r: inOut(fe3), negate: flag }, ({ r, negate }) =>
    scaled({ a: r, factor: 1n - 2n * negate }),
  ),
  fe_from_two_u256: formula({ r: out(product), a: bits(8), b: bits(8) }, ({ a, b }) => ({ r: [a, b] })),
  fe_to_u256: operation({ r: out(belowP), a: fe3 }, first),
  u256_from_bytes: claimsIn(Z).inlined(
    { r: out(u256), a: words(32, { bytes: 1, isBigEndian: true }) },
    first,
  ),

  fe_mul_var: operation({ r: out(productVar), a: var5, b: feVar(magnitude(6n)) }, times),
  fe_sqr_var: operation({ r: out(var1), a: var5 }, ({ a }) => times({ a, b: a })),
  fe_sqr_add_var: operation({ r: out(var1), a: var5, b: var16 }, (v) => ({ r: F`${v.a[0]}^2 + ${v.b[0]}` })),
  fe_mul_add_var: operation({ r: out(var1), a: var5, b: var5, c: var16 }, (v) => ({
    r: plusProducts({ ...v, d: [1n] }),
  })),
  fe_mul_add_mul_var: operation({ r: out(var1), a: var5, b: var3, c: var5, d: var3 }, (v) => ({
    r: plusProducts(v),
  })),
  fe_negate_var: inlined({ r: out(var32), a: var32 }, ({ a }) => scaled({ a, factor: -1n })),
  fe_load_var: formula({ r: out(var1), a: bits(8) }, first),
  affine_from_stored_var: formula({ r: out(struct(var1, var1)), a: struct(bits(8), bits(8)) }, ({ a }) => ({
    r: a,
  })),
  fe_to_u256_var: operation({ r: out(belowP), a: var32 }, first),
  fe_is_zero_var: operation({ a: var32 }, { gives: testsFirst, cases: zeroOrNot }),
  powers_step_var: [1n, 2n].map((count) => {
    const list = struct(...Array(Number(count)).fill(var1));
    return formula({ r: out(list), a: list, times: oneOf(1n), b: list, count: oneOf(count) }, (v) => ({
      r: byLane((a, b) => F`${a}^${2n ** v.times} * ${b}`, v.a, v.b),
    }));
  }),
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

// 3. Points. Each case gives the result's z too, so that one can see that it is not zero.

const point = struct(reduced, fe1, reduced);
const [twinAffine, twinJacobian] = [struct(product, negatable), struct(reduced, reduced, reduced)];
const [packed, chordSum] = [struct(fe1, fe1), struct(fe1, fe1, reduced)];
const [affineVar, jacobianVar] = [struct(var1, var1), struct(var1, var1, var1, bool)];
const cozEntry = struct(affineVar, var2);
const addition = struct(pointer(affineVar), pointer(affineVar), var3, var2);

/** A formula with these cases, each [what it is given, what it gives]. */
function law(params, ...list) {
  return formula(params, { cases: () => list.map(([given, gives]) => ({ given, gives, nonzero })) });
}

const named = (k) => [F.variable(`x${k}`), F.variable(`y${k}`)];
const [R, S, z, z2] = [named(3), named(4), F`z`, F`z2`];
const [sumPQ, twiceP] = [sum(P, Q), twice(P)];
const [zOfSum, zOfTwice] = [F`z^3 * (x2 - x1)`, F`2 * y1 * z^4`];
const finite = (A, w) => [...jacobian(A, w), 0n];
const infinity = [undefined, undefined, undefined, 1n];
const chordSumOf = (A, w) => [jacobian(A, w), undefined, F`${w}^2`, F`${w}^3`];

/** The z of the complete addition. That it is zero only for opposite points is the theorem of its paper. */
const completeZ = ([x1, y1], [x2, y2]) =>
  F`((${y1} + ${y2}) * (${y1} * ${y2} + 21) + 3 * ${x1} * ${x2} * (${x1} * ${y2} + ${x2} * ${y1})) * (z * z2)^2`;
const completeCases = [
  [homogeneous(P, z), homogeneous(Q, z2), homogeneous(sumPQ, completeZ(P, Q))],
  [homogeneous(P, z), homogeneous(P, z2), homogeneous(twiceP, completeZ(P, P))],
  [homogeneous(P, z), homogeneous(minusP, z2), [0n, F`(y1^4 + 126 * y1^2 - 1323) * (z * z2)^2`, 0n]],
  [[0n, z, 0n], homogeneous(Q, z2), homogeneous(Q, F`y2 * (z * z2)^2`)],
  [homogeneous(P, z), [0n, z2, 0n], homogeneous(P, F`y1 * (z * z2)^2`)],
  [
    [0n, z, 0n],
    [0n, z2, 0n],
    [0n, F`(z * z2)^2`, 0n],
  ],
].map(([a, b, r]) => ({ given: { a: both(...a), b: both(...b) }, gives: { r: both(...r) }, zero: onCurve }));

/** Five doublings. Each multiplies z by 2y. */
function timesThirtyTwo() {
  let [x, y, w] = [...P, z];
  for (let i = 0; i < 5; i++) [x, y, w] = [...onZ(twice([x, y]), F`2 * ${y}`), F`2 * ${y} * ${w}`];
  const given = { r: [P, z], spare: [F`a`, F`b`], factor: [F`c`, F`d`] };
  return [{ given, gives: { r: [x, y, w], spare: [F`a`, F`b * d`] } }];
}

/** Each of up to three additions in a batch may be along a chord or a tangent, or give infinity. */
function batches() {
  const kinds = (k) => {
    const [A, B] = [named(`a${k}`), named(`b${k}`)];
    const job = (addend, result) => ({
      given: [undefined, A, undefined, addend, undefined, undefined],
      gives: [result ? SAME : 0n, result ?? A, SAME, addend, undefined, undefined],
      nonzero: [A[1], F`${B[0]} - ${A[0]}`],
    });
    return [job(B, sum(A, B)), job(A, twice(A)), job([A[0], F`-${A[1]}`])];
  };
  const longer = (lists, k) => lists.flatMap((list) => kinds(k).map((job) => [...list, job]));
  return [[0], [0, 1], [0, 1, 2]]
    .flatMap((places) => places.reduce(longer, [[]]))
    .map((jobs) => ({
      given: { jobs: jobs.map(({ given }) => given), count: BigInt(jobs.length) },
      gives: { jobs: jobs.map(({ gives }) => gives) },
      nonzero: jobs.flatMap((job) => job.nonzero),
    }));
}

const [bothX, bothY, bothZ] = sides(jacobian(P, z), jacobian(Q, z2));

const points = {
  point_add: formula({ r: out(point), a: point, b: point }, { cases: () => completeCases }),
  point_from_jacobian: {
    ...law({ r: out(point), x: fe1, y: fe1, z: fe1 }, [
      { x: bothX, y: bothY, z: bothZ },
      { r: sides(homogeneous(P, F`z^3`), homogeneous(Q, F`z2^3`)) },
    ]),
    standsIn: false, // one caller passes the result's own coordinates
  },
  apply_endomorphism: formula({ r: inOut(fe1, product) }, ({ r }) => scaled({ a: r, factor: beta })),
  twin_add: law({ r: inOut(twinJacobian), a: twinAffine }, [
    { r: sides(jacobian(P, z), jacobian(R, z2)), a: sides(Q, S) },
    { r: sides(jacobian(sumPQ, zOfSum), jacobian(sum(R, S), F`z2^3 * (x4 - x3)`)) },
  ]),
  tangent_double: law({ r: out(fe1), a: fe1 }, [{ a: onZ(P, z) }, { r: onZ(twiceP, zOfTwice) }]),
  jacobian_times_32: formula(
    { r: inOut(packed), spare: inOut(product), factor: reduced },
    { cases: timesThirtyTwo },
  ),
  chord_add_sides: law({ r: out(chordSum), a: inOut(twinAffine) }, [
    { a: sides(P, Q) },
    { r: chordSumOf(sumPQ, F`x2 - x1`), a: sides(P, Q) },
  ]),
  jacobian_add: law({ r: inOut(packed), a: chordSum }, [
    { r: jacobian(P, z), a: chordSumOf(Q, z2) },
    { r: jacobian(sumPQ, F`${zOfSum} * z2^3`) },
  ]),

  curve_right_side_var: { ...law({ r: out(var1), x: var1 }, [{ x: F`x` }, { r: F`x^3 + 7` }]), apart: true },
  rescale_var: law({ x: inOut(var1), y: inOut(var1), factor: var2 }, [
    { x: F`x`, y: F`y`, factor: z },
    { x: F`x * z^2`, y: F`y * z^3` },
  ]),
  endomorphism_var: formula({ r: out(var1), a: var1 }, ({ a }) => scaled({ a, factor: beta })),
  jacobian_double_var: law(
    { r: inOut(jacobianVar) },
    [{ r: finite(P, z) }, { r: finite(twiceP, zOfTwice) }],
    [{ r: infinity }, { r: infinity }],
  ),
  jacobian_add_affine_var: law(
    { r: inOut(jacobianVar), a: affineVar },
    [{ r: finite(P, z), a: Q }, { r: finite(sumPQ, zOfSum) }],
    [{ r: finite(P, z), a: P }, { r: finite(twiceP, zOfTwice) }],
    [{ r: finite(P, z), a: minusP }, { r: infinity }],
    [{ r: infinity, a: Q }, { r: finite(Q, 1n) }],
  ),
  jacobian_add_var: law(
    { r: inOut(jacobianVar), a: jacobianVar },
    [{ r: finite(P, z), a: finite(Q, z2) }, { r: finite(sumPQ, F`${zOfSum} * z2^3`) }],
    [{ r: finite(P, z), a: finite(P, z2) }, { r: finite(twiceP, F`${zOfTwice} * z2^4`) }],
    [{ r: finite(P, z), a: finite(minusP, z2) }, { r: infinity }],
    [{ r: infinity, a: finite(Q, z2) }, { r: finite(Q, z2) }],
    [{ r: finite(P, z), a: infinity }, { r: finite(P, z) }],
    [{ r: infinity, a: infinity }, { r: infinity }],
  ),
  coz_double_var: law({ r: out(affineVar), a: inOut(struct(affineVar, opaque(40)), cozEntry) }, [
    { a: onZ(P, z) },
    { r: onZ(twiceP, zOfTwice), a: [onZ(P, zOfTwice), F`${zOfTwice} / z`] },
  ]),
  coz_add_var: law({ r: out(cozEntry), a: inOut(affineVar), b: affineVar }, [
    { a: onZ(P, z), b: onZ(Q, z) },
    { r: [onZ(sumPQ, zOfSum), F`${zOfSum} / z`], a: onZ(P, zOfSum) },
  ]),
  affine_add_many_var: formula(
    { jobs: array(addition, 'addition.slope', 'addition.run'), count: any },
    { cases: batches },
  ),
};

// Bounds alone. The values of inversions and of tests for zero are taken on trust.

const table = words(2);
const bounds = {
  ...inversion([1n, 2n, 3n, 4n, 5n, 6n, 7n, 8n, 9n]),
  fe_invert: bounded({ r: out(product), a: fe3 }, ({ a: [a] }, { inverse }) => ({ r: both(inverse(a)) })),
  fe_invert_var: bounded({ r: out(var1), a: var32 }, ({ a: [a] }, { inverse }) => ({ r: inverse(a) })),
  fe_is_zero: bounded({ a: fe3 }, testsFirst),
  fe_is_zero_slowly_var: bounded({ a: var32 }, testsFirst),
  row_lookup: bounded({ r: out(twinAffine), entries: opaque(64), k: opaque(64), window: any, row: any }),
  points_to_stored: bounded({ r: any, a: any, count: any }),
  table_multiply: bounded({ r: out(point), k: u256, p: table }),
  base_multiply: bounded({ r: out(point), k: u256, g: any }),
  multiples_multiply: bounded({ r: out(point), k: u256, p: opaque(1056) }),
  point_multiply: bounded({ r: out(point), k: u256, a: struct(fe1, fe1, fe1) }),
  table_build_var: bounded({ entries: any, p: any, window: any }),
  table_multiply_add_var: bounded({ r: inOut(jacobianVar), k: u256, p: table }),
  strauss_sum_var: bounded({
    r: out(jacobianVar),
    terms: any,
    count: any,
    state: any,
    multiple: array(cozEntry, 'coz_entry.ratio'),
  }),
  pippenger_sum_var: bounded({ r: out(jacobianVar), terms: any, count: any, state: any }),
  batch_judge_var: bounded({ workspace: any, entries: any, count: any, sum: any }),
  decompress_many_var: bounded({ points: claim.anyWords, count: any }),
};

export const curve = { F, N, sum, twice, sides };
export const types = { fe, range, product, reduced, twinAffine, scalar };

function jobs({ getPublicKey, sign, verify, recoverPublicKey, getSharedSecret, schnorr }) {
  const [secret, message] = [3, 5].map((step) => new Uint8Array(32).map((_, i) => step * i + 7));
  const [key, signature, xOnly] = [getPublicKey(secret), sign(message, secret), schnorr.getPublicKey(secret)];
  const [recoverable, bip340] = [
    sign(message, secret, { format: 'recovered' }),
    schnorr.sign(message, secret),
  ];
  return {
    'public key': () => getPublicKey(secret),
    sign: () => sign(message, secret),
    verify: () => verify(signature, message, key),
    recover: () => recoverPublicKey(recoverable, message),
    ECDH: () => getSharedSecret(secret, key),
    'Schnorr sign': () => schnorr.sign(message, secret),
    'Schnorr verify': () => schnorr.verify(bip340, message, xOnly),
  };
}

export default {
  headline: { entry: 'glasscurve', jobs },
  claims: { fields, scalars, points, bounds },
  unfollowed: new RegExp(`${WORDS_ONLY.source}|^(scalar_|reduce_)`),
};
