// The rewriting of a source, on small packages that have the name of a real one.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { rollup } from '../../../dist/esm/entries/plugin.node.js';
import { temporaryFolder } from '../../support/install.mjs';
import { write } from './fixtures/project.mjs';

const folder = temporaryFolder();
const manifestOf = (version) => JSON.stringify({ name: '@noble/curves', version });

function rewritten(source, { manifest = manifestOf('2.0.1'), query = '' } = {}) {
  write(folder, { 'package.json': manifest });
  return rollup().transform.handler(source, join(folder, 'secp256k1.js') + query)?.code;
}

const declared = 'export const secp256k1 = 1;';
const isWrapped = (code) => code.includes('substitute/wrappers/');

test('a listed export is replaced in either form, and no code moves', () => {
  const source =
    'export const secp256k1 = 1;\nexport const secp256k1_other = 2;\nexport { a, schnorr, b as c };';
  const code = rewritten(source);
  assert.ok(
    code.startsWith(
      '       const secp256k1 = 1;\nexport const secp256k1_other = 2;\nexport { a,          b as c };\n',
    ),
  );
  assert.match(code, /export \{ \S+ as secp256k1, \S+ as schnorr \};/);
});

test('a source of another shape stays as it is, and the report says so', () => {
  for (const source of ['const a=1;export{a as secp256k1};', "export { secp256k1 } from './other.js';", '']) {
    const code = rewritten(source);
    assert.ok(
      code.startsWith(`${source}\n`) && !isWrapped(code) && code.includes('unexpected source'),
      source,
    );
  }
});

test('a source is rewritten once, and not for a query such as ?raw', () => {
  assert.equal(rewritten(rewritten(declared)), undefined);
  assert.equal(rewritten(declared, { query: '?raw' }), undefined);
  assert.ok(isWrapped(rewritten(declared, { query: '?v=0a1b2c3d' })));
});

test('versions are compared as numbers, and a prerelease is untested', (t) => {
  t.mock.method(process, 'emitWarning', () => {});
  const isTested = (version) => isWrapped(rewritten(declared, { manifest: manifestOf(version) }));
  assert.deepEqual(['1.2.0', '1.9.7', '2.0.0', '2.5.1'].filter(isTested).length, 4);
  assert.deepEqual(['1.1.9', '1.10.0', '2.5.10', '2.0.1-beta.1', '2.0', undefined].filter(isTested), []);
});

test("a package.json with a byte order mark counts, and a broken one is no target's", () => {
  assert.ok(isWrapped(rewritten(declared, { manifest: `\ufeff${manifestOf('2.0.1')}` })));
  for (const manifest of ['{', 'null', '']) assert.equal(rewritten(declared, { manifest }), undefined);
});
