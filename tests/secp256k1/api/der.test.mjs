// Strict DER: each signature has one encoding, and nothing else is accepted.
import assert from 'node:assert/strict';
import { createPublicKey, verify } from 'node:crypto';
import { test } from 'node:test';
import { concat, fromHex, toBytes, toHex } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as model from '../model.mjs';
import { lib } from './library.mjs';
import { randomSecretKey } from './signed.mjs';

const { N, encodeSignature } = model;
const { Signature } = lib;
const random = new Random('der');
const der = { format: 'der' };

function tryParse(bytes) {
  try {
    return Signature.fromBytes(bytes, 'der');
  } catch (error) {
    assert.match(error.message, /^(signature must be strict DER|[rs] must be from 1 to n - 1)/);
    return undefined;
  }
}

test('numbers of every length encode as the model has it, and verify', () => {
  const digest = random.bytes(32);
  for (let bits = 1n; bits <= 256n; bits++) {
    const [s, other] = [2n ** (bits - 1n) + random.below(2n ** (bits - 1n)), random.edgyNonZero(N)];
    for (const values of [
      { r: s, s: other },
      { r: other, s },
    ]) {
      const bytes = encodeSignature(values, 'der');
      assert.deepEqual(new Signature(values.r, values.s).toBytes('der'), bytes);
      assert.deepEqual(tryParse(bytes), new Signature(values.r, values.s));
    }
    // Any s, with an r that is the x of a point, is a signature under some key.
    const values = { r: random.pick([1n, model.G.x]), s, recovery: 0 };
    const opts = { prehash: false, lowS: false, ...der };
    const key = lib.recoverPublicKey(encodeSignature(values, 'recovered'), digest, opts);
    assert.ok(lib.verify(encodeSignature(values, 'der'), digest, key, opts));
  }
});

test('whatever is accepted after a change encodes back to the same bytes', () => {
  const counts = { accepted: 0, refused: 0 };
  const samples = [
    { r: 1n, s: 0x80n },
    { r: N - 1n, s: 2n ** 255n - 1n },
    { r: 2n ** 247n, s: 2n ** 255n },
  ];
  for (const good of samples.map((values) => [...encodeSignature(values, 'der')])) {
    for (let at = 0; at <= good.length; at++) {
      const changes = [good.slice(0, at), good.toSpliced(at, 1)];
      for (const byte of [0, 1, 2, 0x21, 0x30, 0x7f, 0x80, 0x81, 0xff, good[at] - 1, good[at] + 1]) {
        changes.push(good.toSpliced(at, 1, byte), good.toSpliced(at, 0, byte));
      }
      for (const bytes of changes.map((change) => Uint8Array.from(change))) {
        const parsed = tryParse(bytes);
        if (parsed) assert.equal(toHex(encodeSignature(parsed, 'der')), toHex(bytes));
        counts[parsed ? 'accepted' : 'refused']++;
      }
    }
  }
  assert.ok(counts.accepted > 1000 && counts.refused > 1000);
});

test('loose encodings of a valid signature are false in verify, and throw in Signature', () => {
  const digest = random.bytes(32);
  const opts = { prehash: false, ...der };
  const values = { r: 1n, s: 0x80n, recovery: 0 };
  const publicKey = model.encodePoint(model.recover(values, digest));
  const prepared = lib.precompute(publicKey);
  const verdicts = (signature) => [
    lib.verify(signature, digest, publicKey, opts),
    prepared.verify(signature, digest, opts),
    ...lib.verifyBatch([{ signature, message: digest, publicKey }], opts),
    tryParse(signature) !== undefined,
  ];
  const loose = {
    'a negative s': '3006 020101 020180',
    'a padded r': '3008 02020001 02020080',
    'a padded s': '3008 020101 0203000080',
    'an empty r': '3006 0200 02020080',
    'a long length for the sequence': '308107 020101 02020080',
    'a long length for r': '3008 02810101 02020080',
    'an indefinite length': '3080 020101 02020080 0000',
    'a byte after the sequence': '3007 020101 02020080 01',
    'a third number': '300a 020101 02020080 020101',
    'another tag': '3107 020101 02020080',
    'r + n': `3027 022100${toHex(toBytes(N + 1n))} 02020080`,
    'r + 2^256': `3027 022101${toHex(toBytes(1n))} 02020080`,
    'the compact form': toHex(encodeSignature(values)),
    'a megabyte of padding': `3007 020101 02020080${'00'.repeat(2 ** 20)}`,
    nothing: '',
  };
  for (const [name, hex] of Object.entries(loose)) {
    assert.deepEqual(verdicts(fromHex('300702010102020080')), [true, true, true, true]);
    assert.deepEqual(verdicts(fromHex(hex.replaceAll(' ', ''))), [false, false, false, false], name);
  }
});

test('the format is never guessed', () => {
  const [secretKey, message] = [randomSecretKey(random), random.bytes(9)];
  const signature = lib.sign(message, secretKey, der);
  assert.throws(() => lib.verify(signature, message, lib.getPublicKey(secretKey)), /64 bytes .*"compact"/);
});

test('OpenSSL accepts our encoding', () => {
  // SubjectPublicKeyInfo for an uncompressed secp256k1 key (RFC 5480).
  const header = fromHex('3056301006072a8648ce3d020106052b8104000a034200');
  for (let round = 0; round < 20; round++) {
    const [secretKey, message] = [randomSecretKey(random), random.bytes(round)];
    const key = concat(header, lib.getPublicKey(secretKey, false));
    const signature = lib.sign(message, secretKey, { ...der, lowS: round % 2 === 0 });
    assert.ok(verify('sha256', message, createPublicKey({ key, format: 'der', type: 'spki' }), signature));
  }
});
