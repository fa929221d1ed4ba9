// The model behind the interface of glasscurve/dleq.
import assert from 'node:assert/strict';
import { decodePoint, encodePoint, G, N } from '../../secp256k1/model.mjs';
import { toNumber } from '../../support/bytes.mjs';
import * as model from './model.mjs';

function readPoints(encodings, { generator = encodePoint(G), message }) {
  assert.ok(message === undefined || message.length === 32);
  return [...encodings, generator].map((bytes) => {
    assert.ok(bytes.length === 33 || bytes.length === 65);
    return decodePoint(bytes);
  });
}

export function generateProof(secretKey, otherKey, options) {
  const [B, generator] = readPoints([otherKey], options);
  const a = toNumber(secretKey);
  assert.ok(B && generator && secretKey.length === 32 && a > 0n && a < N);
  const { proof, A, C } = model.generateProof(a, B, options.auxRand, generator, options.message);
  return { proof, publicKey: encodePoint(A), sharedSecret: encodePoint(C) };
}

export function verifyProof(proof, publicKey, otherKey, sharedSecret, options = {}) {
  const points = readPoints([publicKey, otherKey, sharedSecret], options);
  assert.equal(proof.length, 64);
  return points.every(Boolean) && model.verifyProof(proof, ...points, options.message);
}
