// Signers and whole signings for the tests, from the model.
import { encodePoint, multiplyBase, N } from '../../secp256k1/model.mjs';
import { concat, toBytes } from '../../support/bytes.mjs';
import * as model from './model.mjs';

export const signerOf = (d) => ({ secretKey: toBytes(d), publicKey: encodePoint(multiplyBase(d)) });

/** No point has x = 5. */
export const offCurve = concat([2], toBytes(5n));

/** A copy of a nonce with its first or second point replaced. */
export const withHalf = (nonce, half, point) =>
  half === 0 ? concat(point, nonce.subarray(33)) : concat(nonce.subarray(0, 33), point);

/** The nonce that adds up to infinity with this one. */
export const negatedNonce = (nonce) => nonce.with(0, nonce[0] ^ 1).with(33, nonce[33] ^ 1);

/** Every value of one signing by `count` signers. `kinds` says for each tweak whether it is x-only. */
export function makeSigning(random, count, kinds = [], message = random.bytes(32)) {
  const signers = Array.from({ length: count }, () => {
    const signer = signerOf(random.edgyNonZero(N));
    const rand = random.bytes(32);
    return { ...signer, rand, ...model.generateNonce({ publicKey: signer.publicKey, rand }) };
  });
  const tweaks = kinds.map((xOnly) => ({ tweak: toBytes(random.below(N)), xOnly }));
  const keys = model.aggregateKeys(
    signers.map(({ publicKey }) => publicKey),
    tweaks,
  );
  const publicNonces = signers.map(({ publicNonce }) => publicNonce);
  const aggregateNonce = model.aggregateNonces(publicNonces);
  const session = new model.Session(keys, aggregateNonce, message);
  const partials = signers.map(({ secretNonce, secretKey }) => session.sign(secretNonce, secretKey));
  return { signers, keys, publicNonces, aggregateNonce, message, session, partials };
}
