// Seeded properties of keys, signatures and tweaks. SEED=text gives another run.
import assert from 'node:assert/strict';
import { createECDH } from 'node:crypto';
import { test } from 'node:test';
import { concat, flipBit, toBytes, toHex, toNumber } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as edge from '../edge-cases.mjs';
import * as model from '../model.mjs';
import { curve, lib } from './library.mjs';
import { allSchemes, randomSecretKey, signedItems } from './signed.mjs';

const { G, LAMBDA, N, encodePoint, encodeSignature, mod } = model;
const { schnorr, tweak } = lib;
const raw = { prehash: false };

test('every way to multiply agrees with the model at 2^i and 2^i ± 1, of either sign and in either half', () => {
  const prepared = lib.precompute(encodePoint(G));
  const ways = [
    (k) => lib.getPublicKey(k),
    (k) => lib.getSharedSecret(k, encodePoint(G)),
    (k) => prepared.getSharedSecret(k),
    (k) => curve.affine.toPublicKey(curve.affine.multiply(curve.affine.base(), k)),
    (k) => curve.affine.toPublicKey(curve.affine.multiplyUnsafe(curve.affine.base(), k)),
    (k) => curve.affine.toPublicKey(curve.affine.multiplyBaseUnsafe(k)),
  ];
  let power = model.double(G);
  for (let i = 1n; i < 256n; i++, power = model.double(power)) {
    for (const [step, stepPoint] of [
      [-1n, model.negate(G)],
      [0n, null],
      [1n, G],
    ]) {
      const [k, point] = [2n ** i + step, model.add(power, stepPoint)];
      const other = i % 2n ? [-k, model.negate(point)] : [k * LAMBDA, model.endomorphism(point)];
      for (const [scalar, expected] of [[k, point], other]) {
        const [bytes, key] = [toBytes(mod(scalar, N)), toHex(encodePoint(expected))];
        for (const way of ways) assert.equal(toHex(way(bytes)), key, `${way} for ${scalar}`);
      }
    }
  }
});

test('public keys and shared secrets agree with OpenSSL', () => {
  const random = new Random('openssl');
  const openssl = createECDH('secp256k1');
  for (let round = 0; round < 100; round++) {
    const secretKey = toBytes(random.edgyNonZero(N));
    const theirs = encodePoint(
      model.liftX(random.edgy(model.P), random.bool()) ?? edge.smallY,
      random.bool(),
    );
    openssl.setPrivateKey(secretKey);
    assert.equal(toHex(lib.getPublicKey(secretKey, false)), openssl.getPublicKey('hex'));
    assert.equal(
      toHex(lib.getSharedSecret(secretKey, theirs).slice(1)),
      toHex(openssl.computeSecret(theirs)),
    );
  }
});

test('what is signed verifies and recovers, and so does its twin with the other s', () => {
  const random = new Random('round trip');
  for (let round = 0; round < 500; round++) {
    const [secretKey, digest] = [toBytes(random.edgyNonZero(N)), toBytes(random.edgy(2n ** 256n))];
    const publicKey = lib.getPublicKey(secretKey);
    const opts = { ...raw, format: 'recovered' };
    const signature = lib.sign(digest, secretKey, opts);
    const { r, s, recovery } = lib.Signature.fromBytes(signature, 'recovered');
    const twin = encodeSignature({ r, s: N - s, recovery: recovery ^ 1 }, 'recovered');
    for (const each of [signature, twin]) {
      assert.deepEqual(lib.recoverPublicKey(each, digest, raw), publicKey);
      assert.equal(lib.verify(each, digest, publicKey, opts), each === signature);
    }
    assert.ok(lib.verify(twin.slice(1), digest, publicKey, { ...raw, lowS: false }));
    assert.ok(schnorr.verify(schnorr.sign(digest, secretKey), digest, publicKey.slice(1)));
  }
});

test('every bit of a signature, message and key counts', () => {
  for (const scheme of allSchemes()) {
    const items = signedItems(scheme, new Random('bits'), 5);
    for (const [item, field] of [
      [items[2], 'signature'],
      [items[2], 'message'],
      [items[2], 'publicKey'],
      [items[4], 'publicKey'],
    ]) {
      assert.ok(scheme.verify(item));
      for (let bit = 0; bit < 8 * item[field].length; bit++) {
        assert.equal(
          scheme.verify({ ...item, [field]: flipBit(item[field], bit) }),
          false,
          `${field} ${bit}`,
        );
      }
    }
  }
});

test('a digest signs as its remainder modulo n', () => {
  const random = new Random('digests');
  for (const h of [0n, 1n, 2n ** 256n - N - 1n, random.below(2n ** 256n - N)]) {
    const d = random.below(N);
    const expected = encodeSignature(model.sign(toBytes(h), d));
    for (const digest of [toBytes(h), toBytes(h + N)]) {
      assert.deepEqual(lib.sign(digest, toBytes(d), raw), expected);
      assert.ok(lib.verify(expected, digest, lib.getPublicKey(toBytes(d)), raw));
    }
  }
});

test('results that start with a zero byte keep it', () => {
  const random = new Random('zeros');
  const [message, peer] = [random.bytes(32), model.multiplyBase(random.below(N))];
  const searches = [
    [(k) => lib.getPublicKey(k, false), [1, 33], (d) => encodePoint(model.multiplyBase(d), false)],
    [
      (k) => lib.getSharedSecret(k, encodePoint(peer), false),
      [1, 33],
      (d) => encodePoint(model.multiply(peer, d), false),
    ],
    [(k) => lib.sign(message, k, raw), [0, 32], (d) => encodeSignature(model.sign(message, d))],
    [(k) => schnorr.sign(message, k, message), [0, 32], (d) => model.schnorrSign(message, d, message)],
    [(k) => schnorr.getPublicKey(k), [0], model.schnorrPublicKey],
    [(k) => tweak.negateSecretKey(k), [0], (d) => toBytes(N - d)],
  ];
  for (const [compute, positions, expected] of searches) {
    for (const position of positions) {
      let secretKey;
      for (let tries = 0; !secretKey || compute(secretKey)[position] !== 0; tries++) {
        assert.ok(tries < 10_000, `${compute} never has a zero at ${position}`);
        secretKey = randomSecretKey(random);
      }
      assert.deepEqual(compute(secretKey), expected(toNumber(secretKey)));
      for (const scheme of allSchemes()) {
        const publicKey = scheme.publicKey(secretKey);
        assert.ok(scheme.verify({ signature: scheme.sign(message, secretKey), message, publicKey }));
      }
    }
  }
});

test('a seed of any length gives seed mod (n - 1) + 1', () => {
  const random = new Random('seeds');
  for (let length = 48; length <= 1024; length += length < 130 ? 1 : 149) {
    const limit = 256n ** BigInt(length);
    const multiple = (N - 1n) * (1n + random.below(limit / N - 2n));
    for (const number of [random.edgy(limit), limit - 1n, multiple - 1n, multiple, multiple + 1n]) {
      const seed = toBytes(number, length);
      assert.deepEqual(lib.utils.randomSecretKey(seed), toBytes(model.secretKeyFromSeed(seed)));
    }
  }
});

test('randomness comes from crypto.getRandomValues, and is wiped', (t) => {
  const [secretKey, message] = [toBytes(7n), toBytes(8n)];
  const { mock } = t.mock.method(crypto, 'getRandomValues', (bytes) => bytes.fill(9));
  const nines = (length) => new Uint8Array(length).fill(9);
  assert.deepEqual(lib.keygen(), lib.keygen(nines(48)));
  assert.deepEqual(schnorr.keygen(), schnorr.keygen(nines(48)));
  assert.deepEqual(schnorr.sign(message, secretKey), schnorr.sign(message, secretKey, nines(32)));
  assert.deepEqual(
    lib.sign(message, secretKey, { extraEntropy: true }),
    lib.sign(message, secretKey, { extraEntropy: nines(32) }),
  );
  assert.deepEqual(concat(...mock.calls.map((call) => call.result)), new Uint8Array(48 + 48 + 32 + 32));
});

test('without crypto.getRandomValues, only what needs randomness fails', (t) => {
  t.mock.getter(globalThis, 'crypto', () => undefined);
  const one = toBytes(1n);
  for (const use of [
    lib.keygen,
    () => schnorr.sign(one, one),
    () => lib.sign(one, one, { extraEntropy: true }),
  ]) {
    assert.throws(use, /getRandomValues/);
  }
  assert.ok(lib.verify(lib.sign(one, one), one, encodePoint(G)));
});

test('tweaking a secret key and tweaking its public key agree, with each other and with the model', () => {
  const random = new Random('tweaks');
  const keys = [...edge.edgeScalars, ...Array.from({ length: 30 }, () => random.edgyNonZero(N))];
  for (const d of keys) {
    const isCompressed = random.bool();
    const keyOf = (k) => lib.getPublicKey(toBytes(k), isCompressed);
    const xOnlyOf = (k) => model.toXOnly(model.decodePoint(keyOf(k)));
    const [secretKey, publicKey] = [toBytes(d), lib.getPublicKey(toBytes(d), random.bool())];
    const [even, x] = [model.withEvenY(d), xOnlyOf(d).publicKey];

    // A tweak of d makes the addition a doubling, and one of n - d cancels the key.
    for (const t of [0n, 1n, N - 1n, d, N - d, mod(-d * LAMBDA, N), random.edgy(N)]) {
      const table = [
        ['addSecretKey', secretKey, d + t, toBytes],
        ['addPublicKey', publicKey, d + t, keyOf],
        ['addXOnlySecretKey', secretKey, even + t, toBytes],
        ['addXOnly', x, even + t, xOnlyOf],
        ['multiplySecretKey', secretKey, d * t, toBytes],
        ['multiplyPublicKey', publicKey, d * t, keyOf],
        ['multiplyXOnly', x, even * t, xOnlyOf],
      ];
      for (const [name, key, result, encode] of table) {
        const use = () => tweak[name](key, toBytes(t), isCompressed);
        if (result % N !== 0n) assert.deepEqual(use(), encode(result % N), `${name} of ${d} by ${t}`);
        else assert.throws(use, t === 0n ? /RangeError: tweak must be/ : /tweak cancels the key/);
      }
    }
    assert.deepEqual(tweak.negateSecretKey(secretKey), toBytes(N - d));
    assert.deepEqual(tweak.negatePublicKey(publicKey, isCompressed), keyOf(N - d));
    assert.deepEqual(tweak.negateXOnly(x), xOnlyOf(N - even));
  }
});
