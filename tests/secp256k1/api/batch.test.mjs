// A batch gives each item the verdict of the single call, and false where that would throw.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { concat, flipBit, toBytes, toNumber } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as edge from '../edge-cases.mjs';
import * as model from '../model.mjs';
import { randomOffCurveX } from '../twist.mjs';
import { freshLibrary, lib } from './library.mjs';
import { allSchemes, ecdsaScheme, randomSecretKey, schnorrScheme, signedItems } from './signed.mjs';

const { N, mod } = model;
const CHUNK = 2048;

function singly(scheme, item) {
  try {
    return scheme.verify(item);
  } catch {
    return false;
  }
}

/** `item` with a fault, which may be one that makes the single call throw. */
function spoil(item, random) {
  const { signature, message, publicKey } = item;
  const prefix = publicKey.length === 32 ? [] : [2 + random.int(2)];
  const faults = [
    () => ({ signature: flipBit(signature, random.int(8 * signature.length)) }),
    () => ({ signature: random.pick([signature.slice(1), concat(signature, [0]), new Uint8Array(0)]) }),
    () => ({ message: concat(message, [0]) }),
    () => ({ publicKey: flipBit(publicKey, 0) }),
    () => ({ publicKey: concat(prefix, toBytes(randomOffCurveX(random))) }),
    () => ({ publicKey: concat(prefix, toBytes(0n)) }),
    () => ({ publicKey: random.pick(edge.badPublicKeys) }),
    () => ({ [random.pick(Object.keys(item))]: random.pick([undefined, null, 'ab', [1], { length: 32 }]) }),
  ];
  return { ...item, ...random.pick(faults)() };
}

const badIndices = (verdicts) => verdicts.flatMap((verdict, i) => (verdict === true ? [] : [i]));

for (const scheme of allSchemes()) {
  const random = new Random(scheme.name);
  const good = signedItems(scheme, random, 300);
  const repeated = (length) => Array.from({ length }, (_, i) => good[i % good.length]);
  const withWrongMessage = (item) => ({ ...item, message: concat(item.message, [1]) });

  function assertFinds(items, bad) {
    const verdicts = scheme.verifyBatch(items.map((x, i) => (bad.includes(i) ? withWrongMessage(x) : x)));
    assert.equal(verdicts.length, items.length);
    assert.deepEqual(badIndices(verdicts), bad);
  }

  test(`${scheme.name}: any share of bad items, under few keys or many`, () => {
    const secretKeys = [1n, N - 1n, 2n, model.LAMBDA].map((k) => toBytes(k));
    const fewKeys = signedItems(scheme, random, 150, [...secretKeys, randomSecretKey(random)]);
    for (const pool of [good, fewKeys]) {
      for (const percent of [0, 2, 10, 50, 100]) {
        const items = pool
          .slice(0, 50 + random.int(100))
          .map((item) => (random.int(100) < percent ? spoil(item, random) : item));
        assert.deepEqual(
          scheme.verifyBatch(items),
          items.map((item) => singly(scheme, item)),
        );
      }
    }
  });

  test(`${scheme.name}: items that are no items, and getters that throw or call the library`, () => {
    const [item, other] = good;
    const throwing = {
      get signature() {
        throw new Error('no signature');
      },
    };
    const calling = {
      ...item,
      get message() {
        assert.deepEqual(scheme.verifyBatch([withWrongMessage(other), other]), [false, true]);
        return item.message;
      },
    };
    const items = [item, null, undefined, 7, 'item', {}, [], throwing, calling, ...good.slice(0, 30)];
    delete items[2];
    assert.deepEqual(badIndices(scheme.verifyBatch(items)), [1, 2, 3, 4, 5, 6, 7]);
    assert.deepEqual(scheme.verifyBatch(Array(40).fill(null)), Array(40).fill(false));
  });

  test(`${scheme.name}: an item never borrows bytes from the one that was in its place`, () => {
    const items = good.slice(1, 31);
    for (const field of ['signature', 'message', 'publicKey']) {
      for (const shorten of [(bytes) => bytes.slice(0, 0), (bytes) => bytes.slice(0, -1), () => undefined]) {
        assertFinds(items, []);
        const cut = items.map((item) => ({ ...item, [field]: shorten(item[field]) }));
        assert.deepEqual(scheme.verifyBatch(cut), Array(30).fill(false));
      }
    }
  });

  test(`${scheme.name}: a detached message is not taken for an empty one`, () => {
    const [empty] = good;
    assert.equal(empty.message.length, 0);
    const message = new Uint8Array(8);
    structuredClone(message, { transfer: [message.buffer] });
    assert.deepEqual(scheme.verifyBatch([empty, { ...empty, message }, empty]), [true, false, true]);
  });

  test(`${scheme.name}: running out of JavaScript's stack throws, and is never taken for a bad item`, () => {
    const items = good.slice(0, 2);
    assertFinds(items, []);
    // Dives to the limit, and tries the call at each depth on the way back until it gives verdicts.
    const dive = () => {
      try {
        return dive();
      } catch {
        return scheme.verifyBatch(items);
      }
    };
    assert.deepEqual(dive(), [true, true]);
  });

  if (scheme.name.endsWith('der')) continue; // From here on it is the same code as "compact".

  test(`${scheme.name}: every small size, all good and with one bad item`, () => {
    for (let size = 0; size <= 70; size++) {
      assertFinds(repeated(size), []);
      if (size > 0) assertFinds(repeated(size), [random.int(size)]);
    }
  });

  test(`${scheme.name}: one item many times, and one bad item many times`, () => {
    assertFinds(Array(130).fill(good[0]), []);
    assertFinds(Array(130).fill(good[0]), [0, 64, 65, 129]);
  });

  test(`${scheme.name}: a full chunk of distinct keys, and bad items where chunks meet`, () => {
    assertFinds(signedItems(scheme, random, CHUNK), [CHUNK - 1]);
    assertFinds(repeated(CHUNK + 1), [0, CHUNK / 2, CHUNK / 2 + 1, CHUNK]);
  });
}

test('errors that cancel in a sum without randomizers are caught', () => {
  const random = new Random('cancel');
  const delta = random.below(N);
  const shifted = (bytes, by) =>
    concat(bytes.slice(0, -32), toBytes(mod(toNumber(bytes.slice(-32)) + by, N)));
  const recovered = ecdsaScheme({ format: 'recovered', prehash: false });
  for (const size of [2, 4, 9, 100]) {
    for (const secretKeys of [undefined, [randomSecretKey(random)]]) {
      const items = signedItems(schnorrScheme(), random, size, secretKeys);
      items[0].signature = shifted(items[0].signature, delta);
      items[1].signature = shifted(items[1].signature, -delta);
      assert.deepEqual(badIndices(lib.schnorr.verifyBatch(items)), [0, 1]);

      // In ECDSA the scalar of G is digest / s, or the digest itself if the equation is not divided by s.
      for (const isDivided of [true, false]) {
        const signed = signedItems(recovered, random, size, secretKeys);
        for (const [i, by] of [delta, -delta].entries()) {
          const s = isDivided ? toNumber(signed[i].signature.slice(33)) : 1n;
          signed[i].message = shifted(toBytes(toNumber(signed[i].message)), by * s);
        }
        assert.deepEqual(badIndices(recovered.verifyBatch(signed)), [0, 1]);
      }
    }
  }
});

test('lowS, prehash and the recovery id count as in the single call', () => {
  const random = new Random('options');
  const items = signedItems(ecdsaScheme({ format: 'recovered', lowS: false }), random, 60).map((item, i) => {
    const signature =
      i % 3 ? item.signature : concat([random.pick([0, 1, 2, 3, 4, 27])], item.signature.slice(1));
    return { ...item, signature, message: i % 2 ? item.message : model.sha256(item.message) };
  });
  items.push({ ...items[1], message: new Uint8Array(8193) });
  const counts = new Set();
  for (const opts of [{}, { lowS: false }, { prehash: false }, { lowS: false, prehash: false }]) {
    const scheme = ecdsaScheme({ ...opts, format: 'recovered' });
    const verdicts = scheme.verifyBatch(items);
    assert.deepEqual(verdicts, items.map(scheme.verify));
    counts.add(badIndices(verdicts).join());
  }
  assert.equal(counts.size, 4);
});

test('a list that is no array or is too long, and bad options, are refused', () => {
  for (const verifyBatch of [lib.verifyBatch, lib.schnorr.verifyBatch]) {
    for (const items of [undefined, null, 'items', { length: 1 }, new Set(), new Uint8Array(1)]) {
      assert.throws(() => verifyBatch(items), { name: 'TypeError', message: /^items must be an array/ });
    }
    assert.throws(() => verifyBatch(Array(2 ** 32 - 1)), { name: 'RangeError', message: /at most 16777216/ });
  }
  assert.throws(() => lib.verifyBatch([], { format: 'hex' }), /format must be/);
});

test('the deepest search for a bad item fits in the C stack, with the narrowest table of G', async () => {
  const { library } = await freshLibrary();
  library.setBaseWindow(4);
  const scheme = schnorrScheme(library);
  const good = signedItems(scheme, new Random('deepest'), 64);
  // The search recurses into first halves, so a bad first item takes it all the way down. An overflow would trap.
  const items = Array.from({ length: CHUNK }, (_, i) => good[i % good.length]);
  items[0] = { ...good[0], message: good[1].message };
  assert.deepEqual(badIndices(scheme.verifyBatch(items)), [0]);
});
