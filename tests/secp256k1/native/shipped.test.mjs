// The constant-time multiplications use an addition that fails for equal and opposite points, and argue that only
// their last steps can meet those. A last step does so only if the scalar is a sum of two digits in each half. This
// tries every such scalar, on the shipped module, which is fast enough for it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toBytes, toHex } from '../../support/bytes.mjs';
import { curve, lib } from '../api/library.mjs';
import * as model from '../model.mjs';
import { smallScalars } from './groups.mjs';

/** Twice the largest digit of a window of 5. */
const LIMIT = 62;

const { affine } = curve;
const base = model.encodeAffine(model.G);
const key = model.encodePoint(model.G, false);
const prepared = lib.precompute(key);
const cases = smallScalars(model.G, LIMIT).map(({ k, product }) => [toBytes(k), model.encodeAffine(product)]);

/** Zero is no secret key. */
const asKey = (multiply) => (k) =>
  lib.utils.isValidSecretKey(k) ? multiply(k).subarray(1) : affine.infinity();

const methods = {
  multiply: (k) => affine.multiply(base, k),
  multiplyUnsafe: (k) => affine.multiplyUnsafe(base, k),
  multiplyBase: affine.multiplyBase,
  multiplyBaseUnsafe: affine.multiplyBaseUnsafe,
  getSharedSecret: asKey((k) => lib.getSharedSecret(k, key, false)),
  'a prepared key': asKey((k) => prepared.getSharedSecret(k, false)),
};

for (const [name, multiply] of Object.entries(methods)) {
  test(`${name} is right for all ${cases.length} scalars a + b * lambda with a and b within ${LIMIT}`, () => {
    const wrong = cases.filter(([k, product]) => Buffer.compare(multiply(k), product) !== 0);
    assert.deepEqual(
      wrong.map(([k]) => toHex(k)),
      [],
    );
  });
}
