// Adds at every bit, and keeps the result or not. This hides the count of ones from a stopwatch, but it is not
// constant time: the bit still picks an address, leading zeros are skipped, and bigint has timings of its own.
import { addMixed, double, toAffine } from './2-jacobian.mjs';

export function multiply(point, k) {
  let sum = null;
  for (const bit of k.toString(2)) {
    const doubled = double(sum);
    sum = [doubled, addMixed(doubled, point)][Number(bit)];
  }
  return toAffine(sum);
}
