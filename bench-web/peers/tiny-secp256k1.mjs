import * as tiny from 'tiny-secp256k1';

export const operations = {
  publicKey: (x) => tiny.pointFromScalar(x.secretKey, true),
  sign: (x) => tiny.sign(x.digest, x.secretKey),
  verify: (x) => tiny.verify(x.digest, x.publicKey, x.signature, true),
  recover: (x) => tiny.recover(x.digest, x.signature, x.recovery, true),
  ecdh: (x) => tiny.pointMultiply(x.theirKey, x.secretKey, true),
  schnorrSign: (x) => tiny.signSchnorr(x.digest, x.secretKey, x.aux),
  schnorrVerify: (x) => tiny.verifySchnorr(x.digest, x.xOnlyKey, x.schnorrSignature),
};
