// Keeps the vector suite in step with the package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runVectors } from '../../checkers/vectors/run.mjs';
import { text } from '../../secp256k1/vectors/adapters.mjs';
import { sets } from '../browsers/suite.mjs';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url)));
const { exports } = readJson('../../../package.json');

test('every entry of the package is in a set of tests/platforms/browsers/suite.mjs', () => {
  // An export with no conditions is a data file.
  const entries = Object.keys(exports).filter((path) => typeof exports[path] !== 'string');
  assert.deepEqual(
    new Set(sets.flatMap((set) => Object.values(set.entries))),
    new Set(entries.map((path) => path.replace('.', 'glasscurve'))),
  );
});

test('every entry of a set has cases that an empty entry fails', async () => {
  for (const set of sets) {
    const vectors = readJson(`../../${set.vectors}.json`);
    for (const name of Object.keys(set.entries)) {
      const { failures } = await runVectors({ [name]: {} }, vectors);
      assert.ok(failures.length > 0, `no case of ${set.vectors}.json calls ${name}`);
    }
  }
});

test('adapters.json is what the model gives', () => {
  assert.deepEqual(readJson('../../secp256k1/vectors/adapters.json'), JSON.parse(text), 'run `make vectors`');
});
