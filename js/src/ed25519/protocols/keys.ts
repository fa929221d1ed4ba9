// Ed25519's keys. A secret key is a seed, which is any 32 bytes.

import { readNumber } from '../../runtime/bigints.js';
import { copyBytes, type OwnedBytes, randomBytes, withWiped } from '../../runtime/bytes.js';
import { afterTrials } from '../../runtime/hashes.js';
import { type KeyPair, keyPairOf } from '../../runtime/key-pair.js';
import * as core from '../bindings.js';
import { trials } from '../hash/hashes.js';
import { type Point, pointAt } from '../points/point.js';

/** What a seed expands to. The first three are as secret as the seed. */
export interface ExtendedKey {
  /** The first half of the seed's hash, clamped. */
  head: OwnedBytes;
  /** The second half, from which nonces are made. */
  prefix: OwnedBytes;
  /** `head` modulo l. */
  scalar: bigint;
  /** The public key, as a point. */
  point: Point;
  /** The public key. */
  pointBytes: OwnedBytes;
}

/** The public key of `secretKey`: 32 bytes. */
export function getPublicKey(secretKey: Uint8Array): OwnedBytes {
  return core.publicKey(secretKey);
}

/** `getPublicKey`, in a promise. */
export async function getPublicKeyAsync(secretKey: Uint8Array): Promise<OwnedBytes> {
  return afterTrials(trials, getPublicKey(secretKey));
}

const numberAt = (bytes: Uint8Array, at: number): bigint => readNumber(new DataView(bytes.buffer), at, true);

/** Expands a seed. The result's `scalar` is a `bigint`, which is not made in constant time and cannot be wiped. */
export function getExtendedPublicKey(secretKey: Uint8Array): ExtendedKey {
  const { head, prefix, reduced, keyPoint, publicKey } = core.extendedKey(secretKey);
  const scalar = withWiped(reduced, () => numberAt(reduced, 0));
  const point = pointAt(withWiped(keyPoint, () => [0, 32, 64, 96].map((at) => numberAt(keyPoint, at))));
  return { head, prefix, scalar, point, pointBytes: publicKey };
}

/** `utils.getExtendedPublicKey`, in a promise. */
async function getExtendedPublicKeyAsync(secretKey: Uint8Array): Promise<ExtendedKey> {
  return afterTrials(trials, getExtendedPublicKey(secretKey));
}

/** A copy of the 32 bytes of `seed`, or random ones. */
export function randomSecretKey(seed?: Uint8Array): OwnedBytes {
  return seed === undefined ? randomBytes(32) : copyBytes(seed, 'seed', 32);
}

/** A secret key, as `utils.randomSecretKey` makes it, and its public key. */
export function keygen(seed?: Uint8Array): KeyPair {
  return keyPairOf(randomSecretKey(seed), getPublicKey);
}

/** `keygen`, in a promise. */
export async function keygenAsync(seed?: Uint8Array): Promise<KeyPair> {
  return afterTrials(trials, keygen(seed));
}

/** Makes and expands secret keys. */
export const utils = /* @__PURE__ */ Object.freeze({
  getExtendedPublicKey,
  getExtendedPublicKeyAsync,
  randomSecretKey,
});
