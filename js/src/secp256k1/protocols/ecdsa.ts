// ECDSA: signing, verification and recovery of the public key.

import { checkBytes, copyBytes, copyInto, type OwnedBytes, randomBytes } from '../../runtime/bytes.js';
import { plainError, rangeError, typeError } from '../../runtime/errors.js';
import { given } from '../../runtime/options.js';
import { type Core, needSigningTable, needVerifyingTable, run } from '../core.js';
import {
  checkFormat,
  checkRecoveryId,
  type ECDSASignatureFormat,
  readSignature,
  writeSignature,
} from '../encoding/formats.js';
import { checkSecret, putEncodedKey, putSecret, takePublicKey } from '../encoding/keys.js';
import { putHash } from '../hash/hashes.js';
import {
  DIGEST,
  ENCODED,
  HAS_RECOVERY_ID,
  KEY,
  LOW_S,
  RESULT,
  SCALAR,
  SECRET,
  SIGNATURE,
  STATE,
} from '../layout.js';
import { checkNumber, N, P, readNumber, writeNumber } from '../scalar/numbers.js';

export type ECDSAExtraEntropy = boolean | Uint8Array;

export type ECDSAVerifyOpts = {
  /** Hash the message with SHA-256 (the default). If false, the message is the digest. */
  prehash?: boolean;
  /** Make, or insist on, an s in the lower half of its range (the default). */
  lowS?: boolean;
  format?: ECDSASignatureFormat;
};

export type ECDSASignOpts = ECDSAVerifyOpts & {
  /** Mix these bytes, or 32 random ones if true, into the nonce. That hedges against faults. */
  extraEntropy?: ECDSAExtraEntropy;
};

export type ECDSARecoverOpts = { prehash?: boolean; isCompressed?: boolean };

export interface Settings {
  prehash: boolean;
  format: ECDSASignatureFormat;
  /** As the module takes them. */
  options: number;
}

const MAX_DIGEST_LENGTH = 8192;

function checkOptions(opts: unknown): void {
  if (opts === null) throw typeError('ERR_INVALID_TYPE', 'opts must be an object or left out, got null');
}

export function readSettings(opts: ECDSAVerifyOpts): Settings {
  checkOptions(opts);
  const prehash = given(opts, 'prehash') ?? true;
  const lowS = given(opts, 'lowS') ?? true;
  const format = checkFormat(given(opts, 'format'));
  return { prehash, format, options: (lowS ? LOW_S : 0) | (format === 'recovered' ? HAS_RECOVERY_ID : 0) };
}

/**
 * Leaves the digest at `address`, which holds zeros. A digest that the caller gives is a big-endian number, cut
 * to its leftmost 256 bits (SEC 1, 4.1.3). Returns false if it is over the limit.
 */
function tryPutDigest(core: Core, address: number, message: Uint8Array, prehash: boolean): boolean {
  if (prehash) {
    putHash(core, address, message, 'message');
    return true;
  }
  const length = checkBytes(message, 'message');
  const used = Math.min(length, 32);
  copyInto(core.heap, address + 32 - used, message, used);
  return length <= MAX_DIGEST_LENGTH;
}

function putDigest(core: Core, message: Uint8Array, prehash: boolean): void {
  if (tryPutDigest(core, DIGEST, message, prehash)) return;
  throw plainError(
    'ERR_INVALID_LENGTH',
    `message must be at most ${MAX_DIGEST_LENGTH} bytes with prehash: false, where it is a digest`,
  );
}

/** Copies in what is to be verified, the key apart. Returns false if it cannot be valid. */
export function tryPutSigned(
  core: Core,
  signatureAt: number,
  digestAt: number,
  signature: Uint8Array,
  message: Uint8Array,
  settings: Settings,
): boolean {
  const wellFormed = readSignature(core.heap, signatureAt, signature, settings.format);
  return tryPutDigest(core, digestAt, message, settings.prehash) && wellFormed;
}

/** Signs `message`. The nonce follows RFC 6979, so the same input gives the same signature unless hedged. */
export function sign(message: Uint8Array, secretKey: Uint8Array, opts: ECDSASignOpts = {}): OwnedBytes {
  const { prehash, format, options } = readSettings(opts);
  const extra = given(opts, 'extraEntropy') ?? false;
  // It is hashed twice, so it is copied first.
  const entropy =
    extra === false ? undefined : extra === true ? randomBytes(32) : copyBytes(extra, 'extraEntropy');
  try {
    return run((core) => {
      const { wasm } = core;
      putDigest(core, message, prehash);
      core.put(SECRET, secretKey, 'secretKey', 32);
      checkSecret(wasm.ecdsa_start(STATE, DIGEST, SECRET));
      if (entropy) core.stream(STATE, entropy, 'extraEntropy');
      wasm.ecdsa_repeat(STATE);
      if (entropy) core.stream(STATE, entropy, 'extraEntropy');
      needSigningTable(core);
      while (!wasm.ecdsa_attempt(SIGNATURE, STATE, options));
      return writeSignature(core.heap, SIGNATURE, format);
    });
  } finally {
    entropy?.fill(0);
  }
}

/**
 * Signs a digest with a nonce that the caller chooses. DANGEROUS: a nonce that is used twice, can be guessed or is
 * even slightly biased gives away the secret key. Use `sign` unless a protocol dictates the nonce.
 */
export function signWithNonceDangerous(
  digest: Uint8Array,
  secretKey: Uint8Array,
  nonce: Uint8Array,
  opts: Omit<ECDSAVerifyOpts, 'prehash'> = {},
): OwnedBytes {
  const { format, options } = readSettings(opts);
  return run((core) => {
    core.put(DIGEST, digest, 'digest', 32);
    putSecret(core, SECRET, secretKey, 'secretKey');
    putSecret(core, SCALAR, nonce, 'nonce');
    needSigningTable(core);
    if (!core.wasm.ecdsa_with_nonce(SIGNATURE, DIGEST, SECRET, SCALAR, options)) {
      throw plainError(
        'ERR_UNUSABLE_NONCE',
        'nonce gives r = 0 or s = 0 for this digest and key, which is no signature',
      );
    }
    return writeSignature(core.heap, SIGNATURE, format);
  });
}

/** Whether `signature` is valid. A bad signature or key gives false; only a wrong type or signature length throws. */
export function verify(
  signature: Uint8Array,
  message: Uint8Array,
  publicKey: Uint8Array,
  opts: ECDSAVerifyOpts = {},
): boolean {
  const settings = readSettings(opts);
  return run((core) => {
    const wellFormed = tryPutSigned(core, SIGNATURE, DIGEST, signature, message, settings);
    const keyLength = putEncodedKey(core, ENCODED, publicKey);
    if (!wellFormed) return false;
    needVerifyingTable(core);
    return core.wasm.ecdsa_verify_var(SIGNATURE, DIGEST, settings.options, ENCODED, keyLength) === 1;
  });
}

/** The public key under which `signature`, in the "recovered" format, is valid for `message`. High S is accepted. */
export function recoverPublicKey(
  signature: Uint8Array,
  message: Uint8Array,
  opts: ECDSARecoverOpts = {},
): OwnedBytes {
  checkOptions(opts);
  const prehash = given(opts, 'prehash') ?? true;
  const isCompressed = given(opts, 'isCompressed') ?? true;
  return run((core) => {
    putDigest(core, message, prehash);
    readSignature(core.heap, SIGNATURE, signature, 'recovered');
    needVerifyingTable(core);
    if (!core.wasm.ecdsa_recover_var(RESULT, SIGNATURE, DIGEST)) refuseRecovery(core);
    return takePublicKey(core, isCompressed);
  });
}

/** Throws the reason why SIGNATURE recovers no key. */
function refuseRecovery(core: Core): never {
  const r = checkNumber(readNumber(core.view, SIGNATURE + 1), "signature's r", 1n, N);
  checkNumber(readNumber(core.view, SIGNATURE + 33), "signature's s", 1n, N);
  const id = checkRecoveryId(core.heap[SIGNATURE]);
  const refusal = `signature fits no public key with recovery id ${id}`;
  const x = id < 2 ? r : r + N;
  if (x >= P) throw rangeError('ERR_NOT_RECOVERABLE', `${refusal}: its r must be below p - n`);
  writeNumber(core.view, ENCODED, x);
  if (!core.wasm.parse_key_var(KEY, ENCODED, 32))
    throw plainError('ERR_NOT_RECOVERABLE', `${refusal}: its r belongs to no point`);
  throw rangeError('ERR_NOT_RECOVERABLE', `${refusal}: the key would be infinity`);
}

// The module is synchronous. These exist for programs written for @noble/secp256k1.

export async function signAsync(
  message: Uint8Array,
  secretKey: Uint8Array,
  opts?: ECDSASignOpts,
): Promise<OwnedBytes> {
  return sign(message, secretKey, opts);
}

export async function verifyAsync(
  signature: Uint8Array,
  message: Uint8Array,
  publicKey: Uint8Array,
  opts?: ECDSAVerifyOpts,
): Promise<boolean> {
  return verify(signature, message, publicKey, opts);
}

export async function recoverPublicKeyAsync(
  signature: Uint8Array,
  message: Uint8Array,
  opts?: ECDSARecoverOpts,
): Promise<OwnedBytes> {
  return recoverPublicKey(signature, message, opts);
}
