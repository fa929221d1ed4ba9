// Written by `make wasm` from wasm/bls12-381.c, which says what each of these is.
// biome-ignore-all format: one declaration a line
// biome-ignore-all lint/style: generated
import shipped from '../../../wasm/bls12-381.wasm';
import { checkBytes, type OwnedBytes } from '../runtime/bytes.js';
import { canStart } from '../runtime/engine.js';
import { plainError, rangeError } from '../runtime/errors.js';
import { giveSeed } from '../runtime/instance.js';
import type { Errors, MakeError, ModuleFile } from '../runtime/sources/file.js';
import { instanceOf, makeReady } from '../runtime/start.js';
import { wasmSha256, wasmSize } from './pin.js';

export const SCALAR_ADD = 0;
export const SCALAR_SUBTRACT = 1;
export const SCALAR_MULTIPLY = 2;
export const BATCH_MAX_ITEMS = 128;
export const FAULT = -1;
export const OUT_OF_MEMORY = -2;
export const BAD_CALL = -3;
export const WRONG_LENGTH = -4;
export const SIGNATURE_LENGTH = -48;
export const POINT_LENGTH = -235;
export const POINT_FLAGS = -236;
export const POINT_RANGE = -237;
export const POINT_OFF_CURVE = -238;
export const POINT_OFF_GROUP = -239;
export const KEY_AT_INFINITY = -240;
export const ITEM_LENGTH = -241;
export const ITEM_FLAGS = -242;
export const ITEM_RANGE = -243;
export const ITEM_OFF_CURVE = -244;
export const ITEM_OFF_GROUP = -245;
export const NOT_A_SCALAR = -246;
export const NOT_A_SECRET = -247;
export const ITEM_NOT_A_SCALAR = -248;
export const NOT_AN_ELEMENT = -249;
export const EMPTY_TAG = -250;
export const NO_INVERSE = -251;
export const SHORT_SEED = -252;
export const NOTHING_TO_AGGREGATE = -253;
export const KEYS_CANCEL = -254;
export const NO_POSSESSION = -255;

const error1: MakeError = () => plainError('ERR_FAULT', `glasscurve withheld a result that failed its check: memory has been corrupted. The next call starts afresh`);
const error2: MakeError = () => rangeError('ERR_OUT_OF_MEMORY', `glasscurve: memory ran out`);
const error3: MakeError = () => plainError('ERR_INTERNAL', `glasscurve has a bug: the module was called wrongly`);
const error4: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `${refusal.name} must be ${refusal.number} bytes, got ${refusal.length}`);
const error48: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `${refusal.name} must be a compressed point of ${refusal.number} bytes, which the group's convert gives`);
const error235: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `${refusal.name} must be a point of G${refusal.number}, which has 48 or 96 bytes in G1 and 96 or 192 in G2, got ${refusal.length}`);
const error236: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} is no encoding of a point of G${refusal.number}: its first three bits do not fit its length or the rest`);
const error237: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} has a coordinate that is not below p`);
const error238: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} is not on the curve of G${refusal.number}`);
const error239: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name} is on the curve, but not in the subgroup G${refusal.number}`);
const error240: MakeError = (refusal) => plainError('ERR_INFINITY', `${refusal.name} is infinity, which is no public key`);
const error241: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `${refusal.name}[${refusal.number}]: a point must have 48 or 96 bytes in G1, and 96 or 192 in G2`);
const error242: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name}[${refusal.number}]: a point's first three bits do not fit its length or the rest`);
const error243: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name}[${refusal.number}]: a point has a coordinate that is not below p`);
const error244: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name}[${refusal.number}]: a point is not on its curve`);
const error245: MakeError = (refusal) => plainError('ERR_INVALID_POINT', `${refusal.name}[${refusal.number}]: a point is on its curve, but not in the subgroup`);
const error246: MakeError = (refusal) => rangeError('ERR_INVALID_SCALAR', `${refusal.name} must be below n, the order of the groups`);
const error247: MakeError = (refusal) => rangeError('ERR_INVALID_SCALAR', `${refusal.name} must be a number from 1 to n - 1, the order of the groups less one`);
const error248: MakeError = (refusal) => rangeError('ERR_INVALID_SCALAR', `${refusal.name}[${refusal.number}] must be below n, the order of the groups`);
const error249: MakeError = (refusal) => rangeError('ERR_OUT_OF_RANGE', `each part of ${refusal.name} must be below p`);
const error250: MakeError = () => rangeError('ERR_INVALID_LENGTH', `dst must not be empty`);
const error251: MakeError = () => rangeError('ERR_NO_INVERSE', `0 has no inverse`);
const error252: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `seed must be at least 32 bytes, got ${refusal.length}`);
const error253: MakeError = (refusal) => rangeError('ERR_INVALID_LENGTH', `${refusal.name} must not be empty`);
const error254: MakeError = () => plainError('ERR_INFINITY', `publicKeys add up to infinity, which is no public key`);
const error255: MakeError = () => plainError('ERR_INVALID_SIGNATURE', `proof does not prove possession of publicKey`);

/** For code that refuses in the module's place. */
export const errors: Errors = { 1: error1, 2: error2, 3: error3, 4: error4, 48: error48, 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 240: error240, 241: error241, 242: error242, 243: error243, 244: error244, 245: error245, 246: error246, 247: error247, 248: error248, 249: error249, 250: error250, 251: error251, 252: error252, 253: error253, 254: error254, 255: error255 };

export const file: ModuleFile = {
  shipped,
  sha256: wasmSha256,
  size: wasmSize,
  slimEntry: 'glasscurve/bls12-381/slim',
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

export function base(inG2: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const call = instanceOf(file).begin(192);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.base_var(result, inG2 ? 1 : 0, compressed ? 1 : 0));
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const convertErrors = { 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 240: error240 };
export function convert(inG2: unknown, point: unknown, isChecked: unknown, negates: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const pointLength = checkBytes(point, 'point');
  const call = instanceOf(file).begin(384);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.convert_var(result, inG2 ? 1 : 0, call.put(point, 'point', pointLength, Math.min(pointLength, 192)), Math.min(pointLength, 193), isChecked ? 1 : 0, negates ? 1 : 0, compressed ? 1 : 0), convertErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const addErrors = { 235: error235, 236: error236, 237: error237, 238: error238, 239: error239 };
export function add(inG2: unknown, a: unknown, aIsChecked: unknown, b: unknown, bIsChecked: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const aLength = checkBytes(a, 'a');
  const bLength = checkBytes(b, 'b');
  const call = instanceOf(file).begin(576);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.add_var(result, inG2 ? 1 : 0, call.put(a, 'a', aLength, Math.min(aLength, 192)), Math.min(aLength, 193), aIsChecked ? 1 : 0, call.put(b, 'b', bLength, Math.min(bLength, 192)), Math.min(bLength, 193), bIsChecked ? 1 : 0, compressed ? 1 : 0), addErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const sumErrors = { 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 240: error240, 241: error241, 242: error242, 243: error243, 244: error244, 245: error245 };
export function sum(inG2: unknown, points: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const pointsLength = checkBytes(points, 'points');
  const call = instanceOf(file).begin(208 + pointsLength);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.sum_var(result, inG2 ? 1 : 0, call.put(points, 'points', pointsLength), pointsLength, compressed ? 1 : 0), sumErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const multiplyErrors = { 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 246: error246 };
export function multiply(inG2: unknown, point: unknown, isChecked: unknown, scalar: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const pointLength = checkBytes(point, 'point');
  checkBytes(scalar, 'scalar', 32);
  const call = instanceOf(file).begin(416, true);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.multiply(result, inG2 ? 1 : 0, call.put(point, 'point', pointLength, Math.min(pointLength, 192)), Math.min(pointLength, 193), isChecked ? 1 : 0, call.put(scalar, 'scalar', 32), compressed ? 1 : 0), multiplyErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const msmErrors = { 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 241: error241, 242: error242, 243: error243, 244: error244, 245: error245, 248: error248 };
export function msm(inG2: unknown, points: unknown, scalars: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const pointsLength = checkBytes(points, 'points');
  const scalarsLength = checkBytes(scalars, 'scalars');
  const call = instanceOf(file).begin(224 + pointsLength + scalarsLength);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.msm_var(result, inG2 ? 1 : 0, call.put(points, 'points', pointsLength), pointsLength, call.put(scalars, 'scalars', scalarsLength), scalarsLength, compressed ? 1 : 0), msmErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const hashToCurveErrors = { 250: error250 };
export function hashToCurve(inG2: unknown, message: unknown, dst: unknown, isUniform: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  const dstLength = checkBytes(dst, 'dst');
  const call = instanceOf(file).begin(224 + messageLength + dstLength);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.hash_to_curve_var(result, inG2 ? 1 : 0, call.put(message, 'message', messageLength), messageLength, call.put(dst, 'dst', dstLength), dstLength, isUniform ? 1 : 0, compressed ? 1 : 0), hashToCurveErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const mapToCurveErrors = { 249: error249 };
export function mapToCurve(inG2: unknown, element: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const elementLength = checkBytes(element, 'element');
  const call = instanceOf(file).begin(288);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.map_to_curve_var(result, inG2 ? 1 : 0, call.put(element, 'element', elementLength, Math.min(elementLength, 96)), Math.min(elementLength, 97), compressed ? 1 : 0), mapToCurveErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const pairingErrors = { 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 241: error241, 242: error242, 243: error243, 244: error244, 245: error245 };
export function pairing(pairs: unknown, out?: unknown): OwnedBytes {
  const pairsLength = checkBytes(pairs, 'pairs');
  const call = instanceOf(file).begin(592 + pairsLength);
  try {
    const result = call.allocate(576);
    call.check(call.wasm.pairing_var(result, call.put(pairs, 'pairs', pairsLength), pairsLength), pairingErrors);
    return call.take(result, 576, out);
  } finally {
    call.end();
  }
}

const pairingCheckErrors = { 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 241: error241, 242: error242, 243: error243, 244: error244, 245: error245 };
export function pairingCheck(pairs: unknown): number {
  const pairsLength = checkBytes(pairs, 'pairs');
  const call = instanceOf(file).begin(16 + pairsLength);
  try {
    const status = call.check(call.wasm.pairing_check_var(call.put(pairs, 'pairs', pairsLength), pairsLength), pairingCheckErrors);
    return status;
  } finally {
    call.end();
  }
}

const combineScalarsErrors = { 246: error246 };
export function combineScalars(a: unknown, b: unknown, operation: number, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 32);
  checkBytes(b, 'b', 32);
  const call = instanceOf(file).begin(96);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.combine_scalars(result, call.put(a, 'a', 32), call.put(b, 'b', 32), operation), combineScalarsErrors);
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

const invertScalarErrors = { 246: error246, 251: error251 };
export function invertScalar(a: unknown, out?: unknown): OwnedBytes {
  checkBytes(a, 'a', 32);
  const call = instanceOf(file).begin(64);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.invert_scalar(result, call.put(a, 'a', 32)), invertScalarErrors);
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

export function reduceScalar(bytes: unknown, out?: unknown): OwnedBytes {
  const bytesLength = checkBytes(bytes, 'bytes');
  const call = instanceOf(file).begin(48 + bytesLength);
  try {
    const result = call.allocate(32);
    call.check(call.wasm.reduce_scalar(result, call.put(bytes, 'bytes', bytesLength), bytesLength));
    return call.take(result, 32, out);
  } finally {
    call.end();
  }
}

const masterKeyErrors = { 252: error252 };
export function masterKey(seed: unknown, keyInfo: unknown, out?: unknown): OwnedBytes {
  const seedLength = checkBytes(seed, 'seed');
  const keyInfoLength = checkBytes(keyInfo, 'keyInfo');
  const call = instanceOf(file).begin(64 + seedLength + keyInfoLength);
  try {
    const secretKey = call.allocate(32);
    call.check(call.wasm.master_key(secretKey, call.put(seed, 'seed', seedLength), seedLength, call.put(keyInfo, 'keyInfo', keyInfoLength), keyInfoLength), masterKeyErrors);
    return call.take(secretKey, 32, out);
  } finally {
    call.end();
  }
}

const childKeyErrors = { 247: error247 };
export function childKey(parentKey: unknown, index: number, out?: unknown): OwnedBytes {
  checkBytes(parentKey, 'parentKey', 32);
  const call = instanceOf(file).begin(64);
  try {
    const secretKey = call.allocate(32);
    call.check(call.wasm.child_key(secretKey, call.put(parentKey, 'parentKey', 32), index), childKeyErrors);
    return call.take(secretKey, 32, out);
  } finally {
    call.end();
  }
}

const publicKeyErrors = { 247: error247 };
export function publicKey(inG2: unknown, secretKey: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(224, true);
  try {
    const publicKey = call.allocate(192);
    const status = call.check(call.wasm.public_key(publicKey, inG2 ? 1 : 0, call.put(secretKey, 'secretKey', 32), compressed ? 1 : 0), publicKeyErrors);
    return call.take(publicKey, status, out);
  } finally {
    call.end();
  }
}

const signErrors = { 247: error247, 250: error250 };
export function sign(inG2: unknown, message: unknown, secretKey: unknown, dst: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const messageLength = checkBytes(message, 'message');
  checkBytes(secretKey, 'secretKey', 32);
  const dstLength = dst === undefined ? 0 : checkBytes(dst, 'dst');
  const call = instanceOf(file).begin(256 + messageLength + dstLength, true);
  try {
    const signature = call.allocate(192);
    const status = call.check(call.wasm.sign(signature, inG2 ? 1 : 0, call.put(message, 'message', messageLength), messageLength, call.put(secretKey, 'secretKey', 32), dst === undefined ? 0 : call.put(dst, 'dst', dstLength), dstLength, compressed ? 1 : 0), signErrors);
    return call.take(signature, status, out);
  } finally {
    call.end();
  }
}

const provePossessionErrors = { 247: error247 };
export function provePossession(inG2: unknown, secretKey: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  checkBytes(secretKey, 'secretKey', 32);
  const call = instanceOf(file).begin(224, true);
  try {
    const proof = call.allocate(192);
    const status = call.check(call.wasm.prove_possession(proof, inG2 ? 1 : 0, call.put(secretKey, 'secretKey', 32), compressed ? 1 : 0), provePossessionErrors);
    return call.take(proof, status, out);
  } finally {
    call.end();
  }
}

const checkKeyErrors = { 48: error48, 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 240: error240, 255: error255 };
export function checkKey(inG2: unknown, publicKey: unknown, isChecked: unknown, proof: unknown, out?: unknown): OwnedBytes {
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const proofLength = proof === undefined ? 0 : checkBytes(proof, 'proof');
  const call = instanceOf(file).begin(400 + proofLength);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.check_key_var(result, inG2 ? 1 : 0, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 192)), Math.min(publicKeyLength, 193), isChecked ? 1 : 0, proof === undefined ? 0 : call.put(proof, 'proof', proofLength), proofLength), checkKeyErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const verifyPossessionErrors = { 48: error48, 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 240: error240 };
export function verifyPossession(inG2: unknown, proof: unknown, publicKey: unknown, isChecked: unknown): number {
  const proofLength = checkBytes(proof, 'proof');
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const call = instanceOf(file).begin(384);
  try {
    const status = call.check(call.wasm.verify_possession_var(inG2 ? 1 : 0, call.put(proof, 'proof', proofLength, Math.min(proofLength, 192)), Math.min(proofLength, 193), call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 192)), Math.min(publicKeyLength, 193), isChecked ? 1 : 0), verifyPossessionErrors);
    return status;
  } finally {
    call.end();
  }
}

const verifyErrors = { 48: error48, 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 250: error250 };
export function verify(inG2: unknown, signature: unknown, message: unknown, publicKey: unknown, isChecked: unknown, dst: unknown): number {
  const signatureLength = checkBytes(signature, 'signature');
  const messageLength = checkBytes(message, 'message');
  const publicKeyLength = checkBytes(publicKey, 'publicKey');
  const dstLength = dst === undefined ? 0 : checkBytes(dst, 'dst');
  const call = instanceOf(file).begin(416 + messageLength + dstLength);
  try {
    const status = call.check(call.wasm.verify_var(inG2 ? 1 : 0, call.put(signature, 'signature', signatureLength, Math.min(signatureLength, 192)), Math.min(signatureLength, 193), call.put(message, 'message', messageLength), messageLength, call.put(publicKey, 'publicKey', publicKeyLength, Math.min(publicKeyLength, 192)), Math.min(publicKeyLength, 193), isChecked ? 1 : 0, dst === undefined ? 0 : call.put(dst, 'dst', dstLength), dstLength), verifyErrors);
    return status;
  } finally {
    call.end();
  }
}

const verifyBatchErrors = { 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 250: error250 };
export function verifyBatch(inG2: unknown, items: unknown, count: number, dst: unknown, out?: unknown): OwnedBytes {
  const itemsLength = checkBytes(items, 'items');
  const dstLength = dst === undefined ? 0 : checkBytes(dst, 'dst');
  const call = instanceOf(file).begin(48 + 1 * count + itemsLength + dstLength);
  try {
    const verdicts = call.allocate(1 * count);
    call.check(call.wasm.verify_batch_var(verdicts, inG2 ? 1 : 0, call.put(items, 'items', itemsLength), itemsLength, count, dst === undefined ? 0 : call.put(dst, 'dst', dstLength), dstLength), verifyBatchErrors);
    return call.take(verdicts, 1 * count, out);
  } finally {
    call.end();
  }
}

const aggregateSignaturesErrors = { 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 240: error240, 241: error241, 242: error242, 243: error243, 244: error244, 245: error245, 253: error253 };
export function aggregateSignatures(inG2: unknown, signatures: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const signaturesLength = checkBytes(signatures, 'signatures');
  const call = instanceOf(file).begin(208 + signaturesLength);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.aggregate_signatures_var(result, inG2 ? 1 : 0, call.put(signatures, 'signatures', signaturesLength), signaturesLength, compressed ? 1 : 0), aggregateSignaturesErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const aggregateKeysErrors = { 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 240: error240, 241: error241, 242: error242, 243: error243, 244: error244, 245: error245, 253: error253, 254: error254 };
export function aggregateKeys(inG2: unknown, publicKeys: unknown, compressed: unknown, out?: unknown): OwnedBytes {
  const publicKeysLength = checkBytes(publicKeys, 'publicKeys');
  const call = instanceOf(file).begin(208 + publicKeysLength);
  try {
    const result = call.allocate(192);
    const status = call.check(call.wasm.aggregate_keys_var(result, inG2 ? 1 : 0, call.put(publicKeys, 'publicKeys', publicKeysLength), publicKeysLength, compressed ? 1 : 0), aggregateKeysErrors);
    return call.take(result, status, out);
  } finally {
    call.end();
  }
}

const verifySameMessageErrors = { 48: error48, 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 240: error240, 241: error241, 242: error242, 243: error243, 244: error244, 245: error245, 250: error250 };
export function verifySameMessage(inG2: unknown, signature: unknown, message: unknown, publicKeys: unknown, dst: unknown): number {
  const signatureLength = checkBytes(signature, 'signature');
  const messageLength = checkBytes(message, 'message');
  const publicKeysLength = checkBytes(publicKeys, 'publicKeys');
  const dstLength = dst === undefined ? 0 : checkBytes(dst, 'dst');
  const call = instanceOf(file).begin(240 + messageLength + publicKeysLength + dstLength);
  try {
    const status = call.check(call.wasm.verify_same_message_var(inG2 ? 1 : 0, call.put(signature, 'signature', signatureLength, Math.min(signatureLength, 192)), Math.min(signatureLength, 193), call.put(message, 'message', messageLength), messageLength, call.put(publicKeys, 'publicKeys', publicKeysLength), publicKeysLength, dst === undefined ? 0 : call.put(dst, 'dst', dstLength), dstLength), verifySameMessageErrors);
    return status;
  } finally {
    call.end();
  }
}

const verifyAggregateErrors = { 48: error48, 235: error235, 236: error236, 237: error237, 238: error238, 239: error239, 250: error250 };
export function verifyAggregate(inG2: unknown, signature: unknown, items: unknown, areProven: unknown, dst: unknown): number {
  const signatureLength = checkBytes(signature, 'signature');
  const itemsLength = checkBytes(items, 'items');
  const dstLength = dst === undefined ? 0 : checkBytes(dst, 'dst');
  const call = instanceOf(file).begin(224 + itemsLength + dstLength);
  try {
    const status = call.check(call.wasm.verify_aggregate_var(inG2 ? 1 : 0, call.put(signature, 'signature', signatureLength, Math.min(signatureLength, 192)), Math.min(signatureLength, 193), call.put(items, 'items', itemsLength), itemsLength, areProven ? 1 : 0, dst === undefined ? 0 : call.put(dst, 'dst', dstLength), dstLength), verifyAggregateErrors);
    return status;
  } finally {
    call.end();
  }
}
