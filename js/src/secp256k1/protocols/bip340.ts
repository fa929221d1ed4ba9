// Gathers the functions of BIP340 under one name.
import { verifySchnorrBatch } from './batch.js';
import { getPublicKey, keygen, sign, signAsync, verify, verifyAsync } from './schnorr.js';

/** Schnorr signatures (BIP340). */
export const schnorr = /* @__PURE__ */ Object.freeze({
  keygen,
  getPublicKey,
  sign,
  verify,
  signAsync,
  verifyAsync,
  verifyBatch: verifySchnorrBatch,
});
