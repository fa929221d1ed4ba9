// EC-DH-FS: key agreement in one round trip, with forward secrecy. Only the server is authenticated.
//
// The server has a long-term pair (s, S) and a short-lived one (e, E). The client has a short-lived pair (c, C).
// With h a hash of all that is public, both reach 4c·(e + h·s)·G.

import type { OwnedBytes } from '../../runtime/bytes.js';
import { plainError } from '../../runtime/errors.js';
import { type Core, checkPoint, checkScalar, multiplyBase, putPoint, putScalar, run } from '../core.js';
import { DIGEST, HELLO, POINT_A, REPLY, RESULT, SCALAR_A, SCALAR_B, STATE, TAG, ZERO } from '../layout.js';
import { deriveKeyPair, hash, hashSharedPoint, withSeed } from './protocol.js';

export interface ClientStart {
  /** For the server: 96 bytes. */
  hello: OwnedBytes;
  /** Secret. Pass it to `finish`, once, and then zero it. */
  state: OwnedBytes;
}

export interface ServerResponse {
  /** Secret: the 32-byte shared key. */
  key: OwnedBytes;
  /** For the client: 96 bytes. */
  reply: OwnedBytes;
  /** For the client: 32 bytes, which prove that the server knows the key. */
  tag: OwnedBytes;
}

/** Splits a seed into a short-lived secret key, at `secret`, and a message: its public key, and a nonce. */
function writeGreeting(core: Core, message: number, secret: number, seed: Uint8Array): void {
  core.put(DIGEST, seed, 'seed', 64);
  core.heap.copyWithin(secret, DIGEST, DIGEST + 32);
  core.heap.copyWithin(message + 64, DIGEST + 32, DIGEST + 64);
  deriveKeyPair(core, message, secret, 'seed');
}

/** Leaves h in DIGEST, and h·factor + addend in SCALAR_B. S is in POINT_A. */
function bindTranscript(core: Core, factor: number, addend: number): void {
  hash(core, 'dhfs/transcript', [
    [POINT_A, 64],
    [HELLO, 96],
    [REPLY, 96],
  ]);
  core.wasm.mul_mod_q(SCALAR_B, DIGEST, factor, addend);
  checkScalar(core, SCALAR_B, 'the scalar made from hello and reply');
}

/** Replaces h, in DIGEST, with the key and then the tag. */
function deriveKeyAndTag(core: Core): void {
  hashSharedPoint(core, 'dhfs/key', [DIGEST, 32]);
}

/** The client's first step. `seed` is 64 bytes, and random if left out. */
export function start(seed?: Uint8Array): ClientStart {
  return withSeed(seed, 64, (bytes) =>
    run((core) => {
      writeGreeting(core, HELLO, STATE, bytes);
      return { hello: core.take(HELLO, 96), state: core.take(STATE, 128) };
    }),
  );
}

/** The server's step. `secretKey` comes from `dh.keygen`. `seed` is 64 bytes, and random if left out. */
export function respond(hello: Uint8Array, secretKey: Uint8Array, seed?: Uint8Array): ServerResponse {
  return withSeed(seed, 64, (bytes) =>
    run((core) => {
      core.put(HELLO, hello, 'hello', 96);
      checkPoint(core, HELLO, 'the key in hello');
      putScalar(core, SCALAR_A, secretKey, 'secretKey');
      writeGreeting(core, REPLY, SCALAR_B, bytes);
      multiplyBase(core, POINT_A, SCALAR_A);
      bindTranscript(core, SCALAR_A, SCALAR_B);
      core.wasm.mul(RESULT, SCALAR_B, HELLO);
      deriveKeyAndTag(core);
      return { key: core.take(DIGEST, 32), reply: core.take(REPLY, 96), tag: core.take(DIGEST + 32, 32) };
    }),
  );
}

/** The client's last step. Returns the 32-byte shared key. Throws unless the owner of `publicKey` made the tag. */
export function finish(
  state: Uint8Array,
  reply: Uint8Array,
  tag: Uint8Array,
  publicKey: Uint8Array,
): OwnedBytes {
  return run((core) => {
    core.put(STATE, state, 'state', 128);
    checkScalar(core, STATE, 'the key in state');
    core.put(REPLY, reply, 'reply', 96);
    checkPoint(core, REPLY, 'the key in reply');
    core.put(TAG, tag, 'tag', 32);
    putPoint(core, POINT_A, publicKey, 'publicKey');
    bindTranscript(core, STATE, ZERO);
    core.wasm.simul(RESULT, STATE, REPLY, SCALAR_B, POINT_A);
    deriveKeyAndTag(core);
    if (!core.wasm.equal(TAG, DIGEST + 32, 32)) {
      throw plainError(
        'ERR_TAG_MISMATCH',
        "tag does not match: this is not the answer of publicKey's owner to this hello",
      );
    }
    return core.take(DIGEST, 32);
  });
}
