import assert from 'node:assert/strict';
import { readOutsideText } from '../../support/outside-vectors.mjs';

/** The rows of one of BIP324's files of vectors, each as an object. */
export function rowsOf(name, count) {
  const lines = readOutsideText(`bip324/${name}_test_vectors.csv`).trim().split(/\r?\n/);
  const [columns, ...rows] = lines.map((line) => line.split(','));
  assert.equal(rows.length, count);
  return rows.map((row) => Object.fromEntries(columns.map((column, i) => [column, row[i]])));
}
