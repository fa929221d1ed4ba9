// Schnorr signatures, in the manner of EdDSA. A secret key is any 32 bytes. A signature is R and s.
import {
  checkBytes,
  type OwnedBytes,
  randomBytes,
  typeOf,
  withCopy,
  withWiped,
} from '../../runtime/bytes.js';
import { typeError } from '../../runtime/errors.js';
import { given } from '../../runtime/options.js';
import { type Core, checkScalar, multiplyBase, needPublicTable, run } from '../core.js';
import { DIGEST, POINT_A, RESULT, SCALAR_A, SCALAR_B, SCALAR_C, SIGNATURE } from '../layout.js';
import { deriveKeyPair, hash, type KeyPair, withSeed } from './protocol.js';

export interface SignOptions {
  /** Mixes 32 bytes into the nonce, or random ones if `true`. Without it, signing is deterministic. */
  extraEntropy?: boolean | Uint8Array;
}

/** Leaves the scalar a in SCALAR_A, the nonce's prefix in SCALAR_B, and the public key a·G in POINT_A. */
function expand(core: Core, secretKey: Uint8Array, name: string): void {
  core.put(SCALAR_C, secretKey, name, 32);
  hash(core, 'schnorr/key', [[SCALAR_C, 32]]);
  core.heap.copyWithin(SCALAR_A, DIGEST, DIGEST + 64);
  deriveKeyPair(core, POINT_A, SCALAR_A, name);
}

/** Leaves the challenge in SCALAR_C. */
function challenge(core: Core, message: Uint8Array): void {
  hash(
    core,
    'schnorr/challenge',
    [
      [SIGNATURE, 64],
      [POINT_A, 64],
    ],
    message,
  );
  core.wasm.mod_q(SCALAR_C, DIGEST);
}

/** A new pair of keys, for signatures only. `seed` is 32 bytes, and random if left out. */
export function keygen(seed?: Uint8Array): KeyPair {
  return withSeed(seed, 32, (bytes) =>
    run((core) => {
      expand(core, bytes, 'seed');
      return { secretKey: core.take(SCALAR_C, 32), publicKey: core.take(POINT_A, 64) };
    }),
  );
}

export function getPublicKey(secretKey: Uint8Array): OwnedBytes {
  return run((core) => {
    expand(core, secretKey, 'secretKey');
    return core.take(POINT_A, 64);
  });
}

/** Replaces the prefix in SCALAR_B by the nonce. Each kind has its own label, so no input serves for both. */
function makeNonce(core: Core, message: Uint8Array, entropy: Uint8Array | false): void {
  if (entropy === false) {
    hash(core, 'schnorr/nonce', [[SCALAR_B, 32]], message);
  } else {
    core.put(SCALAR_C, entropy, 'extraEntropy', 32);
    hash(
      core,
      'schnorr/hedged_nonce',
      [
        [SCALAR_B, 32],
        [SCALAR_C, 32],
      ],
      message,
    );
  }
  core.wasm.mod_q(SCALAR_B, DIGEST);
  checkScalar(core, SCALAR_B, 'the nonce made from message and secretKey');
}

function signWith(message: Uint8Array, secretKey: Uint8Array, entropy: Uint8Array | false): OwnedBytes {
  // The message is hashed twice. If it changed in between, one nonce would sign two messages and reveal the key.
  return withCopy(message, 'message', (copy) =>
    run((core) => {
      expand(core, secretKey, 'secretKey');
      makeNonce(core, copy, entropy);
      multiplyBase(core, SIGNATURE, SCALAR_B, true);
      challenge(core, copy);
      core.wasm.mul_mod_q(SIGNATURE + 64, SCALAR_A, SCALAR_C, SCALAR_B);
      return core.take(SIGNATURE, 96);
    }),
  );
}

/** The 96-byte signature of a message of any length. */
export function sign(message: Uint8Array, secretKey: Uint8Array, options: SignOptions = {}): OwnedBytes {
  // BIP340's `sign` takes bare bytes here. Ignoring them would leave the caller without the hedge.
  if (typeOf(options) !== 'object') {
    const example = '{ extraEntropy: true }';
    throw typeError(
      'ERR_INVALID_TYPE',
      `options must be an object such as ${example}, got ${typeOf(options)}`,
    );
  }
  const entropy = given(options, 'extraEntropy') ?? false;
  if (entropy !== true) return signWith(message, secretKey, entropy);
  return withWiped(randomBytes(32), (random) => signWith(message, secretKey, random));
}

/** Whether `signature` is valid. A bad signature or key gives false; only a wrong type or length throws. */
export function verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean {
  return run((core) => {
    const { wasm } = core;
    core.put(SIGNATURE, signature, 'signature', 96);
    checkBytes(message, 'message');
    core.put(POINT_A, publicKey, 'publicKey', 64);
    if (!wasm.is_point(POINT_A) || !wasm.is_scalar(SIGNATURE + 64)) return false;
    challenge(core, message);
    if (!wasm.is_scalar(SCALAR_C)) return false;
    wasm.neg(POINT_A);
    needPublicTable(core);
    wasm.simul_gen_var(RESULT, SIGNATURE + 64, SCALAR_C, POINT_A);
    return wasm.equal(RESULT, SIGNATURE, 64) === 1;
  });
}
