// Derives keys from keys, as BIP32 and Taproot (BIP341) do. A tweak is 32 bytes, below n, and treated as secret.
// It may be zero when it is added.

import type { OwnedBytes } from '../../runtime/bytes.js';
import { withCode } from '../../runtime/errors.js';
import type { Address } from '../../runtime/instance.js';
import { type Core, needSigningTable, run } from '../core.js';
import {
  allocateFullKey,
  multiplyKey,
  putPublicKey,
  putScalar,
  putSecret,
  putXOnlyKey,
  takePublicKey,
  toFullKey,
} from '../encoding/keys.js';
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

/** secret * factor + addend */
function takeSecret(core: Core, secret: Address, factor: Address, addend: Address): OwnedBytes {
  const result = core.allocate(32);
  checkResult(core.wasm.tweak_secret(result, secret, factor, addend));
  return core.take(result, 32);
}

function addToSecret(core: Core, secret: Address, tweak: Uint8Array): OwnedBytes {
  const one = core.allocate(32);
  core.heap[one + 31] = 1;
  return takeSecret(core, secret, one, putScalar(core, tweak, 'tweak'));
}

/** key + tweak * G, as a full key. */
function addToKey(core: Core, key: Address, tweak: Uint8Array): Address {
  const scalar = putScalar(core, tweak, 'tweak');
  const sum = allocateFullKey(core);
  needSigningTable(core);
  checkResult(core.wasm.tweak_public(sum, key, scalar));
  return sum;
}

function takeXOnlyKey(core: Core, fullKey: Address): XOnlyKey {
  return { publicKey: core.take(fullKey + 1, 32), parity: (core.heap[fullKey] & 1) as 0 | 1 };
}

/** secretKey + tweak */
function addSecretKey(secretKey: Uint8Array, tweak: Uint8Array): OwnedBytes {
  return run((core) => addToSecret(core, putSecret(core, secretKey, 'secretKey'), tweak));
}

/** The secret key of `addXOnly`'s result: `secretKey` is negated first if its public key has an odd y. */
function addXOnlySecretKey(secretKey: Uint8Array, tweak: Uint8Array): OwnedBytes {
  return run((core) => {
    const secret = putSecret(core, secretKey, 'secretKey');
    needSigningTable(core);
    core.wasm.make_secret_even(secret);
    return addToSecret(core, secret, tweak);
  });
}

/** secretKey * tweak */
function multiplySecretKey(secretKey: Uint8Array, tweak: Uint8Array): OwnedBytes {
  return run((core) => {
    const secret = putSecret(core, secretKey, 'secretKey');
    const zero = core.allocate(32);
    return takeSecret(core, secret, putSecret(core, tweak, 'tweak'), zero);
  });
}

/** n - secretKey */
function negateSecretKey(secretKey: Uint8Array): OwnedBytes {
  return multiplySecretKey(secretKey, numberToBytesBE(N - 1n));
}

/** publicKey + tweak * G */
function addPublicKey(publicKey: Uint8Array, tweak: Uint8Array, isCompressed = true): OwnedBytes {
  return run((core) => {
    const key = putPublicKey(core, publicKey);
    return takePublicKey(core, addToKey(core, key, tweak), isCompressed);
  });
}

/** tweak * publicKey */
function multiplyPublicKey(publicKey: Uint8Array, tweak: Uint8Array, isCompressed = true): OwnedBytes {
  return run((core) => {
    const key = putPublicKey(core, publicKey);
    return takePublicKey(core, multiplyKey(core, key, tweak, 'tweak'), isCompressed);
  });
}

/** -publicKey */
function negatePublicKey(publicKey: Uint8Array, isCompressed = true): OwnedBytes {
  return run((core) => {
    const key = putPublicKey(core, publicKey);
    return takePublicKey(core, toFullKey(core, key, true), isCompressed);
  });
}

/** publicKey + tweak * G, for an x-only key: Taproot's output key. */
function addXOnly(publicKey: Uint8Array, tweak: Uint8Array): XOnlyKey {
  return run((core) => {
    const key = putXOnlyKey(core, publicKey);
    return takeXOnlyKey(core, addToKey(core, key, tweak));
  });
}

/** tweak * publicKey, for an x-only key. */
function multiplyXOnly(publicKey: Uint8Array, tweak: Uint8Array): XOnlyKey {
  return run((core) => {
    const key = putXOnlyKey(core, publicKey);
    return takeXOnlyKey(core, multiplyKey(core, key, tweak, 'tweak'));
  });
}

/** -publicKey, for an x-only key: the same x, with parity 1. */
function negateXOnly(publicKey: Uint8Array): XOnlyKey {
  return run((core) => {
    const key = putXOnlyKey(core, publicKey);
    return takeXOnlyKey(core, toFullKey(core, key, true));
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
