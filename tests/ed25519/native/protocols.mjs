// The exports for signatures, X25519 and ristretto255, against the model.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { flipBit } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as model from '../model.mjs';
import { oddEquations, signatureOf } from './equations.mjs';
import { needTables, times, valuesOf } from './values.mjs';

const { L, P, readNumber, ristrettoDecode, ristrettoEncode, TORSION, writeNumber } = model;

export function protocols(c) {
  const random = new Random('protocols');
  const { faults } = valuesOf(c);

  /** The 32 bytes that an export writes, or undefined if it refuses. It may record no fault. */
  function resultOf(name, ...args) {
    needTables(c);
    const r = new Uint8Array(32);
    let flag;
    assert.ok(
      !faults(() => {
        flag = c[`export_${name}`](r, ...args);
      }),
    );
    return flag === 0 ? undefined : r;
  }

  function sign(start, message) {
    const signer = c.resultOf('signer', start);
    c.export_hash_update(signer, message, message.length);
    c.export_sign_commit(signer);
    c.export_hash_update(signer, message, message.length);
    return c.resultOf('signature', (r) => c.export_sign_finish(r, signer)).bytes;
  }

  test('a seed and its expanded key sign as the model does, and that verifies', () => {
    for (const length of [0, 1, 47, 48, 80, 300]) {
      const [seed, message] = [random.bytes(32), random.bytes(length)];
      const publicKey = resultOf('public_key', seed);
      const key = c.resultOf('expanded_key', (r) => c.export_expand_key(r, seed));
      const expected = model.expandKey(seed);
      assert.deepEqual(
        [publicKey, key.head.unsigned, key.prefix.bytes],
        [expected.publicKey, expected.head, expected.prefix],
      );
      const signature = model.sign(message, seed);
      assert.deepEqual(
        sign((s) => c.export_sign_start(s, seed), message),
        signature,
      );
      assert.ok(
        !faults(() =>
          assert.deepEqual(
            sign((s) => c.export_sign_start_prepared(s, key), message),
            signature,
          ),
        ),
      );

      const hash = c.resultOf('sha512', (r) => c.export_challenge_start_var(r, signature, publicKey));
      c.export_hash_update(hash, message, length);
      assert.ok(
        c.export_verify_var(
          signature,
          publicKey,
          c.resultOf('u512', (r) => c.export_hash_finish(r, hash)),
          false,
        ),
      );
    }
  });

  test('the hash is SHA-512', () => {
    const [hash, message] = [c.resultOf('sha512', c.export_hash_start), random.bytes(200)];
    c.export_hash_update(hash, message, message.length);
    assert.deepEqual(c.resultOf('u512', (r) => c.export_hash_finish(r, hash)).bytes, model.sha512(message));
  });

  test('a change to any byte of an expanded key is a fault', () => {
    needTables(c);
    const { bytes } = c.resultOf('expanded_key', (r) => c.export_expand_key(r, random.bytes(32)));
    for (let i = 0; i < bytes.length; i++)
      assert.ok(
        faults(() => c.export_sign_start_prepared(c.create('signer'), flipBit(bytes, 8 * i + (i % 8)))),
      );
  });

  test('each rule judges odd signatures as it should', () => {
    needTables(c);
    for (const equation of oddEquations(random)) {
      const verify = (zip215) =>
        c.export_verify_var(signatureOf(equation), equation.key, equation.digest, zip215);
      assert.deepEqual([verify(true), verify(false)], [equation.zip215, equation.strict]);
    }
  });

  test('X25519 on the curve and its twist, which refuses small orders', () => {
    const small = [...TORSION.slice(1, 5).map((p) => readNumber(model.toMontgomery(p))), P - 1n, P, P + 1n];
    const others = [2n, 9n, P + 9n, 2n ** 255n + 9n, 2n ** 256n - 1n, ...times(3, () => random.below(P))];
    const secrets = [0n, 2n ** 256n - 1n, ...times(3, () => random.below(2n ** 256n))].map((k) =>
      writeNumber(k),
    );
    for (const [i, u] of [...small, ...others].entries()) {
      const secret = secrets[i % secrets.length];
      const expected = small.includes(u) ? undefined : model.x25519(secret, writeNumber(u));
      assert.deepEqual(resultOf('x25519_shared_secret', secret, u), expected);
    }
    for (const secret of secrets)
      assert.deepEqual(resultOf('x25519_public_key', secret), model.x25519PublicKey(secret));
  });

  test('keys convert to a pair of X25519', () => {
    const seed = random.bytes(32);
    const { head, publicKey } = model.expandKey(seed);
    assert.deepEqual(resultOf('secret_key_to_x25519', seed), writeNumber(head));
    assert.deepEqual(resultOf('public_key_to_x25519', publicKey), model.x25519PublicKey(writeNumber(head)));
    for (const refused of [1n, 2n, P + 3n])
      assert.equal(resultOf('public_key_to_x25519', refused), undefined);
  });

  test("ristretto255's operations", () => {
    const halves = [0n, 1n, P, 2n ** 256n - 1n, ...times(6, () => random.below(2n ** 256n))];
    const elements = halves.map((low, i) => {
      const hash = writeNumber((halves.at(i - 1) << 256n) + low, 64);
      const element = resultOf('ristretto_from_hash', hash);
      assert.deepEqual(element, ristrettoEncode(model.ristrettoFromHash(hash)));
      return element;
    });
    for (const [i, k] of [0n, 1n, L - 1n, L, 2n ** 256n - 1n, random.below(L)].entries()) {
      const [a, b] = [elements[i], [elements[i], new Uint8Array(32), elements.at(-1)][i % 3]];
      const [p, q] = [a, b].map(ristrettoDecode);
      assert.equal(c.export_ristretto_is_valid(b), 1);
      assert.deepEqual(resultOf('ristretto_add', a, b), ristrettoEncode(model.add(p, q)));
      assert.deepEqual(resultOf('ristretto_subtract', a, b), ristrettoEncode(model.subtract(p, q)));
      assert.deepEqual(resultOf('ristretto_multiply', k, b), ristrettoEncode(model.multiply(k, q)));
      assert.deepEqual(resultOf('ristretto_multiply_base', k), ristrettoEncode(model.multiply(k, model.B)));
    }
  });

  test('an invalid element is refused in every place, and is no fault', () => {
    assert.equal(c.export_ristretto_is_valid(2n), 0);
    assert.equal(resultOf('ristretto_multiply', 5n, 2n), undefined);
    for (const name of ['ristretto_add', 'ristretto_subtract'])
      assert.deepEqual([resultOf(name, 2n, 0n), resultOf(name, 0n, 2n)], [undefined, undefined]);
  });
}
