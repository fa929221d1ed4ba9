// The package's index also loads four hash modules and a Bitcoin VM, which would count against its start-up.
import { instantiateSecp256k1 } from '@bitauth/libauth/build/lib/crypto/secp256k1.js';

const secp = await instantiateSecp256k1();

// Its Schnorr signatures are Bitcoin Cash's, not BIP340's, so they are left out.
export const operations = {
  publicKey: (x) => secp.derivePublicKeyCompressed(x.secretKey),
  sign: (x) => secp.signMessageHashCompact(x.secretKey, x.digest),
  verify: (x) => secp.verifySignatureCompactLowS(x.signature, x.publicKey, x.digest),
  recover: (x) => secp.recoverPublicKeyCompressed(x.signature, x.recovery, x.digest),
  ecdh: (x) => secp.mulTweakPublicKeyCompressed(x.theirKey, x.secretKey),
};
