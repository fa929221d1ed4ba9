// A secret nonce signs once, is wiped however that ends, and has one way out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { serialize } from 'node:v8';
import * as musig from '../../../dist/esm/entries/musig2.js';
import { stepsOf, stopAfter } from '../../checkers/api/stop.mjs';
import { loadedEntry } from '../../checkers/leaks/watch.mjs';
import { toHex } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import { makeSigning, signerOf } from './signers.mjs';

const required = loadedEntry('glasscurve/musig2');
const { signers, keys, aggregateNonce, message, partials } = makeSigning(new Random('secret nonce'), 2);
const [{ secretKey, publicKey, rand, secretNonce: expectedBytes }, other] = signers;
const session = new musig.Session(keys, aggregateNonce, message);
const fresh = (copy = musig) => copy.generateNonce({ publicKey, rand }).secretNonce;

function assertSpent(nonce) {
  assert.throws(() => session.sign(nonce, secretKey), { code: 'ERR_NONCE_USED' });
  assert.throws(() => musig.exportSecretNonceDangerous(nonce), { code: 'ERR_NONCE_USED' });
}

/** A stand-in for a new nonce, which notes the array that signing takes from it. */
function spied() {
  const [nonce, spend] = [fresh(), Symbol.for('glasscurve.spendSecretNonce')];
  const spy = {
    nonce,
    [spend]() {
      spy.bytes = nonce[spend]();
      assert.deepEqual(spy.bytes, expectedBytes);
      return spy.bytes;
    },
  };
  return spy;
}

function assertWiped({ nonce, bytes }) {
  assert.deepEqual(bytes, new Uint8Array(97));
  assertSpent(nonce);
}

test('it signs once', () => {
  const spy = spied();
  assert.deepEqual(session.sign(spy, secretKey), partials[0]);
  assertWiped(spy);
});

test('it is random by default', () => {
  const [first, second] = [0, 1].map(() => musig.generateNonce({ publicKey, secretKey, keys, message }));
  assert.notDeepEqual(first.publicNonce, second.publicNonce);
});

test('it is wiped whichever way signing fails', () => {
  for (const [wrongKey, code] of [
    [undefined, 'ERR_INVALID_TYPE'],
    [secretKey.subarray(1), 'ERR_INVALID_LENGTH'],
    [new Uint8Array(32), 'ERR_INVALID_SCALAR'],
    [signerOf(12345n).secretKey, 'ERR_NOT_A_SIGNER'],
    [other.secretKey, 'ERR_WRONG_KEY'],
  ]) {
    const spy = spied();
    assert.throws(() => session.sign(spy, wrongKey), { code });
    assertWiped(spy);
  }
  const [spy, { sign }] = [spied(), session];
  assert.throws(() => sign(spy, secretKey), TypeError);
  assertWiped(spy);
});

test('it is wiped wherever the engine stops signing', () => {
  const signing = (spy) => () => session.sign(spy, secretKey);
  const steps = stepsOf(signing(spied()));
  assert.ok(steps >= 5);
  for (let count = 1; count <= steps; count++) {
    const spy = spied();
    assert.ok(stopAfter(count, signing(spy)));
    assertWiped(spy);
  }
  assert.deepEqual(session.sign(fresh(), secretKey), partials[0]);
});

test('no usual way to copy or show an object reaches it', () => {
  const nonce = fresh();
  const copies = [
    structuredClone(nonce),
    JSON.parse(JSON.stringify(nonce)),
    { ...nonce },
    Object.assign(Object.create(Object.getPrototypeOf(nonce)), nonce),
  ];
  for (const copy of copies) {
    assert.deepEqual(Reflect.ownKeys(copy), []);
    assert.throws(() => session.sign(copy, secretKey), {
      code: 'ERR_INVALID_TYPE',
      message: /A copy of one is empty/,
    });
  }
  const shown = (value) => [
    inspect(value, { showHidden: true, getters: true, depth: null }),
    `${value}`,
    toHex(serialize(value)),
  ];
  assert.deepEqual(shown(nonce), shown(musig.generateNonce(other).secretNonce));
  assert.equal(`${nonce}`, '[object SecretNonce]');
  assert.deepEqual(session.sign(nonce, secretKey), partials[0]);
});

test('whatever stands in for it shares its one use', () => {
  for (const alias of [
    (nonce) => new Proxy(nonce, {}),
    (nonce) => Object.create(nonce),
    (nonce) => Object.defineProperties({}, Object.getOwnPropertyDescriptors(nonce)),
  ]) {
    const nonce = fresh();
    assert.deepEqual(session.sign(alias(nonce), secretKey), partials[0]);
    assertSpent(nonce);
  }
});

test('the import and require copies sign once between them', () => {
  assert.notEqual(required.Session, musig.Session);
  const theirs = new required.Session(musig.aggregateKeys(keys.publicKeys), aggregateNonce, message);
  for (const [maker, signing] of [
    [musig, theirs],
    [required, session],
  ]) {
    const nonce = fresh(maker);
    assert.deepEqual(signing.sign(nonce, secretKey), partials[0]);
    assertSpent(nonce);
    assert.throws(() => theirs.sign(nonce, secretKey), { code: 'ERR_NONCE_USED' });
  }
});

test('exporting and importing move it, and leave no second one', () => {
  const nonce = fresh();
  const bytes = musig.exportSecretNonceDangerous(nonce);
  assert.deepEqual(bytes, expectedBytes);
  assertSpent(nonce);
  assert.throws(() => session.sign(bytes, secretKey), {
    code: 'ERR_INVALID_TYPE',
    message: /importSecretNonceDangerous/,
  });

  const saved = Buffer.from(bytes);
  const restored = required.importSecretNonceDangerous(saved);
  assert.deepEqual(saved, Buffer.alloc(97));
  assert.throws(() => musig.importSecretNonceDangerous(saved), { code: 'ERR_INVALID_SCALAR' });
  assert.deepEqual(session.sign(restored, secretKey), partials[0]);
  assertSpent(restored);
});

test('neither of its numbers may be zero, on import or in signing', () => {
  for (const at of [0, 32]) {
    const bytes = () => expectedBytes.slice().fill(0, at, at + 32);
    assert.throws(() => musig.importSecretNonceDangerous(bytes()), { code: 'ERR_INVALID_SCALAR' });
    const forged = { [Symbol.for('glasscurve.spendSecretNonce')]: bytes };
    assert.throws(() => session.sign(forged, secretKey), { code: 'ERR_INVALID_SCALAR' });
  }
});
