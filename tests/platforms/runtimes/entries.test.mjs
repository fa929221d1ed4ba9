// Keeps the vector suite in step with the package.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { entries } from '../../../wasm/modules.mjs';
import { sets } from '../../checkers/vectors/sets.mjs';

test('every entry that runs everywhere is in a set of vectors', () => {
  assert.deepEqual(
    new Set(sets.flatMap((set) => Object.values(set.entries))),
    new Set(entries.filter(({ platforms }) => !platforms).map(({ specifier }) => specifier)),
  );
});
