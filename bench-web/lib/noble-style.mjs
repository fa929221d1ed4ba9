/** The single operations, for a library with the API that glasscurve and both nobles share. */
export function nobleStyleOperations(ecdsa, schnorr) {
  const options = { prehash: false };
  return {
    publicKey: (x) => ecdsa.getPublicKey(x.secretKey),
    sign: (x) => ecdsa.sign(x.digest, x.secretKey, options),
    verify: (x) => ecdsa.verify(x.signature, x.digest, x.publicKey, options),
    recover: (x) => ecdsa.recoverPublicKey(x.recoverable, x.digest, options),
    ecdh: (x) => ecdsa.getSharedSecret(x.secretKey, x.theirKey),
    schnorrSign: (x) => schnorr.sign(x.digest, x.secretKey, x.aux),
    schnorrVerify: (x) => schnorr.verify(x.schnorrSignature, x.digest, x.xOnlyKey),
  };
}
