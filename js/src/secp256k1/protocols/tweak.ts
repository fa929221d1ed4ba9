// Derives keys from keys, as BIP32 and Taproot (BIP341) do. A tweak is 32 bytes, below n, and treated as secret.
// It may be zero when it is added.

import type { OwnedBytes } from '../../runtime/bytes.js';
import { withCode } from '../../runtime/errors.js';
import { type Core, needSigningTable, run } from '../core.js';
import {
  multiplyKey,
  putPublicKey,
  putScalar,
  putSecret,
  putXOnlyKey,
  takePublicKey,
} from '../encoding/keys.js';
import { FACTOR, KEY, RESULT, SCALAR, SECRET } from '../layout.js';
import { N, numberToBytesBE } from '../scalar/numbers.js';

/** An x-only key, and the parity of the y that it leaves out. */
export interface XOnlyKey {
  publicKey: OwnedBytes;
  parity: 0 | 1;
}

/** The tweak cancels the key. BIP32 says to go on to the next index. */
class CancelledKeyError extends Error {}

function checkResult(isKey: number): void {
  if (!isKey)
    throw withCode(
      'ERR_CANCELLED_KEY',
      new CancelledKeyError('tweak cancels the key: the result is zero or infinity, which is no key'),
    );
}

/** SECRET * FACTOR + SCALAR. A part that was not put in is zero. */
function takeSecret(core: Core): OwnedBytes {
  checkResult(core.wasm.tweak_secret(RESULT, SECRET, FACTOR, SCALAR));
  return core.take(RESULT, 32);
}

function addToSecret(core: Core, tweak: Uint8Array): OwnedBytes {
  putScalar(core, SCALAR, tweak, 'tweak');
  core.heap[FACTOR + 31] = 1;
  return takeSecret(core);
}

/** Leaves KEY + tweak * G in RESULT. */
function addToKey(core: Core, tweak: Uint8Array): void {
  putScalar(core, SCALAR, tweak, 'tweak');
  needSigningTable(core);
  checkResult(core.wasm.tweak_public(RESULT, KEY, SCALAR));
}

function takeXOnlyKey(core: Core): XOnlyKey {
  return { publicKey: core.take(RESULT + 1, 32), parity: (core.heap[RESULT] & 1) as 0 | 1 };
}

/** secretKey + tweak */
function addSecretKey(secretKey: Uint8Array, tweak: Uint8Array): OwnedBytes {
  return run((core) => {
    putSecret(core, SECRET, secretKey, 'secretKey');
    return addToSecret(core, tweak);
  });
}

/** The secret key of `addXOnly`'s result: `secretKey` is negated first if its public key has an odd y. */
function addXOnlySecretKey(secretKey: Uint8Array, tweak: Uint8Array): OwnedBytes {
  return run((core) => {
    putSecret(core, SECRET, secretKey, 'secretKey');
    needSigningTable(core);
    core.wasm.make_secret_even(SECRET);
    return addToSecret(core, tweak);
  });
}

/** secretKey * tweak */
function multiplySecretKey(secretKey: Uint8Array, tweak: Uint8Array): OwnedBytes {
  return run((core) => {
    putSecret(core, SECRET, secretKey, 'secretKey');
    putSecret(core, FACTOR, tweak, 'tweak');
    return takeSecret(core);
  });
}

/** n - secretKey */
function negateSecretKey(secretKey: Uint8Array): OwnedBytes {
  return multiplySecretKey(secretKey, numberToBytesBE(N - 1n));
}

/** publicKey + tweak * G */
function addPublicKey(publicKey: Uint8Array, tweak: Uint8Array, isCompressed = true): OwnedBytes {
  return run((core) => {
    putPublicKey(core, publicKey);
    addToKey(core, tweak);
    return takePublicKey(core, isCompressed);
  });
}

/** tweak * publicKey */
function multiplyPublicKey(publicKey: Uint8Array, tweak: Uint8Array, isCompressed = true): OwnedBytes {
  return run((core) => {
    putPublicKey(core, publicKey);
    multiplyKey(core, tweak, 'tweak');
    return takePublicKey(core, isCompressed);
  });
}

/** -publicKey */
function negatePublicKey(publicKey: Uint8Array, isCompressed = true): OwnedBytes {
  return run((core) => {
    putPublicKey(core, publicKey);
    core.wasm.encode_key_var(RESULT, KEY, 1);
    return takePublicKey(core, isCompressed);
  });
}

/** publicKey + tweak * G, for an x-only key: Taproot's output key. */
function addXOnly(publicKey: Uint8Array, tweak: Uint8Array): XOnlyKey {
  return run((core) => {
    putXOnlyKey(core, publicKey);
    addToKey(core, tweak);
    return takeXOnlyKey(core);
  });
}

/** tweak * publicKey, for an x-only key. */
function multiplyXOnly(publicKey: Uint8Array, tweak: Uint8Array): XOnlyKey {
  return run((core) => {
    putXOnlyKey(core, publicKey);
    multiplyKey(core, tweak, 'tweak');
    return takeXOnlyKey(core);
  });
}

/** -publicKey, for an x-only key: the same x, with parity 1. */
function negateXOnly(publicKey: Uint8Array): XOnlyKey {
  return run((core) => {
    putXOnlyKey(core, publicKey);
    core.wasm.encode_key_var(RESULT, KEY, 1);
    return takeXOnlyKey(core);
  });
}

export const tweak = /* @__PURE__ */ Object.freeze({
  addSecretKey,
  addXOnlySecretKey,
  multiplySecretKey,
  negateSecretKey,
  addPublicKey,
  multiplyPublicKey,
  negatePublicKey,
  addXOnly,
  multiplyXOnly,
  negateXOnly,
});
