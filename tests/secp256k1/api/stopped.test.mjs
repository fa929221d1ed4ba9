// What tests/checkers/api/stopped.test.mjs cannot reach: tables that replace each other.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stepsOf, stopAfter } from '../../checkers/api/stop.mjs';
import { freshEntries } from '../../checkers/leaks/watch.mjs';
import { toBytes } from '../../support/bytes.mjs';

test('a stop while one prepared key or window replaces another leaves neither half in place', () => {
  const [lib] = freshEntries('glasscurve');
  const [message, secret] = [toBytes(5n), toBytes(6n)];
  const signature = lib.sign(message, secret);
  const kept = lib.precompute(lib.getPublicKey(secret), { window: 4 });
  const other = lib.precompute(lib.getPublicKey(toBytes(7n)), { window: 4 });
  let window = 4;
  const replacements = [
    () => other.getSharedSecret(secret),
    () => lib.precompute(other.publicKey, { window: ++window }),
    () => {
      lib.setBaseWindow(5);
      other.verify(signature, message);
    },
  ];
  for (const replace of replacements) {
    for (let count = 1, wasStopped = true; wasStopped; count++) {
      window = Math.min(window, 9);
      wasStopped = stopAfter(count, replace);
      lib.setBaseWindow(10);
      assert.ok(kept.verify(signature, message), `step ${count} of ${replace}`);
    }
  }
});

test('a stop while a table of G grows leaves neither size half in place', () => {
  const [message, secret] = [toBytes(5n), toBytes(6n)];
  const [reference] = freshEntries('glasscurve');
  const [signature, publicKey] = [reference.sign(message, secret), reference.getPublicKey(secret)];
  const uses = [
    [64, (lib) => assert.deepEqual(lib.sign(message, secret), signature)],
    [128, (lib) => assert.ok(lib.verify(signature, message, publicKey))],
  ];
  for (const [growsAt, use] of uses) {
    let builds = 0;
    for (let count = 1, wasStopped = true; wasStopped; count++) {
      const [lib] = freshEntries('glasscurve');
      for (let call = 1; call < growsAt - 1; call++) use(lib);
      const usualSteps = stepsOf(() => use(lib));
      wasStopped = stopAfter(count, () => use(lib));
      if (wasStopped && count > usualSteps) builds++;
      for (const [, each] of uses) each(lib);
    }
    assert.ok(builds > 0, 'the stopped call must be the one that grows the table');
  }
});
