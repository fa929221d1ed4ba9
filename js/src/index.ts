// glasscurve: the API of @noble/secp256k1 3.2, and DER, batches, prepared keys and tweaks.
import type { OwnedBytes } from './runtime/bytes.js';

export type {
  AffinePoint,
  BatchItem,
  ECDSAExtraEntropy,
  ECDSARecoverOpts,
  ECDSASignatureFormat,
  ECDSASignOpts,
  ECDSAVerifyOpts,
  KeyPair,
  PreparedKey,
  RecoveredSignature,
  WeierstrassOpts,
  XOnlyKey,
} from './secp256k1/index.js';
export {
  etc,
  getPublicKey,
  getSharedSecret,
  hash,
  hashes,
  isSupported,
  keygen,
  Point,
  precompute,
  recoverPublicKey,
  recoverPublicKeyAsync,
  Signature,
  schnorr,
  setBaseWindow,
  sign,
  signAsync,
  tweak,
  utils,
  verify,
  verifyAsync,
  verifyBatch,
  wasmSha256,
} from './secp256k1/index.js';

// Types that programs written for @noble/secp256k1 may name.
export type Bytes = Uint8Array;
export type TypedArg<T> = T extends Uint8Array ? Uint8Array : never;
export type TypedRet<T> = T extends Uint8Array ? OwnedBytes : never;
export type TArg<T> = T | TypedArg<T>;
export type TRet<T> = T extends Uint8Array ? T & OwnedBytes : T;
