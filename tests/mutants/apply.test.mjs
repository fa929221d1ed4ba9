// Running the mutants takes too long for CI. This keeps their list true to the code meanwhile.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mutants, mutatedSource } from './mutants.mjs';

test(`each of the ${mutants.length} mutants still applies, in exactly one place`, () => {
  assert.ok(mutants.length >= 20);
  const faults = mutants.flatMap((mutant) => {
    try {
      mutatedSource(mutant);
      return [];
    } catch (error) {
      return error.message;
    }
  });
  assert.deepEqual(faults, []);
});
