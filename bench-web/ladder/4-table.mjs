// For a point that never changes: row i holds 1·16^i·P to 15·16^i·P, so k·P is one entry for each hex digit of k.
import { add } from './1-affine.mjs';
import { addMixed, toAffine } from './2-jacobian.mjs';

export function buildTable(point) {
  const rows = [];
  for (let unit = point; rows.length < 64; ) {
    const row = [null, unit];
    while (row.length <= 16) row.push(add(row.at(-1), unit));
    unit = row.pop();
    rows.push(row);
  }
  return rows;
}

export function multiply(table, k) {
  let sum = null;
  for (const [i, row] of table.entries()) {
    const entry = row[Number((k >> BigInt(4 * i)) & 15n)];
    if (entry) sum = addMixed(sum, entry);
  }
  return toAffine(sum);
}
