import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { call, returns, throws } from '../../checkers/vectors/cases.mjs';
import { runVectors } from '../../checkers/vectors/run.mjs';
import { run } from '../../support/install.mjs';
import { curve, freshLibrary, lib } from '../api/library.mjs';

const text = readFileSync(new URL('../vectors.json', import.meta.url), 'utf8');
const vectors = JSON.parse(text);
const require = createRequire(import.meta.url);

test('secp256k1.json is what the model gives, and is under 150 KB', () => {
  const generated = run(process.execPath, [fileURLToPath(new URL('generate.mjs', import.meta.url))]);
  assert.ok(generated === text, 'run `make vectors`');
  assert.ok(text.length < 150_000);
});

test('the vectors call every function of both entries', () => {
  const paths = (prefix, object) =>
    Object.entries(object).flatMap(([name, value]) => {
      if (typeof value === 'object') return name === 'hashes' ? [] : paths(`${prefix}.${name}`, value);
      return typeof value === 'function' ? [`${prefix}.${name}`] : [];
    });
  const isCalled = (path) => text.includes(`"${path}"`) || text.includes(`"${path}.`);
  assert.deepEqual(
    [...paths('main', lib), ...paths('curve', curve)].filter((path) => !isCalled(path)),
    [],
  );
});

const builds = {
  import: async () => ({ main: lib, curve }),
  require: async () => ({
    main: require('../../../dist/cjs/index.js'),
    curve: require('../../../dist/cjs/curve.js'),
  }),
  slim: async () => ({ main: (await freshLibrary()).library, curve }),
};
for (const [name, load] of Object.entries(builds)) {
  test(`the vectors pass by ${name}`, async () => {
    const total = vectors.cases.length;
    assert.deepEqual(await runVectors(await load(), vectors), {
      total,
      passed: total,
      skipped: 0,
      failures: [],
    });
  });
}

test('the runner reports each kind of failure', async () => {
  const sample = { echo: (value) => value, refuse: () => assert.fail() };
  const cases = [
    returns(call('sample.echo', '0x01'), '0x01'),
    returns(call('sample.echo', '0x01'), '0x02'),
    returns(call('sample.echo', '1n'), 1),
    returns(call('sample.refuse'), null),
    throws(call('sample.echo')),
    throws(call('sample.refuse'), RangeError),
    throws(call('sample.missing'), TypeError),
    returns(call('absent.echo'), null),
  ];
  const { passed, skipped, failures } = await runVectors({ sample }, { cases });
  assert.deepEqual([passed, skipped, failures.map(({ index }) => index)], [1, 1, [1, 2, 3, 4, 5, 6]]);
});
