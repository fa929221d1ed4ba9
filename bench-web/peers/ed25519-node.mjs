// The native peers of glasscurve/ed25519, which only Node has. Each does the jobs of suites/ed25519.mjs that it can.
import { diffieHellman, KeyObject, sign, verify } from 'node:crypto';
import sodium from 'sodium-native';

// The addon writes into arrays that it is given.
const [short, long] = [new Uint8Array(32), new Uint8Array(64)];
const into = (result, call) => (x) => {
  call(x);
  return result;
};

/** Node's own form of a sample's keys, made once. */
function keysOf(x) {
  x.nodeKeys ??= Object.fromEntries(
    Object.entries(x.webKeys).map(([name, key]) => [name, KeyObject.from(key)]),
  );
  return x.nodeKeys;
}

export const peers = {
  'sodium-native': {
    publicKey: into(short, (x) => sodium.crypto_sign_seed_keypair(short, long, x.seed)),
    sign: into(long, (x) => sodium.crypto_sign_detached(long, x.message, x.sodiumKey)),
    verify: (x) => sodium.crypto_sign_verify_detached(x.signature, x.message, x.publicKey),
    x25519: into(short, (x) => sodium.crypto_scalarmult(short, x.seed, x.theirKey)),
  },
  'node:crypto': {
    sign: (x) => sign(null, x.message, keysOf(x).signing),
    verify: (x) => verify(null, x.message, keysOf(x).verifying, x.signature),
    x25519: (x) => diffieHellman({ privateKey: keysOf(x).ours, publicKey: keysOf(x).theirs }),
  },
};
