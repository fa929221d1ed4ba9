// Schnorr signatures (BIP340), for messages of any length. Public keys are x-only: 32 bytes.

import { type OwnedBytes, randomBytes, withCopy, withWiped } from '../../runtime/bytes.js';
import { plainError } from '../../runtime/errors.js';
import { type Core, needSigningTable, needVerifyingTable, run } from '../core.js';
import { checkSecret, computePublicKey, type KeyPair, newKeyPair } from '../encoding/keys.js';
import { DIGEST, ENCODED, RESULT, SCALAR, SECRET, SIGNATURE, STATE } from '../layout.js';

export function getPublicKey(secretKey: Uint8Array): OwnedBytes {
  return run((core) => {
    computePublicKey(core, secretKey);
    return core.take(RESULT + 1, 32);
  });
}

export function keygen(seed?: Uint8Array): KeyPair {
  return newKeyPair(seed, getPublicKey);
}

/** Signs `message`. `auxRand` is 32 bytes that are mixed into the nonce, and random if left out. */
export function sign(message: Uint8Array, secretKey: Uint8Array, auxRand?: Uint8Array): OwnedBytes {
  if (auxRand === undefined) return withWiped(randomBytes(32), (random) => sign(message, secretKey, random));
  // The message is hashed twice. If it changed in between, one nonce would sign two messages and reveal the key.
  return withCopy(message, 'message', (copy) =>
    run((core) => {
      const { wasm } = core;
      core.put(SECRET, secretKey, 'secretKey', 32);
      core.put(SCALAR, auxRand, 'auxRand', 32);
      needSigningTable(core);
      checkSecret(wasm.schnorr_start(STATE, SECRET, SCALAR));
      core.stream(STATE, copy, 'message');
      if (!wasm.schnorr_commit(STATE))
        throw plainError('ERR_UNUSABLE_NONCE', 'the nonce came out as zero: sign again with another auxRand');
      core.stream(STATE, copy, 'message');
      wasm.schnorr_finish(SIGNATURE, STATE);
      return core.take(SIGNATURE, 64);
    }),
  );
}

/** Copies in a signature, and leaves its challenge at `challengeAt`. The key's 32 bytes are already at `keyAt`. */
export function putSchnorrSigned(
  core: Core,
  signatureAt: number,
  challengeAt: number,
  keyAt: number,
  signature: Uint8Array,
  message: Uint8Array,
): void {
  core.put(signatureAt, signature, 'signature', 64);
  core.wasm.schnorr_challenge_var(STATE, signatureAt, keyAt);
  core.stream(STATE, message, 'message');
  core.wasm.hash_finish(challengeAt, STATE);
}

/** Whether `signature` is valid. A bad signature or key gives false; only a wrong type or length throws. */
export function verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean {
  return run((core) => {
    core.put(ENCODED, publicKey, 'publicKey', 32);
    putSchnorrSigned(core, SIGNATURE, DIGEST, ENCODED, signature, message);
    needVerifyingTable(core);
    return core.wasm.schnorr_verify_var(SIGNATURE, DIGEST, ENCODED) === 1;
  });
}

export async function signAsync(
  message: Uint8Array,
  secretKey: Uint8Array,
  auxRand?: Uint8Array,
): Promise<OwnedBytes> {
  return sign(message, secretKey, auxRand);
}

export async function verifyAsync(
  signature: Uint8Array,
  message: Uint8Array,
  publicKey: Uint8Array,
): Promise<boolean> {
  return verify(signature, message, publicKey);
}
