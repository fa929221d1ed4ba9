// The tables of G start small, and grow by the count of calls alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toBytes } from '../../support/bytes.mjs';
import { growingTable } from '../leaks.mjs';
import * as model from '../model.mjs';
import { lib, watchedLibrary } from './library.mjs';

const [message, secret] = [toBytes(5n), toBytes(6n)];
const [signature, publicKey] = [lib.sign(message, secret), lib.getPublicKey(secret)];

/** A new copy, and `builds`: for each table that it builds, "TABLE WINDOW". */
async function counting() {
  const builds = [];
  const library = await watchedLibrary((name, args) => {
    const table = name.match(/^build_(signing|verifying)_table/)?.[1];
    if (table) builds.push(`${table} ${args.at(-1)}`);
  });
  return { library, builds };
}

test('the signing table grows once, at the call that the leak checks expect, and results are right throughout', async () => {
  const { library, builds } = await counting();
  const { calls, firstWindow, window } = growingTable;
  for (let call = 1, key = model.G; call <= calls + 5; call++, key = model.add(key, model.G)) {
    assert.deepEqual(library.getPublicKey(toBytes(BigInt(call))), model.encodePoint(key));
    assert.deepEqual(builds, [`signing ${firstWindow}`, `signing ${window}`].slice(0, call < calls ? 1 : 2));
  }
});

test('the verifying table grows once, at the 128th call, and verdicts are right throughout', async () => {
  const { library, builds } = await counting();
  for (let call = 1; call <= 135; call++) {
    const isGood = call % 3 !== 0;
    assert.equal(library.verify(signature, isGood ? message : secret, publicKey), isGood);
    assert.deepEqual(builds, ['verifying 4', 'verifying 10'].slice(0, call < 128 ? 1 : 2));
  }
});

test('ready builds both at their full size, and no later call builds either', async () => {
  const { library, builds } = await counting();
  await library.ready();
  for (let call = 0; call < 130; call++)
    assert.ok(library.verify(library.sign(message, secret), message, publicKey));
  assert.deepEqual(builds, ['signing 7', 'verifying 10']);
});

test('a window that the caller sets is used at once', async () => {
  const { library, builds } = await counting();
  library.setBaseWindow(6);
  assert.ok(library.verify(signature, message, publicKey));
  assert.deepEqual(builds, ['verifying 6']);
});
