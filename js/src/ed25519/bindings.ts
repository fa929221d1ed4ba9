// Written by `make wasm` from wasm/ed25519.c, which says what each of these is.
// biome-ignore-all format: one declaration a line
// biome-ignore-all lint/style: generated
import shipped from '../../../wasm/ed25519.wasm';
import { putBigints, takeBigints } from '../runtime/bigints.js';
import { checkBytes, type OwnedBytes } from '../runtime/bytes.js';
import { canStart } from '../runtime/engine.js';
import { plainError, rangeError } from '../runtime/errors.js';
import { giveSeed } from '../runtime/instance.js';
import type { Errors, MakeError, ModuleFile } from '../runtime/sources/file.js';
import { instanceOf, makeReady } from '../runtime/start.js';
import { wasmSha256, wasmSize } from './pin.js';

export const BATCH_MAX_ITEMS = 4096;
export const POINT_SIZE = 128;
export const RULE_STRICT = 0;
export const RULE_ZIP215 = 1;
export const RULE_LIBSODIUM = 2;
export const RULE_TWEETNACL = 3;
export const VARIANT_CTX = 0;
export const VARIANT_PH = 1;
export const VARIANT_PH_DIGEST = 2;
export const SLOT_SIZE = 320;
export const FAULT = -1;
export const OUT_OF_MEMORY = -2;
export const BAD_CALL = -3;
export const WRONG_LENGTH = -4;
export const SLOT_DAMAGED = -5;
export const NO_SIGNER = -140;
export const SMALL_ORDER_KEY = -141;
export const NOT_A_CONVERTIBLE_KEY = -142;
export const NOT_A_SCALAR = -143;
export const NO_INVERSE = -144;
export const NOT_AN_ELEMENT = -145;
export const IDENTITY_ELEMENT = -146;
export const NOT_A_POINT = -147;
export const IDENTITY_POINT = -148;
export const NOT_AN_ENCODING = -149;
export const NOT_A_CANONICAL_ENCODING = -150;
export const Y_OUT_OF_RANGE = -151;
export const NOT_A_MULTIPLIER = -152;
export const NOT_A_CONTEXT = -153;

const error1: MakeError = () => plainError('ERR_FAULT', `glasscurve withheld a result that failed its check: memory has been corrupted. The next call starts afresh`);
const error2: MakeError = () => rangeError('ERR_OUT_OF_MEMORY', `glasscurve: memory ran out`);
const error3: MakeError = () => plainError('ERR_INTERNAL', `glasscurve has a bug: the module was called wrongly`);
const error4: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `${refusal.name} must be ${refusal.number} bytes, got ${refusal.length}`);
const error5: MakeError = () => plainError('ERR_FAULT', `glasscurve lost a secret that it kept: memory has been corrupted. Make this signer or nonce anew`);
const error140: MakeError = () => plainError('ERR_DESTROYED', `this signer was destroyed: make another with createSigner`);
const error141: MakeError = () => plainError('ERR_INFINITY', `publicKey has small order, so the shared secret would be all zeros`);
const error142: MakeError = () => plainError('ERR_INVALID_POINT', `publicKey must be the canonical encoding of a point on the curve, other than the identity`);
const error143: MakeError = (refusal) => rangeError('ERR_INVALID_SCALAR', `${refusal.name} must be a little-endian number below l, the order of the group`);
const error144: MakeError = () => plainError('ERR_NO_INVERSE', `zero has no inverse`);
const error145: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} must be the canonical encoding of a ristretto255 element`);
const error146: MakeError = () => plainError('ERR_INFINITY', `element is the identity, whose every multiple is known`);
const error147: MakeError = () => plainError('ERR_INVALID_POINT', `this point is not on the curve`);
const error148: MakeError = () => plainError('ERR_INFINITY', `this point is the identity`);
const error149: MakeError = () => plainError('ERR_INVALID_POINT', `bytes must be an encoding of a point on the curve`);
const error150: MakeError = () => plainError('ERR_INVALID_POINT', `bytes must be the canonical encoding of a point on the curve`);
const error151: MakeError = () => rangeError('ERR_INVALID_POINT', `bytes must be the canonical encoding of a point on the curve`);
const error152: MakeError = (refusal) => rangeError('ERR_OUT_OF_RANGE', `scalar must be from ${refusal.number} to l - 1`);
const error153: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `context must be ${refusal.number} to 255 bytes, got ${refusal.length}`);

/** For code that refuses in the module's place. */
export const errors: Errors = { 1: error1, 2: error2, 3: error3, 4: error4, 5: error5, 140: error140, 141: error141, 142: error142, 143: error143, 144: error144, 145: error145, 146: error146, 147: error147, 148: error148, 149: error149, 150: error150, 151: error151, 152: error152, 153: error153 };

export const file: ModuleFile = {
  shipped,
  sha256: wasmSha256,
  size: wasmSize,
  slimEntry: 'glasscurve/ed25519/slim',
  blind: () => giveSeed([blind]),
  commonErrors: { 1: error1, 2: error2, 3: error3, 4: error4, 5: error5 },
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

export function verifyBatch(items: unknown, count: number, rule: number, out?: unknown): OwnedBytes {
  const itemsLength = checkBytes(items, 'items');
  const call = instanceOf(file).begin(32 + 1 * count + itemsLength);
  try {
    const verdicts = call.allocate(1 * count);
    call.check(call.wasm.verify_batch_var(verdicts, call.put(items, 'items', itemsLength), itemsLength, count, rule));
    return call.take(verdicts, 1 * count, out);
  } finally {
    call.end();
  }
}

const pointFromBytesErrors = { 149: error149, 150: error150, 151: error151 };
export function pointFromBytes(bytes: unknown, zip215: unknown, out?: unknown): OwnedBytes {
  checkBytes(bytes, 'bytes', 32);
  const call = instanceOf(file).begin(160);
  try {
    const result = call.allocate(128);
    call.check(call.wasm.point_from_bytes(result, call.put(bytes, 'bytes', 32), zip215 ? 1 : 0), pointFromBytesErrors);
    return call.take(result, 128, out);
  } finally {
    call.end();
  }
}

export function pointFromBytesBigints(bytes: unknown, zip215: unknown): bigint[] {
  checkBytes(bytes, 'bytes', 32);
  const call = instanceOf(file).begin(160);
  try {
    const result = call.allocate(128);
    call.check(call.wasm.point_from_bytes(result, call.put(bytes, 'bytes', 32), zip215 ? 1 : 0), pointFromBytesErrors);
    return takeBigints(call, result, 128, true);
  } finally {
    call.end();
  }
}

export function pointTryBytes(bytes: unknown, out?: unknown): OwnedBytes {
  checkBytes(bytes, 'bytes', 32);
  const call = instanceOf(file).begin(160);
  try {
    const result = call.allocate(128);
    call.check(call.wasm.point_try_bytes(result, call.put(bytes, 'bytes', 32)));
    return call.take(result, 128, out);
  } finally {
    call.end();
  }
}

export function pointTryBytesBigints(bytes: unknown): bigint[] {
  checkBytes(bytes, 'bytes', 32);
  const call = instanceOf(file).begin(160);
  try {
    const result = call.allocate(128);
    call.check(call.wasm.point_try_bytes(result, call.put(bytes, 'bytes', 32)));
    return takeBigints(call, result, 128, true);
  } finally {
    call.end();
  }
}

const pointToBytesErrors = { 147: error147 };
export function pointToBytes(a: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 128);
  const call = instanceOf(file).begin(160);
  try {
    const bytes = call.allocate(32);
    call.check(call.wasm.point_to_bytes(bytes, call.put(a, 'a', 128)), pointToBytesErrors);
    return call.take(bytes, 32, out);
  } finally {
    call.end();
  }
}

export function pointToBytesBigints(a: readonly bigint[], out?: unknown): OwnedBytes {
  const call = instanceOf(file).begin(160);
  try {
    const bytes = call.allocate(32);
    call.check(call.wasm.point_to_bytes(bytes, putBigints(call, a, 'a', 128, true)), pointToBytesErrors);
    return call.take(bytes, 32, out);
  } finally {
    call.end();
  }
}

const pointNormalizeErrors = { 147: error147 };
export function pointNormalize(a: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 128);
  const call = instanceOf(file).begin(256);
  try {
    const result = call.allocate(128);
    call.check(call.wasm.point_normalize(result, call.put(a, 'a', 128)), pointNormalizeErrors);
    return call.take(result, 128, out);
  } finally {
    call.end();
  }
}

export function pointNormalizeBigints(a: readonly bigint[]): bigint[] {
  const call = instanceOf(file).begin(256);
  try {
    const result = call.allocate(128);
    call.check(call.wasm.point_normalize(result, putBigints(call, a, 'a', 128, true)), pointNormalizeErrors);
    return takeBigints(call, result, 128, true);
  } finally {
    call.end();
  }
}

const pointAssertValidErrors = { 147: error147, 148: error148 };
export function pointAssertValid(a: unknown): number {
  checkBytes(a, 'a', 128);
  const call = instanceOf(file).begin(128);
  try {
    const status = call.check(call.wasm.point_assert_valid(call.put(a, 'a', 128)), pointAssertValidErrors);
    return status;
  } finally {
    call.end();
  }
}

export function pointAssertValidBigints(a: readonly bigint[]): number {
  const call = instanceOf(file).begin(128);
  try {
    const status = call.check(call.wasm.point_assert_valid(putBigints(call, a, 'a', 128, true)), pointAssertValidErrors);
    return status;
  } finally {
    call.end();
  }
}

export function pointEquals(a: unknown, b: unknown): number {
  checkBytes(a, 'a', 128);
  checkBytes(b, 'b', 128);
  const call = instanceOf(file).begin(256);
  try {
    const status = call.check(call.wasm.point_equals(call.put(a, 'a', 128), call.put(b, 'b', 128)));
    return status;
  } finally {
    call.end();
  }
}

export function pointEqualsBigints(a: readonly bigint[], b: readonly bigint[]): number {
  const call = instanceOf(file).begin(256);
  try {
    const status = call.check(call.wasm.point_equals(putBigints(call, a, 'a', 128, true), putBigints(call, b, 'b', 128, true)));
    return status;
  } finally {
    call.end();
  }
}

export function pointAdd(a: unknown, b: unknown, subtract: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 128);
  checkBytes(b, 'b', 128);
  const call = instanceOf(file).begin(384);
  try {
    const sum = call.allocate(128);
    call.check(call.wasm.point_add(sum, call.put(a, 'a', 128), call.put(b, 'b', 128), subtract ? 1 : 0));
    return call.take(sum, 128, out);
  } finally {
    call.end();
  }
}

export function pointAddBigints(a: readonly bigint[], b: readonly bigint[], subtract: unknown): bigint[] {
  const call = instanceOf(file).begin(384);
  try {
    const sum = call.allocate(128);
    call.check(call.wasm.point_add(sum, putBigints(call, a, 'a', 128, true), putBigints(call, b, 'b', 128, true), subtract ? 1 : 0));
    return takeBigints(call, sum, 128, true);
  } finally {
    call.end();
  }
}

export function pointDouble(a: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 128);
  const call = instanceOf(file).begin(256);
  try {
    const sum = call.allocate(128);
    call.check(call.wasm.point_double(sum, call.put(a, 'a', 128)));
    return call.take(sum, 128, out);
  } finally {
    call.end();
  }
}

export function pointDoubleBigints(a: readonly bigint[]): bigint[] {
  const call = instanceOf(file).begin(256);
  try {
    const sum = call.allocate(128);
    call.check(call.wasm.point_double(sum, putBigints(call, a, 'a', 128, true)));
    return takeBigints(call, sum, 128, true);
  } finally {
    call.end();
  }
}

export function pointNegate(a: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 128);
  const call = instanceOf(file).begin(256);
  try {
    const result = call.allocate(128);
    call.check(call.wasm.point_negate(result, call.put(a, 'a', 128)));
    return call.take(result, 128, out);
  } finally {
    call.end();
  }
}

export function pointNegateBigints(a: readonly bigint[]): bigint[] {
  const call = instanceOf(file).begin(256);
  try {
    const result = call.allocate(128);
    call.check(call.wasm.point_negate(result, putBigints(call, a, 'a', 128, true)));
    return takeBigints(call, result, 128, true);
  } finally {
    call.end();
  }
}

export function pointClearCofactor(a: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 128);
  const call = instanceOf(file).begin(256);
  try {
    const product = call.allocate(128);
    call.check(call.wasm.point_clear_cofactor(product, call.put(a, 'a', 128)));
    return call.take(product, 128, out);
  } finally {
    call.end();
  }
}

export function pointClearCofactorBigints(a: readonly bigint[]): bigint[] {
  const call = instanceOf(file).begin(256);
  try {
    const product = call.allocate(128);
    call.check(call.wasm.point_clear_cofactor(product, putBigints(call, a, 'a', 128, true)));
    return takeBigints(call, product, 128, true);
  } finally {
    call.end();
  }
}

const pointIsTorsionFreeErrors = { 147: error147 };
export function pointIsTorsionFree(a: unknown): number {
  checkBytes(a, 'a', 128);
  const call = instanceOf(file).begin(128, true);
  try {
    const status = call.check(call.wasm.point_is_torsion_free(call.put(a, 'a', 128)), pointIsTorsionFreeErrors);
    return status;
  } finally {
    call.end();
  }
}

export function pointIsTorsionFreeBigints(a: readonly bigint[]): number {
  const call = instanceOf(file).begin(128, true);
  try {
    const status = call.check(call.wasm.point_is_torsion_free(putBigints(call, a, 'a', 128, true)), pointIsTorsionFreeErrors);
    return status;
  } finally {
    call.end();
  }
}

const pointMultiplyErrors = { 147: error147, 152: error152 };
export function pointMultiply(a: unknown, k: unknown, least: number, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 128);
  checkBytes(k, 'k', 32);
  const call = instanceOf(file).begin(288, true);
  try {
    const product = call.allocate(128);
    call.check(call.wasm.point_multiply(product, call.put(a, 'a', 128), call.put(k, 'k', 32), least), pointMultiplyErrors);
    return call.take(product, 128, out);
  } finally {
    call.end();
  }
}

export function pointMultiplyBigints(a: readonly bigint[], k: readonly bigint[], least: number): bigint[] {
  const call = instanceOf(file).begin(288, true);
  try {
    const product = call.allocate(128);
    call.check(call.wasm.point_multiply(product, putBigints(call, a, 'a', 128, true), putBigints(call, k, 'k', 32, true), least), pointMultiplyErrors);
    return takeBigints(call, product, 128, true);
  } finally {
    call.end();
  }
}

const baseMultiplyErrors = { 147: error147, 152: error152 };
export function baseMultiply(k: unknown, least: number, out?: unknown): OwnedBytes {
  checkBytes(k, 'k', 32);
  const call = instanceOf(file).begin(160, true);
  try {
    const product = call.allocate(128);
    call.check(call.wasm.base_multiply(product, call.put(k, 'k', 32), least), baseMultiplyErrors);
    return call.take(product, 128, out);
  } finally {
    call.end();
  }
}

export function baseMultiplyBigints(k: readonly bigint[], least: number): bigint[] {
  const call = instanceOf(file).begin(160, true);
  try {
    const product = call.allocate(128);
    call.check(call.wasm.base_multiply(product, putBigints(call, k, 'k', 32, true), least), baseMultiplyErrors);
    return takeBigints(call, product, 128, true);
  } finally {
    call.end();
  }
}

export function isScalar(a: unknown): number {
  checkBytes(a, 'a', 32);
  const call = instanceOf(file).begin(32);
  try {
    const status = call.check(call.wasm.is_scalar(call.put(a, 'a', 32)));
    return status;
  } finally {
    call.end();
  }
}

export function scalarReduce(bytes: unknown, out?: unknown): OwnedBytes {
  checkBytes(bytes, 'bytes', 64);
  const call = instanceOf(file).begin(96);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.scalar_reduce(result, call.put(bytes, 'bytes', 64)));
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

const scalarAddErrors = { 143: error143 };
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

const scalarMultiplyErrors = { 143: error143 };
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

const scalarNegateErrors = { 143: error143 };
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

const scalarInvertErrors = { 143: error143, 144: error144 };
export function scalarInvert(a: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 32);
  const call = instanceOf(file).begin(64);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.scalar_invert(result, call.put(a, 'a', 32)), scalarInvertErrors);
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

export function ristrettoIsValid(element: unknown): number {
  checkBytes(element, 'element', 32);
  const call = instanceOf(file).begin(32);
  try {
    const status = call.check(call.wasm.ristretto_is_valid(call.put(element, 'element', 32)));
    return status;
  } finally {
    call.end();
  }
}

export function ristrettoIsIdentity(element: unknown): number {
  checkBytes(element, 'element', 32);
  const call = instanceOf(file).begin(32);
  try {
    const status = call.check(call.wasm.ristretto_is_identity(call.put(element, 'element', 32)));
    return status;
  } finally {
    call.end();
  }
}

const ristrettoEqualsErrors = { 145: error145 };
export function ristrettoEquals(a: unknown, b: unknown): number {
  checkBytes(a, 'a', 32);
  checkBytes(b, 'b', 32);
  const call = instanceOf(file).begin(64);
  try {
    const status = call.check(call.wasm.ristretto_equals(call.put(a, 'a', 32), call.put(b, 'b', 32)), ristrettoEqualsErrors);
    return status;
  } finally {
    call.end();
  }
}

const ristrettoAddErrors = { 145: error145 };
export function ristrettoAdd(a: unknown, b: unknown, subtract: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 32);
  checkBytes(b, 'b', 32);
  const call = instanceOf(file).begin(96);
  try {
    const sum = call.allocate(32);
    call.check(call.wasm.ristretto_add(sum, call.put(a, 'a', 32), call.put(b, 'b', 32), subtract ? 1 : 0), ristrettoAddErrors);
    return call.take(sum, 32, out);
  } finally {
    call.end();
  }
}

const ristrettoMultiplyErrors = { 143: error143, 145: error145, 146: error146 };
export function ristrettoMultiply(element: unknown, scalar: unknown, out?: unknown): OwnedBytes {
  checkBytes(element, 'element', 32);
  checkBytes(scalar, 'scalar', 32);
  const call = instanceOf(file).begin(96, true);
  try {
    const product = call.allocate(32);
    call.check(call.wasm.ristretto_multiply(product, call.put(element, 'element', 32), call.put(scalar, 'scalar', 32)), ristrettoMultiplyErrors);
    return call.take(product, 32, out);
  } finally {
    call.end();
  }
}

const ristrettoMultiplyBaseErrors = { 143: error143 };
export function ristrettoMultiplyBase(scalar: unknown, out?: unknown): OwnedBytes {
  checkBytes(scalar, 'scalar', 32);
  const call = instanceOf(file).begin(64, true);
  try {
    const product = call.allocate(32);
    call.check(call.wasm.ristretto_multiply_base(product, call.put(scalar, 'scalar', 32)), ristrettoMultiplyBaseErrors);
    return call.take(product, 32, out);
  } finally {
    call.end();
  }
}

export function ristrettoFromHash(bytes: unknown, out?: unknown): OwnedBytes {
  checkBytes(bytes, 'bytes', 64);
  const call = instanceOf(file).begin(96);
  try {
    const element = call.allocate(32);
    call.check(call.wasm.ristretto_from_hash(element, call.put(bytes, 'bytes', 64)));
    return call.take(element, 32, out);
  } finally {
    call.end();
  }
}

export function sha512(message: unknown, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(80 + messageLength);
  try {
    const digest = call.allocate(64);
    call.check(call.wasm.sha512(digest, call.put(message, 'message', messageLength), messageLength));
    return call.take(digest, 64, out);
  } finally {
    call.end();
  }
}

export function publicKey(secretKey: unknown, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(64, true);
  try {
    const publicKey = call.allocate(32);
    call.check(call.wasm.public_key(publicKey, call.put(secretKey, 'secretKey', 32)));
    return call.take(publicKey, 32, out);
  } finally {
    call.end();
  }
}

export function extendedKey(secretKey: unknown): Record<'head' | 'prefix' | 'reduced' | 'keyPoint' | 'publicKey', OwnedBytes> {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(288, true);
  try {
    const head = call.allocate(32);
    const prefix = call.allocate(32);
    const reduced = call.allocate(32);
    const keyPoint = call.allocate(128);
    const publicKey = call.allocate(32);
    call.check(call.wasm.extended_key(head, prefix, reduced, keyPoint, publicKey, call.put(secretKey, 'secretKey', 32)));
    return { head: call.take(head, 32), prefix: call.take(prefix, 32), reduced: call.take(reduced, 32), keyPoint: call.take(keyPoint, 128), publicKey: call.take(publicKey, 32) };
  } finally {
    call.end();
  }
}

export function sign(message: unknown, secretKey: unknown, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(112 + messageLength, true);
  try {
    const signature = call.allocate(64);
    call.check(call.wasm.sign(signature, call.put(message, 'message', messageLength), messageLength, call.put(secretKey, 'secretKey', 32)));
    return call.take(signature, 64, out);
  } finally {
    call.end();
  }
}

export function signerCreate(slotNumber: number, secretKey: unknown, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(64, true);
  try {
    const publicKey = call.allocate(32);
    call.check(call.wasm.signer_create(publicKey, slotNumber, call.put(secretKey, 'secretKey', 32)));
    return call.take(publicKey, 32, out);
  } finally {
    call.end();
  }
}

const signerSignErrors = { 140: error140 };
export function signerSign(slotNumber: number, message: unknown, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(80 + messageLength, true);
  try {
    const signature = call.allocate(64);
    call.check(call.wasm.signer_sign(signature, slotNumber, call.put(message, 'message', messageLength), messageLength), signerSignErrors);
    return call.take(signature, 64, out);
  } finally {
    call.end();
  }
}

export function verify(signature: unknown, publicKey: unknown, message: unknown, rule: number): number {
  checkBytes(signature, 'signature', 64);
  checkBytes(publicKey, 'publicKey', 32);
  const messageLength = checkBytes(message, 'message');
  const call = instanceOf(file).begin(112 + messageLength);
  try {
    const status = call.check(call.wasm.verify_var(call.put(signature, 'signature', 64), call.put(publicKey, 'publicKey', 32), call.put(message, 'message', messageLength), messageLength, rule));
    return status;
  } finally {
    call.end();
  }
}

const variantSignErrors = { 153: error153 };
export function variantSign(message: unknown, secretKey: unknown, context: unknown, variant: number, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  checkBytes(secretKey, 'secretKey', 32);
  const contextLength = checkBytes(context, 'context');
  const call = instanceOf(file).begin(368 + messageLength, true);
  try {
    const signature = call.allocate(64);
    call.check(call.wasm.variant_sign(signature, call.put(message, 'message', messageLength), messageLength, call.put(secretKey, 'secretKey', 32), call.put(context, 'context', contextLength, Math.min(contextLength, 255)), Math.min(contextLength, 256), variant), variantSignErrors);
    return call.take(signature, 64, out);
  } finally {
    call.end();
  }
}

const variantVerifyErrors = { 153: error153 };
export function variantVerify(signature: unknown, publicKey: unknown, message: unknown, context: unknown, variant: number, rule: number): number {
  checkBytes(signature, 'signature', 64);
  checkBytes(publicKey, 'publicKey', 32);
  const messageLength = checkBytes(message, 'message');
  const contextLength = checkBytes(context, 'context');
  const call = instanceOf(file).begin(368 + messageLength);
  try {
    const status = call.check(call.wasm.variant_verify_var(call.put(signature, 'signature', 64), call.put(publicKey, 'publicKey', 32), call.put(message, 'message', messageLength), messageLength, call.put(context, 'context', contextLength, Math.min(contextLength, 255)), Math.min(contextLength, 256), variant, rule), variantVerifyErrors);
    return status;
  } finally {
    call.end();
  }
}

export function x25519PublicKey(secretKey: unknown, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(64, true);
  try {
    const publicKey = call.allocate(32);
    call.check(call.wasm.x25519_public_key(publicKey, call.put(secretKey, 'secretKey', 32)));
    return call.take(publicKey, 32, out);
  } finally {
    call.end();
  }
}

const x25519SharedSecretErrors = { 141: error141 };
export function x25519SharedSecret(secretKey: unknown, publicKey: unknown, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  checkBytes(publicKey, 'publicKey', 32);
  const call = instanceOf(file).begin(96, true);
  try {
    const shared = call.allocate(32);
    call.check(call.wasm.x25519_shared_secret(shared, call.put(secretKey, 'secretKey', 32), call.put(publicKey, 'publicKey', 32)), x25519SharedSecretErrors);
    return call.take(shared, 32, out);
  } finally {
    call.end();
  }
}

export function x25519FromSecretKey(secretKey: unknown, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(64);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.x25519_from_secret_key(result, call.put(secretKey, 'secretKey', 32)));
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

const x25519FromPublicKeyErrors = { 142: error142 };
export function x25519FromPublicKey(publicKey: unknown, out?: unknown): OwnedBytes {
  checkBytes(publicKey, 'publicKey', 32);
  const call = instanceOf(file).begin(64);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.x25519_from_public_key(result, call.put(publicKey, 'publicKey', 32)), x25519FromPublicKeyErrors);
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

export function slotsReserve(count: number): number {
  const call = instanceOf(file).begin(0);
  try {
    const status = call.check(call.wasm.slots_reserve(count));
    return status;
  } finally {
    call.end();
  }
}

export function slotWipe(number: number): number {
  const call = instanceOf(file).begin(0);
  try {
    const status = call.check(call.wasm.slot_wipe(number));
    return status;
  } finally {
    call.end();
  }
}
