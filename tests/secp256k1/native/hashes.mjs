// SHA-256, HMAC and the nonces of RFC 6979, against Node's own hashes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toBytes, toNumber } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as model from '../model.mjs';
import { bytesFrom, valuesOf } from './values.mjs';

export function hashes(c) {
  const { resultOf } = valuesOf(c);
  const random = new Random('hashes');

  test('SHA-256 and HMAC, at every length to 200 and in two pieces', () => {
    for (let length = 0; length <= 200; length++) {
      const [message, secret, cut] = [random.bytes(length), random.bytes(32), random.int(length + 1)];
      const hash = resultOf('sha256', c.export_hash_start);
      for (const piece of [message.slice(0, cut), message.slice(cut)])
        c.export_hash_update(hash, piece, piece.length);
      assert.deepEqual(
        bytesFrom(32, (digest) => c.export_hash_finish(digest, hash)),
        model.sha256(message),
      );

      const key = resultOf('hmac_key', (r) => c.hmac_set_key(r, secret));
      c.hmac_start(hash, key);
      c.sha256_update(hash, message, length);
      assert.deepEqual(
        bytesFrom(32, (tag) => c.hmac_finish(tag, hash, key)),
        model.hmacSha256(secret, message),
      );
    }
  });

  test('RFC 6979 gives the right nonces after a refused one, which no real input reaches', () => {
    for (const digest of [0n, model.N, 2n ** 256n - 1n].map((n) => toBytes(n))) {
      const [secret, extra] = [random.edgyNonZero(model.N), random.bytes(random.int(100))];
      const state = resultOf('rfc6979', (r) => c.export_ecdsa_start(r, digest, toBytes(secret)));
      c.export_hash_update(state, extra, extra.length);
      c.export_ecdsa_repeat(state);
      c.export_hash_update(state, extra, extra.length);
      const nonces = model.nonces(digest, secret, extra);
      for (let i = 0; i < 4; i++) {
        c.rfc6979_next(state);
        assert.equal(toNumber(state.v.bytes), nonces.next().value);
      }
    }
  });
}
