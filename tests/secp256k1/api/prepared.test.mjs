// Prepared keys and the window of G's table change the speed, never the result.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { flipBit, toBytes } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as edge from '../edge-cases.mjs';
import * as model from '../model.mjs';
import { freshLibrary, lib } from './library.mjs';
import { allSchemes, randomSecretKey, signedItems } from './signed.mjs';

const { G, N, encodePoint } = model;
const random = new Random('prepared');
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

const scalars = [...edge.edgeScalars, ...range(1, 20).map(() => random.edgyNonZero(N))];

function assertVerifies(key, secretKey) {
  for (const scheme of allSchemes()) {
    for (const item of signedItems(scheme, random, 2, [secretKey])) {
      assert.equal(scheme.verifyPrepared(key, item), true);
      const signature = flipBit(item.signature, random.int(8 * item.signature.length));
      assert.equal(scheme.verifyPrepared(key, { ...item, signature }), false);
    }
  }
}

test('every window of a prepared key, for keys of either parity', () => {
  const d = random.below(N);
  const products = scalars.map((k) => model.multiplyBase(d * k));
  for (const window of range(4, 12)) {
    for (const isNegated of [false, true]) {
      const secretKey = toBytes(isNegated ? N - d : d);
      const key = lib.precompute(lib.getPublicKey(secretKey, isNegated), { window });
      assert.deepEqual([key.window, key.publicKey], [window, lib.getPublicKey(secretKey)]);
      assertVerifies(key, secretKey);
      for (const [i, k] of scalars.entries()) {
        const expected = encodePoint(isNegated ? model.negate(products[i]) : products[i], i % 2 === 0);
        assert.deepEqual(key.getSharedSecret(toBytes(k), i % 2 === 0), expected);
      }
    }
  }
});

test('an x-only key is prepared as the point with an even y', () => {
  const d = model.withEvenY(random.below(N));
  const key = lib.precompute(model.schnorrPublicKey(d));
  assert.deepEqual(key.publicKey, encodePoint(model.multiplyBase(d)));
  assertVerifies(key, toBytes(d));
});

test('keys of different windows take turns in the slot, while it moves and memory grows', async () => {
  const { library } = await freshLibrary();
  const keys = [];
  for (const window of [4, 4, 9, 5, 12, 8]) {
    const secretKey = randomSecretKey(random);
    keys.push({ secretKey, key: library.precompute(lib.getPublicKey(secretKey), { window }) });
    for (const each of keys.toReversed()) {
      assertVerifies(each.key, each.secretKey);
      assert.throws(() => library.precompute(edge.badPublicKeys[1], { window: 12 }), /publicKey/);
      assert.deepEqual(each.key.getSharedSecret(toBytes(1n)), lib.getPublicKey(each.secretKey));
    }
    library.setBaseWindow(window);
    library.Point.msmUnsafe([library.Point.BASE], [1n]);
  }
  const [scheme] = allSchemes();
  const [item] = signedItems(scheme, random, 1, [keys[0].secretKey]);
  assert.deepEqual(
    keys.map(({ key }) => scheme.verifyPrepared(key, item)),
    [true, false, false, false, false, false],
  );
});

test('the caller cannot change a prepared key', () => {
  const secretKey = randomSecretKey(random);
  const given = lib.getPublicKey(secretKey);
  const key = lib.precompute(given);
  given.fill(0);
  key.publicKey.fill(0);
  assert.throws(() => Object.assign(key, { window: 12 }), TypeError);
  assert.deepEqual(key.publicKey, lib.getPublicKey(secretKey));
  assertVerifies(key, secretKey);
});

test("every window of G's table, up and down", async () => {
  const { library } = await freshLibrary();
  const products = scalars.map(model.multiplyBase);
  const batches = allSchemes(library).map((scheme) => ({ scheme, items: signedItems(scheme, random, 12) }));
  for (const window of [...range(4, 14), 9, 4]) {
    library.setBaseWindow(window);
    assert.deepEqual(
      scalars.map((k) => library.Point.BASE.multiplyUnsafe(k).toAffine()),
      products,
    );
    for (const { scheme, items } of batches) {
      assert.ok(items.every(scheme.verify) && scheme.verifyBatch(items).every(Boolean), `window ${window}`);
    }
    const { signature, message, publicKey } = batches[1].items[0];
    assert.deepEqual(library.recoverPublicKey(signature, message), publicKey);
  }
});

test('a window out of range is refused before any memory is taken', async () => {
  const { library, memory } = await freshLibrary();
  const before = memory.buffer.byteLength;
  const uses = [
    [12, (window) => library.precompute(encodePoint(G), { window })],
    [14, library.setBaseWindow],
  ];
  for (const [max, use] of uses) {
    for (const window of [3, max + 1, 0, -8, 8.5, 2 ** 32 + 8, Number.NaN, Number.POSITIVE_INFINITY]) {
      assert.throws(() => use(window), {
        name: 'RangeError',
        message: new RegExp(`^window .* 4 to ${max} `),
      });
    }
    for (const window of ['8', 8n, true, {}]) {
      assert.throws(() => use(window), { name: 'TypeError', message: /^window must be a number/ });
    }
  }
  for (const opts of [8, null, 'window']) {
    assert.throws(() => library.precompute(encodePoint(G), opts), { name: 'TypeError', message: /^opts/ });
  }
  assert.equal(memory.buffer.byteLength, before);
});
