// All that the entries use of secp256k1. It is built as one bundle, so that they share one instance of the module.
import { verifySchnorrBatch } from './batch.js';
import { getPublicKey, keygen, sign, signAsync, verify, verifyAsync } from './schnorr.js';

export { type BatchItem, verifyBatch } from './batch.js';
export { isSupported, setBaseWindow } from './core.js';
export {
  type AffineArithmetic,
  type Arithmetic,
  affine,
  type JacobianArithmetic,
  jacobian,
  splitScalar,
} from './curve.js';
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
} from './ecdsa.js';
export { etc } from './etc.js';
export type { ECDSASignatureFormat } from './formats.js';
export { hash, hashes } from './hashes.js';
export { getPublicKey, getSharedSecret, type KeyPair, keygen, utils } from './keys.js';
export { wasmSha256 } from './pin.js';
export { type AffinePoint, Point, type WeierstrassOpts } from './point.js';
export { type PreparedKey, precompute } from './prepared.js';
export { type RecoveredSignature, Signature } from './signature.js';
export { tweak, type XOnlyKey } from './tweak.js';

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
