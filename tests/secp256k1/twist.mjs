// An x that belongs to no point of the curve belongs to a point of its twist. Code that skips the square root, or
// does not check it, ends up computing there. Unlike the curve, the twist has points of small order.
//
// The twist is y^2 = x^3 - 7, with x negated. The model's addition never uses the 7, so it works there too.
import * as model from './model.mjs';

const { N, P, mod } = model;

const ORDER = 2n * P + 2n - N;

/** The point of the twist that stands for `x`, if the curve has none. */
export function twistPointWithX(x) {
  const y = model.sqrt(mod(-(x ** 3n) - 7n));
  return y === undefined ? undefined : { x: mod(-x), y };
}

/** The x that a point of the twist stands for. */
export const xOfTwistPoint = (a) => mod(-a.x);

/** k·a, for any k. The model's multiplication would reduce k modulo the order of the curve. */
export function multiplyOnTwist(a, k) {
  if (k < 0n) return model.negate(multiplyOnTwist(a, -k));
  let sum = null;
  for (const bit of k.toString(2)) sum = model.add(model.double(sum), bit === '1' ? a : null);
  return sum;
}

export function randomOffCurveX(random) {
  for (;;) {
    const x = random.edgy(P);
    if (twistPointWithX(x)) return x;
  }
}

/** The x of points of order 3, 13, 39, 3319 and 22639, whose tables of multiples can run into infinity. */
export function smallOrderXs(random) {
  // The order is 3^2 * 13^2 * 3319 * 22639 * a large prime.
  const smallPart = 9n * 169n * 3319n * 22639n;
  const xs = new Set([0n]);
  for (let i = 0; i < 3; i++) {
    const small = multiplyOnTwist(twistPointWithX(randomOffCurveX(random)), ORDER / smallPart);
    if (multiplyOnTwist(small, smallPart) !== null) throw new Error('the order of the twist is wrong');
    for (const part of [9n, 169n, 9n * 169n, 3319n, 22639n]) {
      const point = multiplyOnTwist(small, smallPart / part);
      for (const k of [1n, 3n, 13n]) {
        const multiple = part % k === 0n && multiplyOnTwist(point, k);
        if (multiple) xs.add(xOfTwistPoint(multiple));
      }
    }
  }
  return [...xs];
}
