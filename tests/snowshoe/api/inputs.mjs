// Inputs for the tests of Snowshoe: the cases at the edges, and random ones.
import { mod } from '../../secp256k1/model.mjs';
import { concat, flipBit } from '../../support/bytes.mjs';
import * as model from '../model.mjs';

const { add, encodePoint, endomorphism, G, LAMBDA, multiply, negate, ORDER_2, P, Q, writeNumber } = model;

// q = A² + B²
export const A = 2n ** 126n - 1n;
export const B = 0x62d2cf00a287a526n;

const fromHalves = (k1, k2) => mod(k1 + k2 * LAMBDA, Q);
const withNegatives = (list) => [...new Set(list.flatMap((k) => [k, Q - k]))];

/** Scalars whose shortest split has k1 = 0, which the original library gets wrong, and then k2 = 0. */
export const zeroHalfScalars = withNegatives([
  ...[1n, 2n, 3n, B, 2n ** 124n, A / 2n].flatMap((n) => [fromHalves(0n, n), fromHalves(n, 0n)]),
  A,
]);

/** Those, and scalars on the borders of the split's rounding, where the halves are largest. */
export const edgeScalars = withNegatives([
  ...zeroHalfScalars,
  ...[(A - B) / 2n, (A + B) / 2n, A - B / 2n, A + B / 2n].flatMap((k1) =>
    [(A - B) / 2n, (A + B) / 2n].flatMap((k2) => [fromHalves(k1, k2), fromHalves(k1, -k2)]),
  ),
  2n ** 251n - 1n,
  2n ** 251n,
  Q / 2n,
  Q / 4n,
]);

export const badScalars = [0n, Q, Q + 1n, 2n ** 252n, 2n ** 255n + 1n, 2n ** 256n - 1n].map((k) =>
  writeNumber(k),
);

export const fromParts = (...parts) => concat(...parts.map((part) => writeNumber(part, 16)));

export const identity = fromParts(0n, 0n, 1n, 0n);

export const badPoints = [
  identity,
  fromParts(0n, 0n, P - 1n, 0n),
  fromParts(0n, 0n, 0n, 0n),
  new Uint8Array(64).fill(255),
  // G, with a zero part written as p, with a part plus p, with each top bit set, and off the curve.
  concat(fromParts(15n, P), encodePoint(G).subarray(32)),
  concat(fromParts(15n + P, 0n), encodePoint(G).subarray(32)),
  ...[127, 255, 383, 511, 0, 128, 256, 384].map((bit) => flipBit(encodePoint(G), bit)),
];

/** The keys that Elligator reads as zero. */
export const badKeys = [0n, 2n ** 64n, 2n ** 192n, 2n ** 256n - 1n].map((key) => writeNumber(key));

/** The three points of order 2q that have the same multiple by 4 as `point`. */
export const cosetsOf = (point) => ORDER_2.map((torsion) => add(point, torsion));

/** Points that differ from ±P or ±ψ(P) by a point of order 2, or not at all. Some break the addition law. */
export const relativesOf = (point) =>
  [point, endomorphism(point)].flatMap((a) => [a, negate(a)]).flatMap((a) => [a, ...cosetsOf(a)]);

export const randomScalar = (random) =>
  writeNumber(random.int(8) ? random.edgyNonZero(Q) : random.pick(edgeScalars));

/** A point of order q. */
export const randomMultiple = (random) => multiply(randomPoint(random), 4n);

/** A valid point, usually of order 2q, whose y tends to provoke rare carries. */
export function randomPoint(random) {
  return model.pointWithY([random.edgy(P), random.edgy(P)], random.bool()) ?? randomPoint(random);
}
