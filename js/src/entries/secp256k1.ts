// glasscurve/secp256k1: the API of the `secp256k1` addon, by name and as the default export.
import * as keys from '../adapters/addon/keys.js';
import * as signatures from '../adapters/addon/signatures.js';

export type { Output } from '../adapters/addon/arguments.js';
export {
  contextRandomize,
  type EcdhOptions,
  ecdh,
  privateKeyNegate,
  privateKeyTweakAdd,
  privateKeyTweakMul,
  privateKeyVerify,
  publicKeyCombine,
  publicKeyConvert,
  publicKeyCreate,
  publicKeyNegate,
  publicKeyTweakAdd,
  publicKeyTweakMul,
  publicKeyVerify,
} from '../adapters/addon/keys.js';
export {
  ecdsaRecover,
  ecdsaSign,
  ecdsaVerify,
  type NonceFunction,
  type Signed,
  type SignOptions,
  signatureExport,
  signatureImport,
  signatureNormalize,
} from '../adapters/addon/signatures.js';

export default /* @__PURE__ */ (() => ({ ...keys, ...signatures }))();
