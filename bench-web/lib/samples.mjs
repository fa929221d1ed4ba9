// Inputs and their right answers. They are the same on every run, and @noble/curves computes the answers.
import { bytesToNumberBE, equalBytes, schnorr, secp256k1, sha256 } from '../peers/reference.mjs';

const encoder = new TextEncoder();

/** 32 bytes that look random and depend only on the arguments. */
export const seededBytes = (label, index) => sha256(encoder.encode(`${label} ${index}`));

export const seededScalar = (label, index) =>
  secp256k1.Point.Fn.create(bytesToNumberBE(seededBytes(label, index)));

/** One key, one digest, and everything that the single operations make of them. */
export function makeSample(index, secretKey = seededBytes('key', index)) {
  const digest = seededBytes('digest', index);
  const aux = seededBytes('aux', index);
  const publicKey = secp256k1.getPublicKey(secretKey);
  const recoverable = secp256k1.sign(digest, secretKey, { prehash: false, format: 'recovered' });
  const theirKey = secp256k1.getPublicKey(seededBytes('their key', index));
  return {
    secretKey,
    digest,
    aux,
    publicKey,
    uncompressedKey: secp256k1.Point.fromBytes(publicKey).toBytes(false),
    xOnlyKey: publicKey.slice(1),
    recoverable,
    recovery: recoverable[0],
    signature: recoverable.slice(1),
    schnorrSignature: schnorr.sign(digest, secretKey, aux),
    theirKey,
    sharedPoint: secp256k1.getSharedSecret(secretKey, theirKey),
  };
}

/** Whether `output` is the sample's ECDSA signature, with or without its recovery byte. */
export const isSignature = (output, x) =>
  equalBytes(output, x.signature) || equalBytes(output, x.recoverable);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Wraps `make` so that it runs once, when a case first needs it. */
export function once(make) {
  let value;
  return (...args) => {
    value ??= make(...args);
    return value;
  };
}
