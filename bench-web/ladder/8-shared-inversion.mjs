// Montgomery's trick: invert the product of all the values, then peel them off, at three multiplications each.
import { scale } from './2-jacobian.mjs';
import { invert, mod } from './field.mjs';

export function invertAll(values) {
  const productBefore = [1n];
  for (const value of values) productBefore.push(mod(productBefore.at(-1) * value));
  let inverse = invert(productBefore.pop());
  const inverses = [];
  for (let i = values.length - 1; i >= 0; i--) {
    inverses[i] = mod(inverse * productBefore[i]);
    inverse = mod(inverse * values[i]);
  }
  return inverses;
}

export const allToAffine = (points) => invertAll(points.map(({ Z }) => Z)).map((s, i) => scale(points[i], s));
