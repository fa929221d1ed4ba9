// Sets of points in which sums keep doubling and cancelling.
import assert from 'node:assert/strict';
import * as model from '../model.mjs';
import { pairs, within } from './values.mjs';

const { GLV_BASIS, LAMBDA, N, P, mod } = model;

/**
 * A subgroup of small prime order on another curve, y^2 = x^3 + b. Only the complete addition uses b, so all other
 * code of the core computes on such a curve unchanged. Gives at(k) = k * generator, and the `lambda` by which the
 * endomorphism multiplies.
 */
export function smallGroup(order) {
  // The curves have p + 1 - t points, for the six t with 4p = t^2 + 3v^2 (Ireland and Rosen, chapter 18).
  const t = P + 1n - N;
  const v = model.sqrt(mod((4n * P - t * t) / 3n));
  const size = [v, P - v]
    .filter((root) => t * t + 3n * root * root === 4n * P)
    .flatMap((root) => [t, (t + 3n * root) / 2n, (t - 3n * root) / 2n])
    .flatMap((trace) => [P + 1n - trace, P + 1n + trace])
    .find((count) => count % BigInt(order) === 0n);
  let cofactor = size;
  while (cofactor % BigInt(order) === 0n) cofactor /= BigInt(order);

  // Every pair (1, y) lies on some such curve.
  for (let y = 2n; ; y++) {
    const step = (sum, bit) => model.add(model.double(sum), bit === '1' ? { x: 1n, y } : null);
    const generator = [...cofactor.toString(2)].reduce(step, null);
    const list = [null];
    while (list.length <= order) list.push(model.add(list.at(-1), generator));
    if (generator === null || list.pop() !== null) continue;
    const image = model.endomorphism(generator);
    const lambda = list.findIndex((a) => a?.x === image.x && a.y === image.y);
    assert.ok(lambda > 1);
    return { order, list, lambda: BigInt(lambda), at: (k) => list[Number(mod(BigInt(k), BigInt(order)))] };
  }
}

/** Each k = a + b * lambda with a and b within `limit`, as { k, product: k * base }. */
export function smallScalars(base, limit) {
  const multiples = within(limit).map((n) => ({ n: BigInt(n), point: model.multiply(base, BigInt(n)) }));
  return pairs(multiples).map(([a, b]) => ({
    k: mod(a.n + b.n * LAMBDA, N),
    product: model.add(a.point, model.endomorphism(b.point)),
  }));
}

/** The scalars that can split into halves whose products are equal: k1 = k2 * lambda, so (k1, -k2) is in the lattice. */
export const scalarsWithEqualHalves = pairs(within(2)).map(([i, j]) =>
  mod(2n * (BigInt(i) * GLV_BASIS[0][0] + BigInt(j) * GLV_BASIS[1][0]), N),
);
