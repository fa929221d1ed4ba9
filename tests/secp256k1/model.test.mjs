// The model is the oracle, so it is checked against the laws of the curve and against OpenSSL.
import assert from 'node:assert/strict';
import { createECDH } from 'node:crypto';
import { test } from 'node:test';
import { concat, toBytes } from '../support/bytes.mjs';
import { Random } from '../support/random.mjs';
import { edgeScalars, smallX, smallY } from './edge-cases.mjs';
import * as model from './model.mjs';
import * as known from './vectors/known-answers.mjs';

const { G, LAMBDA, N, add, multiplyBase } = model;

test('multiplication agrees with OpenSSL and with the affine addition law', () => {
  const random = new Random('model');
  const openssl = createECDH('secp256k1');
  for (const k of [...edgeScalars, random.below(N)]) {
    openssl.setPrivateKey(toBytes(k));
    assert.deepEqual(model.encodePoint(multiplyBase(k), false), concat(openssl.getPublicKey()));
    assert.deepEqual(add(multiplyBase(k), G), multiplyBase(k + 1n));
  }
});

test('the endomorphism multiplies by lambda, and the split is short', () => {
  assert.deepEqual(model.endomorphism(G), multiplyBase(LAMBDA));
  for (const k of edgeScalars) {
    const [k1, k2] = model.splitScalar(k);
    assert.equal(model.mod(k1 + k2 * LAMBDA, N), k);
    assert.ok(k1 ** 2n < 2n ** 256n && k2 ** 2n < 2n ** 256n);
  }
});

test('the points with a small coordinate are on the curve', () => {
  assert.ok(model.isOnCurve(smallX) && model.isOnCurve(smallY));
});

test('known answers', () => {
  const { digest, secretKey, signature } = known.digestAboveN;
  assert.deepEqual(model.encodeSignature(model.sign(digest, secretKey)), signature);
  assert.deepEqual(multiplyBase(known.keyPair.secretKey), known.keyPair.point);
  const [a, b] = known.sharedSecret.secretKeys;
  assert.equal(model.multiply(multiplyBase(a), b).x, known.sharedSecret.x);
});
