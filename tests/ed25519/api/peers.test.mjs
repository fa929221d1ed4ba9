// The fuzzer's operations, for the fewest rounds: the same bytes as noble, libsodium.js and Node's crypto.
import { test } from 'node:test';
import { fuzzOperations } from '../../checkers/fuzz/differential.mjs';
import { operations } from '../fuzz/operations.mjs';

for (const [name, operation] of Object.entries(operations)) {
  test(`${name} agrees with its peers`, (t) =>
    t.diagnostic(fuzzOperations('ed25519', { [name]: operation }, 0)));
}
