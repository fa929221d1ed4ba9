// All that the entries use of secp256k1. It is built as one bundle, so that they share one instance of the module.
import { verifySchnorrBatch } from './protocols/batch.js';
import { getPublicKey, keygen, sign, signAsync, verify, verifyAsync } from './protocols/schnorr.js';

export { isSupported, setBaseWindow } from './core.js';
export type { ECDSASignatureFormat } from './encoding/formats.js';
export { getPublicKey, getSharedSecret, type KeyPair, keygen, utils } from './encoding/keys.js';
export { type RecoveredSignature, Signature } from './encoding/signature.js';
export { hash, hashes } from './hash/hashes.js';
export { wasmSha256 } from './pin.js';
export {
  type AffineArithmetic,
  type Arithmetic,
  affine,
  type JacobianArithmetic,
  jacobian,
  splitScalar,
} from './points/curve.js';
export { type AffinePoint, Point, type WeierstrassOpts } from './points/point.js';
export { type BatchItem, verifyBatch } from './protocols/batch.js';
export {
  type ECDSAExtraEntropy,
  type ECDSARecoverOpts,
  type ECDSASignOpts,
  type ECDSAVerifyOpts,
  recoverPublicKey,
  recoverPublicKeyAsync,
  sign,
  signAsync,
  signWithNonceDangerous,
  verify,
  verifyAsync,
} from './protocols/ecdsa.js';
export { type PreparedKey, precompute } from './protocols/prepared.js';
export { tweak, type XOnlyKey } from './protocols/tweak.js';
export { etc } from './scalar/etc.js';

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
