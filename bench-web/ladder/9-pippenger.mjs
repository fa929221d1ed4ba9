// Two ways to find k1·P1 + k2·P2 + …
import { add, addMixed, double, toAffine } from './2-jacobian.mjs';
import { oddMultiples, sumTerms } from './5-wnaf.mjs';
import { splitTerms } from './6-endomorphism.mjs';

/** Strauss: a table for each point, and one chain of doublings for all. */
export const strauss = (points, scalars) =>
  toAffine(sumTerms(points.flatMap((point, i) => splitTerms(oddMultiples(point), scalars[i]))));

/** Pippenger: no tables. For each digit position, every point goes into the bucket of its digit. */
export function pippenger(points, scalars) {
  const width = Math.max(1, Math.round(Math.log2(points.length)) - 3);
  let sum = null;
  for (let position = Math.ceil(256 / width) - 1; position >= 0; position--) {
    for (let i = 0; i < width; i++) sum = double(sum);

    const buckets = new Array(2 ** width).fill(null);
    const shift = BigInt(position * width);
    for (const [i, point] of points.entries()) {
      const digit = Number(BigInt.asUintN(width, scalars[i] >> shift));
      if (digit) buckets[digit] = addMixed(buckets[digit], point);
    }

    // Bucket d must count d times. It does, by staying in a running total that is added at d, d - 1, … 1.
    let running = null;
    for (let digit = buckets.length - 1; digit > 0; digit--) {
      running = add(running, buckets[digit]);
      sum = add(sum, running);
    }
  }
  return toAffine(sum);
}
