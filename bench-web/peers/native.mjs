// `bindings` is the addon itself. The package's index would fall back to JavaScript without a word.
import secp from 'secp256k1/bindings.js';

// The addon is fastest when it writes into arrays that it has seen before.
const key = new Uint8Array(33);
const signature = new Uint8Array(64);
const secret = new Uint8Array(32);
const options = {};

export const operations = {
  publicKey: (x) => secp.publicKeyCreate(x.secretKey, true, key),
  sign: (x) => secp.ecdsaSign(x.digest, x.secretKey, options, signature).signature,
  verify: (x) => secp.ecdsaVerify(x.signature, x.digest, x.publicKey),
  recover: (x) => secp.ecdsaRecover(x.signature, x.recovery, x.digest, true, key),
  ecdh: (x) => secp.ecdh(x.theirKey, x.secretKey, options, secret),
};
