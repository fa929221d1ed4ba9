// Written by `make wasm` from wasm/secp256k1.c, which says what each of these is.
// biome-ignore-all format: one declaration a line
// biome-ignore-all lint/style: generated
import shipped from '../../../wasm/secp256k1.wasm';
import { putBigints, takeBigints } from '../runtime/bigints.js';
import { checkBytes, type OwnedBytes } from '../runtime/bytes.js';
import { canStart } from '../runtime/engine.js';
import { plainError, rangeError } from '../runtime/errors.js';
import { giveSeed, keep } from '../runtime/instance.js';
import type { Errors, MakeError, ModuleFile } from '../runtime/sources/file.js';
import { instanceOf, makeReady } from '../runtime/start.js';
import { wasmSha256, wasmSize } from './pin.js';

export const ECDSA_COMPACT = 0;
export const ECDSA_RECOVERED = 1;
export const ECDSA_DER = 2;
export const PREPARED_MAX_WINDOW = 12;
export const BATCH_MAX_ITEMS = 2048;
export const AFFINE = 0;
export const JACOBIAN = 1;
export const HOMOGENEOUS = 2;
export const SUM_MAX_TERMS = 4096;
export const KEY_X_ONLY = 32;
export const KEY_COMPRESSED = 33;
export const KEY_AFFINE = 64;
export const KEY_UNCOMPRESSED = 65;
export const TABLE_MIN_WINDOW = 4;
export const TABLE_MAX_WINDOW = 14;
export const FAULT = -1;
export const OUT_OF_MEMORY = -2;
export const BAD_CALL = -3;
export const WRONG_LENGTH = -4;
export const DIGEST_TOO_LONG = -10;
export const NOT_COMPACT = -11;
export const NOT_RECOVERED = -12;
export const R_OUT_OF_RANGE = -13;
export const S_OUT_OF_RANGE = -14;
export const NOT_A_RECOVERY_ID = -15;
export const V_IS_NO_RECOVERY_ID = -16;
export const R_PLUS_N_IS_NO_X = -17;
export const R_HAS_NO_POINT = -18;
export const KEY_WOULD_BE_INFINITY = -19;
export const NOT_A_SECRET = -20;
export const NOT_A_SCALAR = -21;
export const NOT_A_KEY_LENGTH = -22;
export const NOT_A_COMPRESSED_KEY = -23;
export const NOT_AN_UNCOMPRESSED_KEY = -24;
export const NOT_AN_X_ONLY_KEY = -25;
export const INFINITY_IS_NO_KEY = -26;
export const NOT_A_SEED = -30;
export const NO_INVERSE = -31;
export const NOT_REDUCIBLE = -32;
export const NOT_A_TERM = -33;
export const NOT_A_FACTOR = -34;
export const CANCELLED_KEY = -35;
export const UNUSABLE_NONCE = -36;
export const NOT_DER = -37;
export const ZERO_NONCE = -38;
export const NOT_ANY_KEY_LENGTH = -39;
export const NOT_A_LISTED_KEY_LENGTH = -40;
export const NOT_A_LISTED_KEY = -41;
export const NOT_A_POINT = -42;
export const NOT_A_LISTED_POINT = -43;
export const NOT_AN_X = -44;
export const NOT_TWO_SCALARS = -49;

const error1: MakeError = () => plainError('ERR_FAULT', `glasscurve withheld a result that failed its check: memory has been corrupted. The next call starts afresh`);
const error2: MakeError = () => rangeError('ERR_OUT_OF_MEMORY', `glasscurve: memory ran out`);
const error3: MakeError = () => plainError('ERR_INTERNAL', `glasscurve has a bug: the module was called wrongly`);
const error4: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `${refusal.name} must be ${refusal.number} bytes, got ${refusal.length}`);
const error10: MakeError = (refusal) => plainError('ERR_INVALID_LENGTH', `message must be at most ${refusal.number} bytes with prehash: false, where it is a digest`);
const error11: MakeError = (refusal) => plainError('ERR_INVALID_LENGTH', `signature must be 64 bytes in format "compact", got ${refusal.length}`);
const error12: MakeError = (refusal) => plainError('ERR_INVALID_LENGTH', `signature must be 65 bytes in format "recovered", got ${refusal.length}`);
const error13: MakeError = () => rangeError('ERR_OUT_OF_RANGE', `signature's r must be from 1 to n - 1`);
const error14: MakeError = () => rangeError('ERR_OUT_OF_RANGE', `signature's s must be from 1 to n - 1`);
const error15: MakeError = () => plainError('ERR_INVALID_RECOVERY_ID', `the recovery id, the first byte of a "recovered" signature, must be 0, 1, 2 or 3`);
const error16: MakeError = () => plainError('ERR_INVALID_RECOVERY_ID', `the recovery id, the first byte of a "recovered" signature, must be 0, 1, 2 or 3: Ethereum's v counts from 27 or by chain id, and comes last`);
const error17: MakeError = (refusal) => rangeError('ERR_NOT_RECOVERABLE', `signature fits no public key with recovery id ${refusal.number}: its r must be below p - n`);
const error18: MakeError = (refusal) => plainError('ERR_NOT_RECOVERABLE', `signature fits no public key with recovery id ${refusal.number}: its r belongs to no point`);
const error19: MakeError = (refusal) => rangeError('ERR_NOT_RECOVERABLE', `signature fits no public key with recovery id ${refusal.number}: the key would be infinity`);
const error20: MakeError = (refusal) => rangeError('ERR_INVALID_SCALAR', `${refusal.name} must be a number from 1 to n - 1, the order of the curve less one`);
const error21: MakeError = (refusal) => rangeError('ERR_INVALID_SCALAR', `${refusal.name} must be below n, the order of the curve`);
const error22: MakeError = (refusal) => plainError('ERR_INVALID_LENGTH', `${refusal.name} must be 33 or 65 bytes, got ${refusal.length}`);
const error23: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} must be a point on the curve, with the prefix 02 or 03`);
const error24: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} must be a point on the curve, with the prefix 04`);
const error25: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} must be the x of a point on the curve`);
const error26: MakeError = () => rangeError('ERR_INFINITY', `infinity has no encoding as a public key`);
const error30: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `seed must be 48 to 1024 bytes, got ${refusal.length}`);
const error31: MakeError = () => rangeError('ERR_NO_INVERSE', `a is zero, which has no inverse`);
const error32: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `bytes must be 1 to 1024 bytes, got ${refusal.length}`);
const error33: MakeError = () => rangeError('ERR_INVALID_TWEAK', `tweak must be below n, the order of the curve`);
const error34: MakeError = () => rangeError('ERR_INVALID_TWEAK', `tweak must be a number from 1 to n - 1, the order of the curve less one`);
const error35: MakeError = () => plainError('ERR_CANCELLED_KEY', `tweak cancels the key: the result is zero or infinity, which is no key`);
const error36: MakeError = () => plainError('ERR_UNUSABLE_NONCE', `nonce gives r = 0 or s = 0 for this digest and key, which is no signature`);
const error37: MakeError = () => plainError('ERR_INVALID_SIGNATURE', `signature must be strict DER`);
const error38: MakeError = () => plainError('ERR_UNUSABLE_NONCE', `the nonce came out as zero: sign again with another auxRand`);
const error39: MakeError = (refusal) => plainError('ERR_INVALID_LENGTH', `publicKey must be 32, 33 or 65 bytes, got ${refusal.length}`);
const error40: MakeError = (refusal) => plainError('ERR_INVALID_LENGTH', `publicKeys[${refusal.number}] must be 33 or 65 bytes`);
const error41: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `publicKeys[${refusal.number}] must be a point on the curve, with the prefix 02, 03 or 04`);
const error42: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} must be a point on the curve`);
const error43: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `points[${refusal.number}] must be a point on the curve`);
const error44: MakeError = () => plainError('ERR_INVALID_POINT', `x must be that of a point on the curve`);
const error49: MakeError = () => plainError('ERR_INVALID_SIGNATURE', `signature's r and s must be below n`);

/** For code that refuses in the module's place. */
export const errors: Errors = { 1: error1, 2: error2, 3: error3, 4: error4, 10: error10, 11: error11, 12: error12, 13: error13, 14: error14, 15: error15, 16: error16, 17: error17, 18: error18, 19: error19, 20: error20, 21: error21, 22: error22, 23: error23, 24: error24, 25: error25, 26: error26, 30: error30, 31: error31, 32: error32, 33: error33, 34: error34, 35: error35, 36: error36, 37: error37, 38: error38, 39: error39, 40: error40, 41: error41, 42: error42, 43: error43, 44: error44, 49: error49 };

export const file: ModuleFile = {
  shipped,
  sha256: wasmSha256,
  size: wasmSize,
  slimEntry: 'glasscurve/slim',
  blind: () => giveSeed([blind]),
  commonErrors: { 1: error1, 2: error2, 3: error3, 4: error4 },
};

/** False where WebAssembly or its SIMD is missing or forbidden. It starts the module, and throws if its hash is wrong. */
export function isSupported(): boolean {
  return canStart(() => instanceOf(file));
}

/**
 * Compiles the module without blocking, and builds its tables at their full size. No call needs this first, except on
 * a page's main thread in Chrome before 115.
 */
export function ready(): Promise<void> {
  return makeReady(file, buildTables);
}

export function buildTables(): number {
  const call = instanceOf(file).begin(0);
  try {
    const status = call.check(call.wasm.build_tables_var());
    return status;
  } finally {
    call.end();
  }
}

export function blind(seed: unknown): number {
  checkBytes(seed, 'seed', 64);
  const call = instanceOf(file).begin(64);
  try {
    const status = call.check(call.wasm.blind(call.put(seed, 'seed', 64)));
    return status;
  } finally {
    call.end();
  }
}

const ecdsaVerifyErrors = { 10: error10, 11: error11, 12: error12 };
export function ecdsaVerify(signature: unknown, message: unknown, publicKey: unknown, prehash: unknown, lowS: unknown, format: number): number {
  const signatureLength = checkBytes(signature, 'signature');
  const messageLength = checkBytes(message, 'message');
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const call = instanceOf(file).begin(176 + messageLength);
  try {
    const status = call.check(call.wasm.ecdsa_verify_var(call.put(signature, 'signature', signatureLength, Math.min(signatureLength, 72)), Math.min(signatureLength, 73), call.put(message, 'message', messageLength), messageLength, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66), prehash ? 1 : 0, lowS ? 1 : 0, format), ecdsaVerifyErrors);
    return status;
  } finally {
    call.end();
  }
}

const ecdsaRecoverErrors = { 10: error10, 11: error11, 12: error12, 13: error13, 14: error14, 15: error15, 16: error16, 17: error17, 18: error18, 19: error19 };
export function ecdsaRecover(signature: unknown, message: unknown, prehash: unknown, form: number, out?: unknown): OwnedBytes {
  const signatureLength = checkBytes(signature, 'signature');
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(176 + messageLength);
  try {
    const publicKey = call.allocate(65);
    const status = call.check(call.wasm.ecdsa_recover_var(publicKey, call.put(signature, 'signature', signatureLength, Math.min(signatureLength, 65)), Math.min(signatureLength, 66), call.put(message, 'message', messageLength), messageLength, prehash ? 1 : 0, form), ecdsaRecoverErrors);
    return call.take(publicKey, status, out);
  } finally {
    call.end();
  }
}

export function signatureToDer(signature: unknown, out?: unknown): OwnedBytes {
  checkBytes(signature, 'signature', 64);
  const call = instanceOf(file).begin(144);
  try {
    const der = call.allocate(72);
    const status = call.check(call.wasm.signature_to_der_var(der, call.put(signature, 'signature', 64)));
    return call.take(der, status, out);
  } finally {
    call.end();
  }
}

const signatureFromDerErrors = { 37: error37 };
export function signatureFromDer(signature: unknown, out?: unknown): OwnedBytes {
  const signatureLength = checkBytes(signature, 'signature');
  const call = instanceOf(file).begin(144);
  try {
    const compact = call.allocate(64);
    call.check(call.wasm.signature_from_der_var(compact, call.put(signature, 'signature', signatureLength, Math.min(signatureLength, 72)), Math.min(signatureLength, 73)), signatureFromDerErrors);
    return call.take(compact, 64, out);
  } finally {
    call.end();
  }
}

export function schnorrVerify(publicKey: unknown, signature: unknown, message: unknown): number {
  checkBytes(publicKey, 'publicKey', 32);
  checkBytes(signature, 'signature', 64);
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(112 + messageLength);
  try {
    const status = call.check(call.wasm.schnorr_verify_var(call.put(publicKey, 'publicKey', 32), call.put(signature, 'signature', 64), call.put(message, 'message', messageLength), messageLength));
    return status;
  } finally {
    call.end();
  }
}

const signatureNormalizeErrors = { 49: error49 };
export function signatureNormalize(signature: unknown, out?: unknown): OwnedBytes {
  checkBytes(signature, 'signature', 64);
  const call = instanceOf(file).begin(128);
  try {
    const normalized = call.allocate(64);
    call.check(call.wasm.signature_normalize_var(normalized, call.put(signature, 'signature', 64)), signatureNormalizeErrors);
    return call.take(normalized, 64, out);
  } finally {
    call.end();
  }
}

const ecdsaSignErrors = { 10: error10, 20: error20 };
export function ecdsaSign(message: unknown, secretKey: unknown, extraEntropy: unknown, prehash: unknown, lowS: unknown, format: number, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  checkBytes(secretKey, 'secretKey', 32);
  const extraEntropyLength = extraEntropy === undefined ? 0 : checkBytes(extraEntropy, 'extraEntropy');
  const call = instanceOf(file).begin(144 + messageLength + extraEntropyLength, true);
  try {
    const signature = call.allocate(72);
    const status = call.check(call.wasm.ecdsa_sign(signature, call.put(message, 'message', messageLength), messageLength, call.put(secretKey, 'secretKey', 32), extraEntropy === undefined ? 0 : call.put(extraEntropy, 'extraEntropy', extraEntropyLength), extraEntropyLength, prehash ? 1 : 0, lowS ? 1 : 0, format), ecdsaSignErrors);
    return call.take(signature, status, out);
  } finally {
    call.end();
  }
}

const ecdsaSignWithNonceDangerousErrors = { 20: error20, 36: error36 };
export function ecdsaSignWithNonceDangerous(digest: unknown, secretKey: unknown, nonce: unknown, lowS: unknown, format: number, out?: unknown): OwnedBytes {
  checkBytes(digest, 'digest', 32);
  checkBytes(secretKey, 'secretKey', 32);
  checkBytes(nonce, 'nonce', 32);
  const call = instanceOf(file).begin(176, true);
  try {
    const signature = call.allocate(72);
    const status = call.check(call.wasm.ecdsa_sign_with_nonce_dangerous(signature, call.put(digest, 'digest', 32), call.put(secretKey, 'secretKey', 32), call.put(nonce, 'nonce', 32), lowS ? 1 : 0, format), ecdsaSignWithNonceDangerousErrors);
    return call.take(signature, status, out);
  } finally {
    call.end();
  }
}

const schnorrSignErrors = { 20: error20, 38: error38 };
export function schnorrSign(message: unknown, secretKey: unknown, auxRand: unknown, verify: unknown, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  checkBytes(secretKey, 'secretKey', 32);
  checkBytes(auxRand, 'auxRand', 32);
  const call = instanceOf(file).begin(144 + messageLength, true);
  try {
    const signature = call.allocate(64);
    call.check(call.wasm.schnorr_sign(signature, call.put(message, 'message', messageLength), messageLength, call.put(secretKey, 'secretKey', 32), call.put(auxRand, 'auxRand', 32), verify ? 1 : 0), schnorrSignErrors);
    return call.take(signature, 64, out);
  } finally {
    call.end();
  }
}

export function preparedSize(window: number): number {
  const call = instanceOf(file).begin(0);
  try {
    const status = call.check(call.wasm.prepared_size_var(window));
    return status;
  } finally {
    call.end();
  }
}

const prepareErrors = { 22: error22, 23: error23, 24: error24, 25: error25, 39: error39 };
export function prepare(publicKey: unknown, size: number): Record<'keyTable' | 'uncompressed', OwnedBytes> {
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const call = instanceOf(file).begin(176 + 1 * size);
  try {
    const keyTable = call.allocate(1 * size);
    const uncompressed = call.allocate(65);
    call.check(call.wasm.prepare_var(keyTable, uncompressed, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66), size), prepareErrors);
    return { keyTable: call.take(keyTable, 1 * size), uncompressed: call.take(uncompressed, 65) };
  } finally {
    call.end();
  }
}

const preparedEcdsaVerifyErrors = { 10: error10, 11: error11, 12: error12 };
export function preparedEcdsaVerify(keyTable: Uint8Array, signature: unknown, message: unknown, prehash: unknown, lowS: unknown, format: number): number {
  const signatureLength = checkBytes(signature, 'signature');
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(96 + messageLength);
  try {
    const status = call.check(call.wasm.prepared_ecdsa_verify_var(keep(call, keyTable), keyTable.length, call.put(signature, 'signature', signatureLength, Math.min(signatureLength, 72)), Math.min(signatureLength, 73), call.put(message, 'message', messageLength), messageLength, prehash ? 1 : 0, lowS ? 1 : 0, format), preparedEcdsaVerifyErrors);
    return status;
  } finally {
    call.end();
  }
}

export function preparedSchnorrVerify(keyTable: Uint8Array, signature: unknown, message: unknown): number {
  checkBytes(signature, 'signature', 64);
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(80 + messageLength);
  try {
    const status = call.check(call.wasm.prepared_schnorr_verify_var(keep(call, keyTable), keyTable.length, call.put(signature, 'signature', 64), call.put(message, 'message', messageLength), messageLength));
    return status;
  } finally {
    call.end();
  }
}

const preparedSharedSecretErrors = { 20: error20 };
export function preparedSharedSecret(keyTable: Uint8Array, secretKey: unknown, form: number, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(112, true);
  try {
    const result = call.allocate(65);
    const status = call.check(call.wasm.prepared_shared_secret(result, keep(call, keyTable), keyTable.length, call.put(secretKey, 'secretKey', 32), form), preparedSharedSecretErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const ecdsaVerifyBatchErrors = { 10: error10, 11: error11, 12: error12 };
export function ecdsaVerifyBatch(items: unknown, count: number, prehash: unknown, lowS: unknown, format: number, out?: unknown): OwnedBytes {
  const itemsLength = checkBytes(items, 'items');
  const call = instanceOf(file).begin(32 + 1 * count + itemsLength);
  try {
    const verdicts = call.allocate(1 * count);
    call.check(call.wasm.ecdsa_verify_batch_var(verdicts, call.put(items, 'items', itemsLength), itemsLength, count, prehash ? 1 : 0, lowS ? 1 : 0, format), ecdsaVerifyBatchErrors);
    return call.take(verdicts, 1 * count, out);
  } finally {
    call.end();
  }
}

const schnorrVerifyBatchErrors = { 10: error10, 11: error11, 12: error12 };
export function schnorrVerifyBatch(items: unknown, count: number, out?: unknown): OwnedBytes {
  const itemsLength = checkBytes(items, 'items');
  const call = instanceOf(file).begin(32 + 1 * count + itemsLength);
  try {
    const verdicts = call.allocate(1 * count);
    call.check(call.wasm.schnorr_verify_batch_var(verdicts, call.put(items, 'items', itemsLength), itemsLength, count), schnorrVerifyBatchErrors);
    return call.take(verdicts, 1 * count, out);
  } finally {
    call.end();
  }
}

const ecdsaRecoverBatchErrors = { 10: error10, 11: error11, 12: error12, 13: error13, 14: error14, 15: error15, 16: error16, 17: error17, 18: error18, 19: error19 };
export function ecdsaRecoverBatch(items: unknown, count: number, prehash: unknown, isCompressed: unknown, out?: unknown): OwnedBytes {
  const itemsLength = checkBytes(items, 'items');
  const call = instanceOf(file).begin(32 + 65 * count + itemsLength);
  try {
    const keys = call.allocate(65 * count);
    call.check(call.wasm.ecdsa_recover_batch_var(keys, call.put(items, 'items', itemsLength), itemsLength, count, prehash ? 1 : 0, isCompressed ? 1 : 0), ecdsaRecoverBatchErrors);
    return call.take(keys, 65 * count, out);
  } finally {
    call.end();
  }
}

const combineKeysErrors = { 22: error22, 23: error23, 24: error24, 26: error26, 40: error40, 41: error41 };
export function combineKeys(soFar: unknown, keys: unknown, first: number, count: number, form: number, out?: unknown): OwnedBytes {
  checkBytes(soFar, 'soFar', 64);
  const keysLength = checkBytes(keys, 'keys');
  const call = instanceOf(file).begin(160 + keysLength);
  try {
    const sum = call.allocate(65);
    const status = call.check(call.wasm.combine_keys_var(sum, call.put(soFar, 'soFar', 64), call.put(keys, 'keys', keysLength), keysLength, first, count, form), combineKeysErrors);
    return call.take(sum, status, out);
  } finally {
    call.end();
  }
}

export function sha256(message: unknown, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(48 + messageLength);
  try {
    const digest = call.allocate(32);
    call.check(call.wasm.sha256(digest, call.put(message, 'message', messageLength), messageLength));
    return call.take(digest, 32, out);
  } finally {
    call.end();
  }
}

export function hmacSha256(key: unknown, message: unknown, out?: unknown): OwnedBytes {
  const keyLength = checkBytes(key, 'key');
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(64 + keyLength + messageLength);
  try {
    const tag = call.allocate(32);
    call.check(call.wasm.hmac_sha256(tag, call.put(key, 'key', keyLength), keyLength, call.put(message, 'message', messageLength), messageLength));
    return call.take(tag, 32, out);
  } finally {
    call.end();
  }
}

export function taggedHash(tag: unknown, message: unknown, out?: unknown): OwnedBytes {
  const tagLength = checkBytes(tag, 'tag');
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(64 + tagLength + messageLength);
  try {
    const digest = call.allocate(32);
    call.check(call.wasm.tagged_hash(digest, call.put(tag, 'tag', tagLength), tagLength, call.put(message, 'message', messageLength), messageLength));
    return call.take(digest, 32, out);
  } finally {
    call.end();
  }
}

export function pointIsOnCurve(a: unknown, system: number): number {
  const aLength = checkBytes(a, 'a');
  const call = instanceOf(file).begin(96);
  try {
    const status = call.check(call.wasm.point_is_on_curve(call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), system));
    return status;
  } finally {
    call.end();
  }
}

const pointIsInfinityErrors = { 42: error42 };
export function pointIsInfinity(a: unknown, system: number): number {
  const aLength = checkBytes(a, 'a');
  const call = instanceOf(file).begin(96);
  try {
    const status = call.check(call.wasm.point_is_infinity(call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), system), pointIsInfinityErrors);
    return status;
  } finally {
    call.end();
  }
}

export function pointIsInfinityBigints(a: readonly bigint[], system: number): number {
  const call = instanceOf(file).begin(96);
  try {
    const status = call.check(call.wasm.point_is_infinity(putBigints(call, a, 'this', 96, false), 96, system), pointIsInfinityErrors);
    return status;
  } finally {
    call.end();
  }
}

const pointEqualsErrors = { 42: error42 };
export function pointEquals(a: unknown, b: unknown, system: number): number {
  const aLength = checkBytes(a, 'a');
  const bLength = checkBytes(b, 'b');
  const call = instanceOf(file).begin(192);
  try {
    const status = call.check(call.wasm.point_equals(call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), call.put(b, 'b', bLength, Math.min(bLength, 96)), Math.min(bLength, 97), system), pointEqualsErrors);
    return status;
  } finally {
    call.end();
  }
}

export function pointEqualsBigints(a: readonly bigint[], b: readonly bigint[], system: number): number {
  const call = instanceOf(file).begin(192);
  try {
    const status = call.check(call.wasm.point_equals(putBigints(call, a, 'a', 96, false), 96, putBigints(call, b, 'b', 96, false), 96, system), pointEqualsErrors);
    return status;
  } finally {
    call.end();
  }
}

const pointConvertErrors = { 42: error42 };
export function pointConvert(a: unknown, system: number, to: number, out?: unknown): OwnedBytes {
  const aLength = checkBytes(a, 'a');
  const call = instanceOf(file).begin(192);
  try {
    const result = call.allocate(96);
    const status = call.check(call.wasm.point_convert(result, call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), system, to), pointConvertErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

export function pointConvertBigints(a: readonly bigint[], system: number, to: number): bigint[] {
  const call = instanceOf(file).begin(192);
  try {
    const result = call.allocate(96);
    const status = call.check(call.wasm.point_convert(result, putBigints(call, a, 'a', 96, false), 96, system, to), pointConvertErrors);
    return takeBigints(call, result, status, false);
  } finally {
    call.end();
  }
}

const pointToKeyErrors = { 26: error26, 42: error42 };
export function pointToKey(a: unknown, system: number, form: number, out?: unknown): OwnedBytes {
  const aLength = checkBytes(a, 'a');
  const call = instanceOf(file).begin(176);
  try {
    const key = call.allocate(65);
    const status = call.check(call.wasm.point_to_key(key, call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), system, form), pointToKeyErrors);
    return call.take(key, status, out);
  } finally {
    call.end();
  }
}

export function pointToKeyBigints(a: readonly bigint[], system: number, form: number, out?: unknown): OwnedBytes {
  const call = instanceOf(file).begin(176);
  try {
    const key = call.allocate(65);
    const status = call.check(call.wasm.point_to_key(key, putBigints(call, a, 'this', 96, false), 96, system, form), pointToKeyErrors);
    return call.take(key, status, out);
  } finally {
    call.end();
  }
}

const pointLiftXErrors = { 44: error44 };
export function pointLiftX(x: unknown, parity: number, out?: unknown): OwnedBytes {
  checkBytes(x, 'x', 32);
  const call = instanceOf(file).begin(96);
  try {
    const result = call.allocate(64);
    call.check(call.wasm.point_lift_x(result, call.put(x, 'x', 32), parity), pointLiftXErrors);
    return call.take(result, 64, out);
  } finally {
    call.end();
  }
}

const pointAddErrors = { 42: error42 };
export function pointAdd(a: unknown, b: unknown, system: number, subtract: unknown, out?: unknown): OwnedBytes {
  const aLength = checkBytes(a, 'a');
  const bLength = checkBytes(b, 'b');
  const call = instanceOf(file).begin(288);
  try {
    const sum = call.allocate(96);
    const status = call.check(call.wasm.point_add(sum, call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), call.put(b, 'b', bLength, Math.min(bLength, 96)), Math.min(bLength, 97), system, subtract ? 1 : 0), pointAddErrors);
    return call.take(sum, status, out);
  } finally {
    call.end();
  }
}

export function pointAddBigints(a: readonly bigint[], b: readonly bigint[], system: number, subtract: unknown): bigint[] {
  const call = instanceOf(file).begin(288);
  try {
    const sum = call.allocate(96);
    const status = call.check(call.wasm.point_add(sum, putBigints(call, a, 'this', 96, false), 96, putBigints(call, b, 'other', 96, false), 96, system, subtract ? 1 : 0), pointAddErrors);
    return takeBigints(call, sum, status, false);
  } finally {
    call.end();
  }
}

const pointDoubleErrors = { 42: error42 };
export function pointDouble(a: unknown, system: number, out?: unknown): OwnedBytes {
  const aLength = checkBytes(a, 'a');
  const call = instanceOf(file).begin(192);
  try {
    const sum = call.allocate(96);
    const status = call.check(call.wasm.point_double(sum, call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), system), pointDoubleErrors);
    return call.take(sum, status, out);
  } finally {
    call.end();
  }
}

export function pointDoubleBigints(a: readonly bigint[], system: number): bigint[] {
  const call = instanceOf(file).begin(192);
  try {
    const sum = call.allocate(96);
    const status = call.check(call.wasm.point_double(sum, putBigints(call, a, 'this', 96, false), 96, system), pointDoubleErrors);
    return takeBigints(call, sum, status, false);
  } finally {
    call.end();
  }
}

const pointNegateErrors = { 42: error42 };
export function pointNegate(a: unknown, system: number, out?: unknown): OwnedBytes {
  const aLength = checkBytes(a, 'a');
  const call = instanceOf(file).begin(192);
  try {
    const result = call.allocate(96);
    const status = call.check(call.wasm.point_negate(result, call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), system), pointNegateErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

export function pointNegateBigints(a: readonly bigint[], system: number): bigint[] {
  const call = instanceOf(file).begin(192);
  try {
    const result = call.allocate(96);
    const status = call.check(call.wasm.point_negate(result, putBigints(call, a, 'this', 96, false), 96, system), pointNegateErrors);
    return takeBigints(call, result, status, false);
  } finally {
    call.end();
  }
}

const pointEndomorphismErrors = { 42: error42 };
export function pointEndomorphism(a: unknown, system: number, out?: unknown): OwnedBytes {
  const aLength = checkBytes(a, 'a');
  const call = instanceOf(file).begin(192);
  try {
    const result = call.allocate(96);
    const status = call.check(call.wasm.point_endomorphism(result, call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), system), pointEndomorphismErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const pointMultiplyErrors = { 21: error21, 42: error42 };
export function pointMultiply(a: unknown, k: unknown, system: number, out?: unknown): OwnedBytes {
  const aLength = checkBytes(a, 'a');
  checkBytes(k, 'k', 32);
  const call = instanceOf(file).begin(224, true);
  try {
    const product = call.allocate(96);
    const status = call.check(call.wasm.point_multiply(product, call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), call.put(k, 'k', 32), system), pointMultiplyErrors);
    return call.take(product, status, out);
  } finally {
    call.end();
  }
}

export function pointMultiplyBigints(a: readonly bigint[], k: readonly bigint[], system: number): bigint[] {
  const call = instanceOf(file).begin(224, true);
  try {
    const product = call.allocate(96);
    const status = call.check(call.wasm.point_multiply(product, putBigints(call, a, 'this', 96, false), 96, putBigints(call, k, 'k', 32, false), system), pointMultiplyErrors);
    return takeBigints(call, product, status, false);
  } finally {
    call.end();
  }
}

const baseMultiplyErrors = { 21: error21 };
export function baseMultiply(k: unknown, system: number, out?: unknown): OwnedBytes {
  checkBytes(k, 'k', 32);
  const call = instanceOf(file).begin(128, true);
  try {
    const product = call.allocate(96);
    const status = call.check(call.wasm.base_multiply(product, call.put(k, 'k', 32), system), baseMultiplyErrors);
    return call.take(product, status, out);
  } finally {
    call.end();
  }
}

export function baseMultiplyBigints(k: readonly bigint[], system: number): bigint[] {
  const call = instanceOf(file).begin(128, true);
  try {
    const product = call.allocate(96);
    const status = call.check(call.wasm.base_multiply(product, putBigints(call, k, 'k', 32, false), system), baseMultiplyErrors);
    return takeBigints(call, product, status, false);
  } finally {
    call.end();
  }
}

const pointMultiplyUnsafeErrors = { 21: error21, 42: error42 };
export function pointMultiplyUnsafe(a: unknown, k: unknown, system: number, out?: unknown): OwnedBytes {
  const aLength = checkBytes(a, 'a');
  checkBytes(k, 'k', 32);
  const call = instanceOf(file).begin(224);
  try {
    const product = call.allocate(96);
    const status = call.check(call.wasm.point_multiply_unsafe_var(product, call.put(a, 'a', aLength, Math.min(aLength, 96)), Math.min(aLength, 97), call.put(k, 'k', 32), system), pointMultiplyUnsafeErrors);
    return call.take(product, status, out);
  } finally {
    call.end();
  }
}

export function pointMultiplyUnsafeBigints(a: readonly bigint[], k: readonly bigint[], system: number): bigint[] {
  const call = instanceOf(file).begin(224);
  try {
    const product = call.allocate(96);
    const status = call.check(call.wasm.point_multiply_unsafe_var(product, putBigints(call, a, 'this', 96, false), 96, putBigints(call, k, 'k', 32, false), system), pointMultiplyUnsafeErrors);
    return takeBigints(call, product, status, false);
  } finally {
    call.end();
  }
}

const baseMultiplyUnsafeErrors = { 21: error21 };
export function baseMultiplyUnsafe(k: unknown, system: number, out?: unknown): OwnedBytes {
  checkBytes(k, 'k', 32);
  const call = instanceOf(file).begin(128);
  try {
    const product = call.allocate(96);
    const status = call.check(call.wasm.base_multiply_unsafe_var(product, call.put(k, 'k', 32), system), baseMultiplyUnsafeErrors);
    return call.take(product, status, out);
  } finally {
    call.end();
  }
}

export function baseMultiplyUnsafeBigints(k: readonly bigint[], system: number): bigint[] {
  const call = instanceOf(file).begin(128);
  try {
    const product = call.allocate(96);
    const status = call.check(call.wasm.base_multiply_unsafe_var(product, putBigints(call, k, 'k', 32, false), system), baseMultiplyUnsafeErrors);
    return takeBigints(call, product, status, false);
  } finally {
    call.end();
  }
}

const pointsToAffineErrors = { 43: error43 };
export function pointsToAffine(points: unknown, first: number, count: number, out?: unknown): OwnedBytes {
  const pointsLength = checkBytes(points, 'points');
  const call = instanceOf(file).begin(32 + 64 * count + pointsLength);
  try {
    const result = call.allocate(64 * count);
    call.check(call.wasm.points_to_affine(result, call.put(points, 'points', pointsLength), pointsLength, first, count), pointsToAffineErrors);
    return call.take(result, 64 * count, out);
  } finally {
    call.end();
  }
}

const pointsSumErrors = { 21: error21, 43: error43 };
export function pointsSum(points: unknown, scalars: unknown, first: number, count: number, out?: unknown): OwnedBytes {
  const pointsLength = checkBytes(points, 'points');
  const scalarsLength = checkBytes(scalars, 'scalars');
  const call = instanceOf(file).begin(96 + pointsLength + scalarsLength);
  try {
    const sum = call.allocate(64);
    call.check(call.wasm.points_sum_var(sum, call.put(points, 'points', pointsLength), pointsLength, call.put(scalars, 'scalars', scalarsLength), scalarsLength, first, count), pointsSumErrors);
    return call.take(sum, 64, out);
  } finally {
    call.end();
  }
}

export function pointsSumBigints(points: unknown, scalars: unknown, first: number, count: number): bigint[] {
  const pointsLength = checkBytes(points, 'points');
  const scalarsLength = checkBytes(scalars, 'scalars');
  const call = instanceOf(file).begin(96 + pointsLength + scalarsLength);
  try {
    const sum = call.allocate(64);
    call.check(call.wasm.points_sum_var(sum, call.put(points, 'points', pointsLength), pointsLength, call.put(scalars, 'scalars', scalarsLength), scalarsLength, first, count), pointsSumErrors);
    return takeBigints(call, sum, 64, false);
  } finally {
    call.end();
  }
}

const scalarAddErrors = { 21: error21 };
export function scalarAdd(a: unknown, b: unknown, subtract: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 32);
  checkBytes(b, 'b', 32);
  const call = instanceOf(file).begin(96);
  try {
    const sum = call.allocate(32);
    call.check(call.wasm.scalar_add(sum, call.put(a, 'a', 32), call.put(b, 'b', 32), subtract ? 1 : 0), scalarAddErrors);
    return call.take(sum, 32, out);
  } finally {
    call.end();
  }
}

const scalarMultiplyErrors = { 21: error21 };
export function scalarMultiply(a: unknown, b: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 32);
  checkBytes(b, 'b', 32);
  const call = instanceOf(file).begin(96);
  try {
    const product = call.allocate(32);
    call.check(call.wasm.scalar_multiply(product, call.put(a, 'a', 32), call.put(b, 'b', 32)), scalarMultiplyErrors);
    return call.take(product, 32, out);
  } finally {
    call.end();
  }
}

const scalarNegateErrors = { 21: error21 };
export function scalarNegate(a: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 32);
  const call = instanceOf(file).begin(64);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.scalar_negate(result, call.put(a, 'a', 32)), scalarNegateErrors);
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

const scalarInvertErrors = { 21: error21, 31: error31 };
export function scalarInvert(a: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 32);
  const call = instanceOf(file).begin(64);
  try {
    const inverse = call.allocate(32);
    call.check(call.wasm.scalar_invert(inverse, call.put(a, 'a', 32)), scalarInvertErrors);
    return call.take(inverse, 32, out);
  } finally {
    call.end();
  }
}

const scalarReduceErrors = { 32: error32 };
export function scalarReduce(bytes: unknown, out?: unknown): OwnedBytes {
  const bytesLength = checkBytes(bytes, 'bytes');
  const call = instanceOf(file).begin(1056);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.scalar_reduce(result, call.put(bytes, 'bytes', bytesLength, Math.min(bytesLength, 1024)), Math.min(bytesLength, 1025)), scalarReduceErrors);
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

const scalarSplitErrors = { 21: error21 };
export function scalarSplit(k: unknown): Record<'k1' | 'k2', OwnedBytes> {
  checkBytes(k, 'k', 32);
  const call = instanceOf(file).begin(96);
  try {
    const k1 = call.allocate(32);
    const k2 = call.allocate(32);
    call.check(call.wasm.scalar_split(k1, k2, call.put(k, 'k', 32)), scalarSplitErrors);
    return { k1: call.take(k1, 32), k2: call.take(k2, 32) };
  } finally {
    call.end();
  }
}

const secretKeyAddErrors = { 20: error20, 21: error21, 33: error33, 35: error35 };
export function secretKeyAdd(secretKey: unknown, tweak: unknown, isXOnly: unknown, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  checkBytes(tweak, 'tweak', 32);
  const call = instanceOf(file).begin(96, true);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.secret_key_add(result, call.put(secretKey, 'secretKey', 32), call.put(tweak, 'tweak', 32), isXOnly ? 1 : 0), secretKeyAddErrors);
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

const secretKeyMultiplyErrors = { 20: error20, 34: error34 };
export function secretKeyMultiply(secretKey: unknown, tweak: unknown, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  checkBytes(tweak, 'tweak', 32);
  const call = instanceOf(file).begin(96);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.secret_key_multiply(result, call.put(secretKey, 'secretKey', 32), call.put(tweak, 'tweak', 32)), secretKeyMultiplyErrors);
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

const secretKeyNegateErrors = { 20: error20 };
export function secretKeyNegate(secretKey: unknown, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(64);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.secret_key_negate(result, call.put(secretKey, 'secretKey', 32)), secretKeyNegateErrors);
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

const publicKeyAddErrors = { 21: error21, 22: error22, 23: error23, 24: error24, 25: error25, 33: error33, 35: error35 };
export function publicKeyAdd(publicKey: unknown, tweak: unknown, isXOnly: unknown, form: number, out?: unknown): OwnedBytes {
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  checkBytes(tweak, 'tweak', 32);
  const call = instanceOf(file).begin(192, true);
  try {
    const result = call.allocate(65);
    const status = call.check(call.wasm.public_key_add(result, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66), call.put(tweak, 'tweak', 32), isXOnly ? 1 : 0, form), publicKeyAddErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const publicKeyMultiplyErrors = { 20: error20, 22: error22, 23: error23, 24: error24, 25: error25, 34: error34 };
export function publicKeyMultiply(publicKey: unknown, tweak: unknown, isXOnly: unknown, form: number, out?: unknown): OwnedBytes {
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  checkBytes(tweak, 'tweak', 32);
  const call = instanceOf(file).begin(192, true);
  try {
    const result = call.allocate(65);
    const status = call.check(call.wasm.public_key_multiply(result, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66), call.put(tweak, 'tweak', 32), isXOnly ? 1 : 0, form), publicKeyMultiplyErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const publicKeyNegateErrors = { 22: error22, 23: error23, 24: error24, 25: error25 };
export function publicKeyNegate(publicKey: unknown, isXOnly: unknown, form: number, out?: unknown): OwnedBytes {
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const call = instanceOf(file).begin(160);
  try {
    const result = call.allocate(65);
    const status = call.check(call.wasm.public_key_negate_var(result, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66), isXOnly ? 1 : 0, form), publicKeyNegateErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const isPublicKeyErrors = { 22: error22, 23: error23, 24: error24 };
export function isPublicKey(publicKey: unknown): number {
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const call = instanceOf(file).begin(80);
  try {
    const status = call.check(call.wasm.is_public_key_var(call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66)), isPublicKeyErrors);
    return status;
  } finally {
    call.end();
  }
}

const secretKeyFromSeedErrors = { 30: error30 };
export function secretKeyFromSeed(seed: unknown, out?: unknown): OwnedBytes {
  const seedLength = checkBytes(seed, 'seed');
  const call = instanceOf(file).begin(1056);
  try {
    const secretKey = call.allocate(32);
    call.check(call.wasm.secret_key_from_seed(secretKey, call.put(seed, 'seed', seedLength, Math.min(seedLength, 1024)), Math.min(seedLength, 1025)), secretKeyFromSeedErrors);
    return call.take(secretKey, 32, out);
  } finally {
    call.end();
  }
}

const keygenErrors = { 30: error30 };
export function keygen(seed: unknown, form: number): Record<'secretKey' | 'publicKey', OwnedBytes> {
  const seedLength = checkBytes(seed, 'seed');
  const call = instanceOf(file).begin(1136, true);
  try {
    const secretKey = call.allocate(32);
    const publicKey = call.allocate(65);
    const status = call.check(call.wasm.keygen(secretKey, publicKey, call.put(seed, 'seed', seedLength, Math.min(seedLength, 1024)), Math.min(seedLength, 1025), form), keygenErrors);
    return { secretKey: call.take(secretKey, 32), publicKey: call.take(publicKey, status) };
  } finally {
    call.end();
  }
}

const publicKeyErrors = { 20: error20 };
export function publicKey(secretKey: unknown, form: number, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(112, true);
  try {
    const publicKey = call.allocate(65);
    const status = call.check(call.wasm.public_key(publicKey, call.put(secretKey, 'secretKey', 32), form), publicKeyErrors);
    return call.take(publicKey, status, out);
  } finally {
    call.end();
  }
}

export function isSecretKey(secretKey: unknown): number {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(32);
  try {
    const status = call.check(call.wasm.is_secret_key(call.put(secretKey, 'secretKey', 32)));
    return status;
  } finally {
    call.end();
  }
}

const convertKeyErrors = { 22: error22, 23: error23, 24: error24 };
export function convertKey(publicKey: unknown, form: number, out?: unknown): OwnedBytes {
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const call = instanceOf(file).begin(160);
  try {
    const result = call.allocate(65);
    const status = call.check(call.wasm.convert_key_var(result, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66), form), convertKeyErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

export function convertKeyBigints(publicKey: unknown, form: number): bigint[] {
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const call = instanceOf(file).begin(160);
  try {
    const result = call.allocate(65);
    const status = call.check(call.wasm.convert_key_var(result, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66), form), convertKeyErrors);
    return takeBigints(call, result, status, false);
  } finally {
    call.end();
  }
}

const sharedSecretErrors = { 20: error20, 22: error22, 23: error23, 24: error24 };
export function sharedSecret(secretKey: unknown, publicKey: unknown, form: number, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const call = instanceOf(file).begin(192, true);
  try {
    const result = call.allocate(65);
    const status = call.check(call.wasm.shared_secret(result, call.put(secretKey, 'secretKey', 32), call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 65)), Math.min(publicKeyLength, 66), form), sharedSecretErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

export function setBaseWindow(window: number): number {
  const call = instanceOf(file).begin(0);
  try {
    const status = call.check(call.wasm.set_base_window_var(window));
    return status;
  } finally {
    call.end();
  }
}
