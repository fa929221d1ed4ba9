// Signings in which the other signer is @scure/btc-signer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { schnorr } from '@noble/curves/secp256k1.js';
import * as peer from '@scure/btc-signer/musig2.js';
import * as musig from '../../../dist/esm/entries/musig2.js';
import { N } from '../../secp256k1/model.mjs';
import { toBytes } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import { signerOf } from './signers.mjs';

/** Both sides agree on the key. Gives what each of them then holds. */
function setUp(label, kinds) {
  const random = new Random(label);
  const [us, them] = [0, 1].map(() => signerOf(random.below(N)));
  const message = random.bytes(random.int(100));
  const tweaks = kinds.map(() => toBytes(random.below(N)));
  const keys = musig.aggregateKeys(
    musig.sortKeys([us.publicKey, them.publicKey]),
    tweaks.map((tweak, i) => ({ tweak, xOnly: kinds[i] })),
  );
  const theirList = peer.sortKeys([them.publicKey, us.publicKey]);
  assert.deepEqual(keys.xOnlyPublicKey, peer.keyAggExport(peer.keyAggregate(theirList, tweaks, kinds)));
  const weAreFirst = Buffer.compare(us.publicKey, them.publicKey) < 0;

  /** Each side verifies the other's partial signature, and both get the same valid signature. */
  function finish(ourNonce, ourPartial, theirNonce, theirPartial) {
    const nonces = weAreFirst ? [ourNonce, theirNonce] : [theirNonce, ourNonce];
    const ours = new musig.Session(keys, musig.aggregateNonces(nonces), message);
    const theirs = new peer.Session(peer.nonceAggregate(nonces), theirList, message, tweaks, kinds);
    const partials = [ourPartial(ours), theirPartial(theirs)];
    assert.equal(theirs.partialSigVerify(partials[0], nonces, weAreFirst ? 0 : 1), true);
    assert.equal(ours.verify(partials[1], theirNonce, them.publicKey), true);
    const signature = ours.aggregate(partials);
    assert.deepEqual(signature, theirs.partialSigAgg(partials));
    assert.ok(schnorr.verify(signature, message, keys.xOnlyPublicKey));
  }
  return { us, them, keys, message, finish, theirList, tweaks };
}

for (const kinds of [[], [true], [false, true, true]]) {
  test(`both rounds, with the tweaks [${kinds}]`, () => {
    const { us, them, keys, message, finish } = setUp(`rounds ${kinds}`, kinds);
    const ours = musig.generateNonce({ ...us, keys, message });
    const theirs = peer.nonceGen(them.publicKey, them.secretKey, keys.xOnlyPublicKey, message);
    finish(
      ours.publicNonce,
      (session) => session.sign(ours.secretNonce, us.secretKey),
      theirs.public,
      (session) => session.sign(theirs.secret, them.secretKey),
    );
  });
}

test('we sign last, deterministically', () => {
  const { us, them, keys, message, finish } = setUp('we are last', [true]);
  const theirs = peer.nonceGen(them.publicKey);
  const ours = musig.signDeterministic({ secretKey: us.secretKey, keys, otherNonce: theirs.public, message });
  finish(
    ours.publicNonce,
    () => ours.partial,
    theirs.public,
    (session) => session.sign(theirs.secret, them.secretKey),
  );
});

test('they sign last, deterministically', () => {
  const { us, them, message, finish, theirList, tweaks } = setUp('they are last', [true]);
  const ours = musig.generateNonce(us);
  const theirs = peer.deterministicSign(them.secretKey, ours.publicNonce, theirList, message, tweaks, [true]);
  finish(
    ours.publicNonce,
    (session) => session.sign(ours.secretNonce, us.secretKey),
    theirs.publicNonce,
    () => theirs.partialSig,
  );
});
