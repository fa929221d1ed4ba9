// Two points with the same Z add in 7 multiplications instead of 16 (Meloni's ZADDU). And a table whose entries all
// share one Z can be used as if it were affine, if that Z is multiplied into the result at the end.
import { addMixed, double, fromAffine, scale, toAffine } from './2-jacobian.mjs';
import { sumTerms, TABLE_SIZE } from './5-wnaf.mjs';
import { splitTerms } from './6-endomorphism.mjs';
import { mod } from './field.mjs';

/** For a and b on one Z: a + b, and a again, both on a new Z that is `zRatio` times the old. Needs a ≠ ±b. */
function addCoZ(a, b) {
  const dx = b.X - a.X;
  const dy = b.Y - a.Y;
  const dx2 = mod(dx * dx);
  const left = mod(a.X * dx2);
  const right = mod(b.X * dx2);
  const movedY = mod(a.Y * (right - left));
  const X = mod(dy * dy - left - right);
  return { sum: { X, Y: mod(dy * (left - X) - movedY), zRatio: dx }, moved: { X: left, Y: movedY } };
}

/** P, 3P, … 15P, and the one Z that they share. */
export function oddMultiples(point) {
  let twice = double(fromAffine(point));
  const firstZ = twice.Z;
  const { x, y } = scale(fromAffine(point), firstZ);
  const table = [{ X: x, Y: y, zRatio: firstZ }];
  while (table.length < TABLE_SIZE) {
    const { sum, moved } = addCoZ(twice, table.at(-1));
    table.push(sum);
    twice = moved;
  }
  // Walk back, bringing each entry to the last one's Z. The product of all the ratios is that Z.
  let Z = 1n;
  for (let i = TABLE_SIZE - 1; i >= 0; i--) {
    const { zRatio } = table[i];
    const scaled = scale(table[i], Z);
    table[i] = { X: scaled.x, Y: scaled.y };
    Z = mod(Z * zRatio);
  }
  return { table, Z };
}

export function multiply(point, k) {
  const { table, Z } = oddMultiples(point);
  const sum = sumTerms(splitTerms(table, k), (a, { X, Y }) => addMixed(a, { x: X, y: Y }));
  return toAffine(sum && { ...sum, Z: mod(sum.Z * Z) });
}
