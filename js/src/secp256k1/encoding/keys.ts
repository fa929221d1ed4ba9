// Secret keys, public keys and Diffie-Hellman.

import {
  checkBytes,
  copyInto,
  lengthOf,
  type OwnedBytes,
  randomBytes,
  withWiped,
} from '../../runtime/bytes.js';
import { plainError, rangeError } from '../../runtime/errors.js';
import { type Core, needSigningTable, run } from '../core.js';
import { ENCODED, KEY, LARGE, RESULT, SECRET } from '../layout.js';

export interface KeyPair {
  secretKey: OwnedBytes;
  publicKey: OwnedBytes;
}

/** A tweak has a code of its own, since BIP32 goes on to the next index for that and not for a bad key. */
function scalarError(name: string, range: string): RangeError {
  return rangeError(
    name === 'tweak' ? 'ERR_INVALID_TWEAK' : 'ERR_INVALID_SCALAR',
    `${name} must be ${range}`,
  );
}

/** Throws unless `valid`, the module's verdict on the argument `name`. */
export function checkSecret(valid: number, name = 'secretKey'): void {
  if (!valid) throw scalarError(name, 'a number from 1 to n - 1, the order of the curve less one');
}

/** Copies in a scalar that must not be zero. */
export function putSecret(core: Core, address: number, value: unknown, name: string): void {
  core.put(address, value, name, 32);
  checkSecret(core.wasm.is_secret_key(address), name);
}

/** Copies in a scalar that may be zero. */
export function putScalar(core: Core, address: number, value: unknown, name: string): void {
  core.put(address, value, name, 32);
  if (!core.wasm.is_scalar(address)) throw scalarError(name, 'below n, the order of the curve');
}

/** Copies a compressed or uncompressed key to `address`. Returns its length, or 0 if no key has that length. */
export function putEncodedKey(core: Core, address: number, publicKey: unknown): number {
  const length = checkBytes(publicKey, 'publicKey');
  if (length !== 33 && length !== 65) return 0;
  copyInto(core.heap, address, publicKey as Uint8Array, length);
  return length;
}

/** Parses a compressed or uncompressed key into KEY. Returns whether it is one. */
function tryPutPublicKey(core: Core, publicKey: unknown): boolean {
  return core.wasm.parse_key_var(KEY, ENCODED, putEncodedKey(core, ENCODED, publicKey)) === 1;
}

export function putPublicKey(core: Core, publicKey: unknown): void {
  if (tryPutPublicKey(core, publicKey)) return;
  const length = checkBytes(publicKey, 'publicKey');
  if (length !== 33 && length !== 65)
    throw plainError('ERR_INVALID_LENGTH', `publicKey must be 33 or 65 bytes, got ${length}`);
  throw plainError(
    'ERR_INVALID_POINT',
    `publicKey must be a point on the curve, with the prefix ${length === 33 ? '02 or 03' : '04'}`,
  );
}

/** Parses an x-only key into KEY, and leaves its bytes in ENCODED. */
export function putXOnlyKey(core: Core, publicKey: unknown): void {
  core.put(ENCODED, publicKey, 'publicKey', 32);
  if (!core.wasm.parse_key_var(KEY, ENCODED, 32))
    throw plainError('ERR_INVALID_POINT', 'publicKey must be the x of a point on the curve');
}

/** Copies out the point that the module has left in RESULT as a prefix, x and y. */
export function takePublicKey(core: Core, isCompressed: boolean): OwnedBytes {
  if (!isCompressed) core.heap[RESULT] = 4;
  return core.take(RESULT, isCompressed ? 33 : 65);
}

/** Leaves secretKey * G in RESULT. */
export function computePublicKey(core: Core, secretKey: unknown): void {
  core.put(SECRET, secretKey, 'secretKey', 32);
  needSigningTable(core);
  checkSecret(core.wasm.public_key(RESULT, SECRET));
}

/** Leaves the argument `name` times KEY in RESULT. */
export function multiplyKey(core: Core, secret: unknown, name: string): void {
  core.put(SECRET, secret, name, 32);
  core.wasm.key_multiples_var(LARGE, KEY);
  checkSecret(core.wasm.shared_secret(RESULT, SECRET, LARGE), name);
}

/** The public key of `secretKey`: 33 bytes, or 65 if not compressed. */
export function getPublicKey(secretKey: Uint8Array, isCompressed = true): OwnedBytes {
  return run((core) => {
    computePublicKey(core, secretKey);
    return takePublicKey(core, isCompressed);
  });
}

/** Diffie-Hellman: the point secretKey * publicKey, encoded like a public key. Hash it before using it as a key. */
export function getSharedSecret(
  secretKey: Uint8Array,
  publicKey: Uint8Array,
  isCompressed = true,
): OwnedBytes {
  return run((core) => {
    putPublicKey(core, publicKey);
    multiplyKey(core, secretKey, 'secretKey');
    return takePublicKey(core, isCompressed);
  });
}

/** A secret key: `seed` mod (n - 1) + 1. The seed has 48 to 1,024 bytes, and is random if left out. */
export function randomSecretKey(seed?: Uint8Array): OwnedBytes {
  if (seed === undefined) return withWiped(randomBytes(48), randomSecretKey);
  return run((core) => {
    const length = checkBytes(seed, 'seed');
    if (length < 48 || length > 1024)
      throw rangeError('ERR_INVALID_LENGTH', `seed must be 48 to 1024 bytes, got ${length}`);
    const blocks = Math.ceil(length / 32);
    copyInto(core.heap, LARGE + 32 * blocks - length, seed, length);
    core.wasm.key_from_seed(SECRET, LARGE, blocks);
    return core.take(SECRET, 32);
  });
}

/** A new secret key and its public key. If that fails, the caller never gets the secret key, so it is wiped here. */
export function newKeyPair(
  seed: Uint8Array | undefined,
  publicKeyOf: (secretKey: Uint8Array) => OwnedBytes,
): KeyPair {
  const secretKey = randomSecretKey(seed);
  try {
    return { secretKey, publicKey: publicKeyOf(secretKey) };
  } catch (error) {
    secretKey.fill(0);
    throw error;
  }
}

/** A secret key, as `utils.randomSecretKey` makes it, and its compressed public key. */
export function keygen(seed?: Uint8Array): KeyPair {
  return newKeyPair(seed, getPublicKey);
}

function isValidSecretKey(secretKey: Uint8Array): boolean {
  return run((core) => {
    if (lengthOf(secretKey) !== 32) return false;
    copyInto(core.heap, SECRET, secretKey, 32);
    return core.wasm.is_secret_key(SECRET) === 1;
  });
}

/** `isCompressed` insists on one of the two forms. */
function isValidPublicKey(publicKey: Uint8Array, isCompressed?: boolean): boolean {
  const length = lengthOf(publicKey);
  if (!(length === 33 && isCompressed !== false) && !(length === 65 && isCompressed !== true)) return false;
  return run(tryPutPublicKey, publicKey);
}

export const utils = /* @__PURE__ */ Object.freeze({ isValidSecretKey, isValidPublicKey, randomSecretKey });
