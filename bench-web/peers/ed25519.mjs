// The peers of glasscurve/ed25519 that run everywhere. Each does the jobs of suites/ed25519.mjs that it can.
import { ed25519, ristretto255, x25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, concatBytes, hexToBytes } from '@noble/curves/utils.js';
import { sodium } from './libsodium.mjs';

export const peers = {
  'libsodium.js': {
    publicKey: (x) => sodium.crypto_sign_seed_keypair(x.seed).publicKey,
    sign: (x) => sodium.crypto_sign_detached(x.message, x.sodiumKey),
    verify: (x) => sodium.crypto_sign_verify_detached(x.signature, x.message, x.publicKey),
    x25519: (x) => sodium.crypto_scalarmult(x.seed, x.theirKey),
    product: (x) => sodium.crypto_scalarmult_ristretto255(x.scalar, x.element),
  },
  '@noble/curves': {
    publicKey: (x) => ed25519.getPublicKey(x.seed),
    sign: (x) => ed25519.sign(x.message, x.seed),
    verify: (x) => ed25519.verify(x.signature, x.message, x.publicKey),
    x25519: (x) => x25519.getSharedSecret(x.seed, x.theirKey),
    product: (x) => ristretto255.Point.fromBytes(x.element).multiply(bytesToNumberLE(x.scalar)).toBytes(),
  },
};

const { subtle } = globalThis.crypto;

/** The keys of a sample as WebCrypto holds them; or undefined in an engine that lacks these curves. */
export async function importKeys({ seed, publicKey, theirKey }) {
  // Browsers offer WebCrypto only over HTTPS.
  if (!subtle) return undefined;
  // A secret key comes only in the DER of RFC 8410, whose OID ends in a byte that names the algorithm.
  const wrapped = (oid) => concatBytes(hexToBytes(`302e020100300506032b65${oid}04220420`), seed);
  try {
    return {
      signing: await subtle.importKey('pkcs8', wrapped('70'), 'Ed25519', true, ['sign']),
      verifying: await subtle.importKey('raw', publicKey, 'Ed25519', true, ['verify']),
      ours: await subtle.importKey('pkcs8', wrapped('6e'), 'X25519', true, ['deriveBits']),
      theirs: await subtle.importKey('raw', theirKey, 'X25519', true, []),
    };
  } catch (error) {
    if (error.name !== 'NotSupportedError') throw error;
    return undefined;
  }
}

/** These give promises. */
export const webCrypto = {
  sign: async (x) => new Uint8Array(await subtle.sign('Ed25519', x.webKeys.signing, x.message)),
  verify: (x) => subtle.verify('Ed25519', x.webKeys.verifying, x.signature, x.message),
  x25519: async ({ webKeys: { ours, theirs } }) =>
    new Uint8Array(await subtle.deriveBits({ name: 'X25519', public: theirs }, ours, 256)),
};
