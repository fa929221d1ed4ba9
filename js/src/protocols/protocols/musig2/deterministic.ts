// BIP327's DeterministicSign: both rounds at once, for the one signer who is last to send a nonce.

import { type OwnedBytes, withCopy } from '../../../runtime/bytes.js';
import { given } from '../../../runtime/options.js';
import { SHA256_SIZE } from '../../bindings.js';
import { run } from '../../core.js';
import { checkObject, putSecret } from '../../encoding/arguments.js';
import { parseNonce, putContribution } from './contributions.js';
import { aggregateOf, type Keys, xOnlyKeyOf } from './keys.js';
import { deriveNonce, hashWithLength } from './nonces.js';
import { computeSession, deriveSignerKey, takePartial } from './signing.js';

export interface DeterministicOptions {
  secretKey: Uint8Array;
  keys: Keys;
  /** What `aggregateNonces` gives for the public nonces of all the other signers. */
  otherNonce: Uint8Array;
  message: Uint8Array;
  /** 32 random bytes that are mixed into the nonce, against faults. There are none if left out. */
  rand?: Uint8Array;
}

export interface DeterministicSignature {
  publicNonce: OwnedBytes;
  partial: OwnedBytes;
}

/** This signer's public nonce and partial signature. It needs no randomness, and keeps no state. */
export function signDeterministic(options: DeterministicOptions): DeterministicSignature {
  checkObject(options, 'options');
  const secretKey = given(options, 'secretKey');
  const aggregate = aggregateOf(given(options, 'keys') as Keys);
  const otherNonce = given(options, 'otherNonce');
  const rand = given(options, 'rand');
  // The nonce and the signature must come from the same input, or one nonce could sign twice and reveal the key.
  // So the message is copied, and every other argument is read into the module once.
  return withCopy(given(options, 'message'), 'message', (message) =>
    run((core) => {
      const { wasm } = core;
      const other = putContribution(core, otherNonce, 'otherNonce', 'aggothernonce', null);
      const otherPoints = parseNonce(core, other, 'aggothernonce', null);
      const secret = putSecret(core, secretKey, 'secretKey');
      const key = deriveSignerKey(core, aggregate.signers, secret);

      const nonceHash = core.allocate(SHA256_SIZE);
      wasm.musig_deterministic_start(nonceHash, secret, rand === undefined ? 0 : core.put(rand, 'rand', 32));
      wasm.hash_update(nonceHash, other, 66);
      core.stream(nonceHash, xOnlyKeyOf(aggregate), 'keys');
      hashWithLength(core, nonceHash, message, 'message', 8);
      const nonce = deriveNonce(core, nonceHash);

      const sum = core.allocate(66);
      wasm.musig_nonce_add(sum, nonce.points, otherPoints);
      const computed = computeSession(core, aggregate, sum, message, (session, hash) =>
        wasm.musig_session_commit(session, hash, nonce.points),
      );
      const partial = takePartial(core, computed, nonce.secret, secret, key);
      return { publicNonce: core.take(nonce.encoded, 66), partial };
    }),
  );
}
