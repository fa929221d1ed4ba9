// Holds the sizes in docs/api.md to the package. tests/docs checks what every page has in common.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { encodePoint, G } from '../model.mjs';
import { lib } from './library.mjs';

const page = readFileSync(new URL('../../../docs/api.md', import.meta.url), 'utf8');

test('the table of windows gives the true sizes', () => {
  const row = (title) =>
    page
      .match(new RegExp(`^\\| ${title} +\\|(.*)\\|$`, 'm'))[1]
      .split('|')
      .map(Number);
  const [windows, sizes] = [row('Window'), row('KiB')];
  for (let window = 4; window <= 12; window++) {
    const { tableBytes } = lib.precompute(encodePoint(G), { window });
    assert.equal(sizes[windows.indexOf(window)], tableBytes / 1024);
  }
});
