// Runs every case once. A race throws if any contender's answer is wrong; no timing is asserted.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withoutCompiler } from '../../tests/support/needs.mjs';
import { measureSuite, suiteNames } from '../node/suites.mjs';

for (const name of suiteNames) {
  const skip = name === 'variants' && (await withoutCompiler());
  test(`suite ${name}: every contender is right, and every cell has a figure`, { skip }, async () => {
    const { title, method, rows } = await measureSuite(name, { effort: 'smoke' });
    assert.ok(title && method && rows.length > 0);
    for (const row of rows) {
      const figures = [...Object.values(row.cells), ...row.floors];
      assert.ok(
        figures.length > 0 && figures.every(({ value, unit }) => Number.isFinite(value) && unit),
        row.name,
      );
    }
  });
}
