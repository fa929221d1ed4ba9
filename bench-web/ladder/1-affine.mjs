// A point is { x, y }, and null is the point at infinity. Every step pays for an inversion.
import { invert, mod } from './field.mjs';

/** The line through a and b meets the curve once more. The sum is that point's mirror image. */
export function add(a, b) {
  if (!a || !b) return a ?? b;
  if (a.x === b.x && a.y !== b.y) return null;
  const slope = a.x === b.x ? mod(3n * a.x * a.x * invert(2n * a.y)) : mod((b.y - a.y) * invert(b.x - a.x));
  const x = mod(slope * slope - a.x - b.x);
  return { x, y: mod(slope * (a.x - x) - a.y) };
}

export function multiply(point, k) {
  let sum = null;
  for (const bit of k.toString(2)) {
    sum = add(sum, sum);
    if (bit === '1') sum = add(sum, point);
  }
  return sum;
}
