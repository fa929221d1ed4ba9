// The two entries, as an application bundles them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { root } from '../../support/install.mjs';

const bundled = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: root },
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    logLevel: 'error',
  }).outputFiles[0].text;

test('the whole entry bundles to at most 80 KB gzipped', (t) => {
  const { length } = gzipSync(bundled("export * from 'glasscurve/wallet'"));
  t.diagnostic(`${length} bytes gzipped`);
  assert.ok(length <= 80_000);
});

test('only these entries hold the word list, and its licence ships beside them', () => {
  const hasWords = (entry) => bundled(`export * from '${entry}'`).includes('abandon');
  assert.deepEqual(['glasscurve/wallet', 'glasscurve/wallet/slim', 'glasscurve/keys'].map(hasWords), [
    true,
    true,
    false,
  ]);
  assert.match(readFileSync(`${root}/dist/wallet.LICENSE.txt`, 'utf8'), /@scure\/bip39.+MIT/s);
});
