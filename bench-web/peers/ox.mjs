// The engine is called directly. ox's own functions wrap it in conversions to and from bigint and hex.
import { engine } from 'ox/wasm/Secp256k1';

const secp = await engine();
const options = { prehash: false, extraEntropy: false };

export const operations = {
  publicKey: (x) => secp.getPublicKey(x.secretKey),
  sign: (x) => secp.sign(x.digest, x.secretKey, options),
  verify: (x) => secp.verify(x.signature, x.digest, x.publicKey, options),
  recover: (x) => secp.recoverPublicKey(x.recoverable, x.digest),
  ecdh: (x) => secp.getSharedSecret(x.secretKey, x.theirKey),
};
