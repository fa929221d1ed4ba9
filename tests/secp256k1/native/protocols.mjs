// ECDSA, Schnorr and tweaks, through the exports, with the inputs that no honest signer makes.
import assert from 'node:assert/strict';
import { before, test } from 'node:test';
import { concat, toBytes, toNumber } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as edge from '../edge-cases.mjs';
import * as model from '../model.mjs';
import * as twist from '../twist.mjs';
import { buildBaseTables } from './multiplications.mjs';
import { keyBytes } from './points.mjs';
import { bytesFrom, pairs, times, valuesOf, within } from './values.mjs';

const { G, LAMBDA, N, P, mod } = model;
const encode = (signature) => model.encodeSignature(signature, 'recovered');

export function protocols(c) {
  const { jacobian_var, open, stored_point, buildTable, resultOf } = valuesOf(c);
  const random = new Random('protocols');

  /** Verifiers for one key. Each requires the same verdict in every form that the core takes a key in. */
  function verifiersFor(key) {
    const { entries } = buildTable(key, 4);
    return {
      ecdsa(...args) {
        const verdict = c.export_ecdsa_verify_prepared_var(...args, entries, 4);
        for (const bytes of [model.encodePoint(key), model.encodePoint(key, false)]) {
          assert.equal(c.export_ecdsa_verify_var(...args, bytes, bytes.length), verdict);
        }
        return verdict;
      },
      schnorr(x, s, challenge) {
        const args = [concat(toBytes(x), toBytes(s)), toBytes(challenge)];
        const verdict = c.export_schnorr_verify_prepared_var(...args, entries, 4);
        assert.equal(c.export_schnorr_verify_var(...args, toBytes(key.x)), verdict);
        return verdict;
      },
    };
  }

  function checkEcdsa(signature, digest, key, judge = verifiersFor(key)) {
    const bytes = encode(signature);
    const verify = (options) => judge.ecdsa(bytes, digest, options);
    const isValid = model.verify(signature, digest, key, { lowS: false });
    const recovered = model.recover(signature, digest);
    assert.equal(verify(0), isValid);
    assert.equal(verify(c.ECDSA_LOW_S), isValid && signature.s <= N / 2n);
    assert.equal(verify(c.ECDSA_HAS_RECOVERY_ID), recovered?.x === key.x && recovered.y === key.y);
    assert.deepEqual(
      bytesFrom(65, (r) => c.export_ecdsa_recover_var(r, bytes, digest)),
      keyBytes(recovered),
    );
    return isValid;
  }

  before(() => buildBaseTables(c));

  test('ECDSA signs as the model does, and refuses a bad key or nonce', () => {
    for (let i = 0; i < 16; i++) {
      const [secret, digest, lowS] = [random.edgyNonZero(N), toBytes(random.edgy(2n ** 256n)), i % 2 === 0];
      const state = c.create('rfc6979');
      assert.equal(c.export_ecdsa_start(state, digest, toBytes(secret)), 1);
      c.export_ecdsa_repeat(state);
      const signature = bytesFrom(65, (r) => c.export_ecdsa_attempt(r, state, lowS ? c.ECDSA_LOW_S : 0));
      assert.deepEqual(signature, encode(model.sign(digest, secret, { lowS })));
    }
    const one = toBytes(1n);
    const withNonce = (digest, nonce) =>
      bytesFrom(65, (r) => c.export_ecdsa_with_nonce(r, digest, one, nonce, 0));
    for (const bad of edge.badSecretKeys) {
      assert.equal(c.export_ecdsa_start(c.create('rfc6979'), one, bad), 0);
      assert.equal(withNonce(one, bad), undefined);
    }
    assert.deepEqual(withNonce(one, one), encode(model.signWithNonce(one, 1n, 1n, { lowS: false })));
    assert.equal(withNonce(toBytes(N - G.x), one), undefined, 's = 0');
  });

  test('a nonce point whose x is n or more gives recovery id 2 or 3, and x = n is refused', () => {
    // Nobody knows such a nonce for G, so the point itself stands in for G and the nonce is 1.
    const one = toBytes(1n);
    const sign = (R) =>
      bytesFrom(65, (r) => c.ecdsa_sign_with_nonce(r, one, one, one, 0, buildTable(R, 4).table));
    assert.deepEqual(sign(model.liftX(N + 2n, true)), encode({ r: 2n, s: 3n, recovery: 3 }));
    assert.equal(sign(model.liftX(N)), undefined);
  });

  test('verification and recovery where the two products double or cancel', () => {
    const factors = [1n, -1n, LAMBDA, random.below(N)];
    for (const secret of [1n, N - 1n, 2n, LAMBDA, random.below(N)]) {
      const key = model.multiplyBase(secret);
      const opposite = model.negate(key);
      const [judge, oppositeJudge] = [key, opposite].map(verifiersFor);
      for (const [u2, ratio] of pairs(factors, [0n, 1n, -1n, LAMBDA])) {
        const { signature, digest, isValid } = edge.signatureFromScalars(
          key,
          u2 * secret * ratio,
          mod(u2, N),
        );
        assert.equal(checkEcdsa(signature, digest, key, judge), isValid);
        // Under the opposite key, the sum is the difference.
        checkEcdsa(signature, digest, opposite, oppositeJudge);
      }
    }
    checkEcdsa({ r: G.x, s: 1n, recovery: 0 }, toBytes(1n), G); // would recover infinity
  });

  test('recovery from a digest of zero, and from an r that is the x of no point', () => {
    assert.ok(!model.liftX(5n));
    for (const [r, digest] of pairs([G.x, 5n], [0n, 1n, random.below(N)])) {
      for (const recovery of [0, 1]) checkEcdsa({ r, s: 7n, recovery }, toBytes(digest), G);
    }
  });

  test('a nonce of small order on the twist recovers no key, though its product can be infinity', () => {
    for (const [r, u] of pairs([...twist.smallOrderXs(random)], [1n, 3n, 13n, 39n, 3319n, 22639n])) {
      const signature = encode({ r, s: mod(r * u, N), recovery: 0 });
      assert.equal(c.export_ecdsa_recover_var(new Uint8Array(65), signature, toBytes(1n)), false);
    }
  });

  test('r, s and the recovery id at their limits', () => {
    const digest = toBytes(5n);
    const signed = model.sign(digest, 1n);
    const judge = verifiersFor(G);
    for (const recovery of [0, 1, 2, 3, 4, 5, 27, 255]) checkEcdsa({ ...signed, recovery }, digest, G, judge);
    for (const s of [0n, 1n, N / 2n, N / 2n + 1n, N - 1n, N, N + 1n]) {
      const key = model.recover({ ...signed, s: s % N || 1n }, digest);
      assert.equal(checkEcdsa({ ...signed, s }, digest, key), s > 0n && s < N);
    }
    // Each key makes the nonce point's x the first number. It matches r if the sum r + n is wrongly wrapped.
    const cases = [
      ...within(3).map((i) => [N + BigInt(i), mod(BigInt(i), N)]),
      ...times(6, (i) => [P - 1n - BigInt(i), P - 1n - BigInt(i) - N]),
      ...[P - N + 1n, 2n ** 256n - N + 1n, N + 1n].map((r) => [1n, r]),
    ];
    for (const [x, r] of cases.filter(([x]) => model.liftX(x))) {
      const key = model.multiply(model.add(model.liftX(x), model.multiplyBase(-5n)), model.invert(r, N)) ?? G;
      for (const recovery of [0, 2, 3, 4]) {
        assert.equal(checkEcdsa({ r, s: 1n, recovery }, digest, key), r > 0n && r === x % N);
      }
      assert.equal(checkEcdsa({ r, s: 2n, recovery: 2 }, digest, key), false);
    }
  });

  test("a valid signature is verified without its key's square root", () => {
    for (let i = 0; i < 8; i++) {
      const [secret, digest] = [random.below(N), random.bytes(32)];
      const bytes = model.encodePoint(model.multiplyBase(secret));
      const key = resultOf('partial_point', (r) => c.public_key_read_var(r, bytes, 33));
      assert.ok(c.ecdsa_verify_var(encode(model.sign(digest, secret)), digest, 0, key, c.verifying_table));
      assert.notEqual(Number(key.known.unsigned), c.KNOWN_POINT);
    }
  });

  test('a guess at y counts only if it is a root, which 0 / 0 is not', () => {
    const [claim, parts] = ['claim', 'claim_parts'].map(c.create);
    claim.x.set(G.x);
    claim.kind.set(c.CLAIM_X_MOD_N);
    parts.by_g.set(jacobian_var.make(G));
    parts.by_key.set(jacobian_var.make(null));
    parts.y_squared.set(open.make(16n));
    function holds(top, bottom) {
      const y = c.create('fraction_var');
      y.top.set(open.make(top));
      y.bottom.set(open.make(bottom));
      return c.claim_holds_with_y_var(claim, parts, y, false);
    }
    assert.deepEqual([holds(12n, 3n), holds(18n, 3n), holds(0n, 0n)], [true, false, false]);
  });

  test('a key that is no point verifies nothing, not even a signature made on the twist', () => {
    for (const x of [...twist.smallOrderXs(random), ...times(4, () => twist.randomOffCurveX(random))]) {
      // With a digest of zero the nonce point is u * key, and its x does not involve y.
      for (const u of [1n, 2n, random.below(2n ** 20n)]) {
        const r = twist.xOfTwistPoint(twist.multiplyOnTwist(twist.twistPointWithX(x), u) ?? G) || 1n;
        const signature = encode({ r, s: mod(r * model.invert(u, N), N), recovery: 0 });
        for (const [prefix, digest] of pairs([2, 3], [0n, 1n])) {
          assert.equal(
            c.export_ecdsa_verify_var(signature, toBytes(digest), 0, concat([prefix], toBytes(x)), 33),
            false,
          );
        }
        assert.equal(
          c.export_schnorr_verify_var(concat(toBytes(r), toBytes(1n)), toBytes(N - u), toBytes(x)),
          false,
        );
      }
    }
  });

  test('Schnorr signs as the model does, and refuses a bad key', () => {
    for (let i = 0; i < 12; i++) {
      const [secret, aux, message] = [random.edgyNonZero(N), random.bytes(32), random.bytes(i * 11)];
      const signer = c.create('schnorr_signer');
      assert.equal(c.export_schnorr_start(signer, toBytes(secret), aux), 1);
      c.export_hash_update(signer, message, message.length);
      assert.equal(c.export_schnorr_commit(signer), 1);
      c.export_hash_update(signer, message, message.length);
      const signature = bytesFrom(64, (r) => c.export_schnorr_finish(r, signer));
      assert.deepEqual(signature, model.schnorrSign(message, secret, aux));

      const [r, key] = [signature.slice(0, 32), model.schnorrPublicKey(secret)];
      const hash = resultOf('sha256', (state) => c.export_schnorr_challenge_var(state, r, key));
      c.export_hash_update(hash, message, message.length);
      const challenge = bytesFrom(32, (digest) => c.export_hash_finish(digest, hash));
      assert.equal(toNumber(challenge) % N, model.schnorrChallenge(r, key, message));
    }
    for (const bad of edge.badSecretKeys) {
      assert.equal(c.export_schnorr_start(c.create('schnorr_signer'), bad, new Uint8Array(32)), 0);
    }
  });

  test('Schnorr verification, for challenges that no hash would give', () => {
    for (const secret of [1n, N - 1n, random.below(N)]) {
      const [judge, even] = [verifiersFor(model.multiplyBase(secret)), model.withEvenY(secret)];
      for (const e of [0n, 1n, N - 1n, N + 1n, LAMBDA, random.below(N)]) {
        for (const s of [e * even, -e * even, 1n, random.below(N)].map((n) => mod(n, N))) {
          const R = model.multiplyBase(s - e * even);
          assert.equal(judge.schnorr(R?.x ?? 0n, s, e), s > 0n && R !== null && !model.hasOddY(R));
          assert.equal(judge.schnorr((R?.x ?? 0n) + 1n, s, e), false);
        }
      }
    }
    // With s = 1 and e = ±1, the key decides the nonce point. Its x + p, or s + n, must not do instead.
    const key = model.add(G, model.negate(edge.smallX));
    const [judge, e] = [verifiersFor(key), model.hasOddY(key) ? N - 1n : 1n];
    assert.equal(judge.schnorr(edge.smallX.x, 1n, e), true);
    assert.equal(judge.schnorr(edge.smallX.x + P, 1n, e), false);
    assert.equal(judge.schnorr(edge.smallX.x, 1n + N, e), false);
  });

  test('tweaks that double, cancel or leave a key', () => {
    for (const secret of [1n, N - 1n, LAMBDA, random.below(N)]) {
      const key = model.multiplyBase(secret);
      for (const tweak of [0n, secret, N - secret, random.below(N)]) {
        const sum = (secret + tweak) % N;
        const tweaked = bytesFrom(32, (r) =>
          c.export_tweak_secret(r, ...[secret, 1n, tweak].map((n) => toBytes(n))),
        );
        assert.deepEqual(tweaked, sum ? toBytes(sum) : undefined);
        const bytes = bytesFrom(65, (r) => c.export_tweak_public(r, stored_point.make(key), toBytes(tweak)));
        assert.deepEqual(bytes, keyBytes(model.multiplyBase(sum)));
      }
      const bytes = toBytes(secret);
      c.export_make_secret_even(bytes);
      assert.equal(toNumber(bytes), model.withEvenY(secret));
    }
  });
}
