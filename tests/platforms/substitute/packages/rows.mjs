// Calls of the packages whose functions are replaced whole. A row is [path, ...arguments], and is an ordinary call.
import { runInNewContext } from 'node:vm';
import { badPublicKeys, badSecretKeys } from '../../../secp256k1/edge-cases.mjs';
import * as model from '../../../secp256k1/model.mjs';
import { concat, flipBit, toBytes } from '../../../support/bytes.mjs';
import { Random } from '../../../support/random.mjs';

const { N, encodePoint, encodeSignature, multiplyBase } = model;
const random = new Random('packages');
const [d, t] = [random.below(N), random.below(N)];
export const [message, extra, secretKey, tweak] = [
  random.bytes(32),
  random.bytes(32),
  toBytes(d),
  toBytes(t),
];
const [key, longKey, otherKey] = [[d], [d, false], [t]].map(([k, isShort]) =>
  encodePoint(multiplyBase(k), isShort),
);
const xOnly = key.slice(1);
const signed = model.sign(message, d);
const [signature, recoverable] = [encodeSignature(signed), encodeSignature(signed, 'recovered')];
const ofHash = model.sign(model.sha256(message), d);
const schnorr = model.schnorrSign(message, d, extra);
const tweaked = model.toXOnly(multiplyBase(model.withEvenY(d) + t));

export const addonRows = {
  public: [
    ['ecdsaVerify', signature, message, key],
    ['ecdsaVerify', signature, message, longKey],
    ['ecdsaRecover', signature, signed.recovery, message],
    ['ecdsaRecover', signature, signed.recovery, message, false, new Uint8Array(65)],
  ],
  other: [
    ['privateKeyVerify', secretKey],
    ['privateKeyNegate', secretKey],
    ['privateKeyTweakAdd', secretKey, tweak],
    ['privateKeyTweakMul', secretKey, tweak],
    ['publicKeyVerify', key],
    ['publicKeyCreate', secretKey],
    ['publicKeyCreate', secretKey, false, Buffer.alloc],
    ['publicKeyConvert', key, false],
    ['publicKeyConvert', longKey, true, new Uint8Array(33)],
    ['publicKeyNegate', key, true, Buffer.alloc],
    ['publicKeyCombine', [key, otherKey, longKey], false],
    ['publicKeyTweakAdd', key, tweak, false],
    ['publicKeyTweakMul', longKey, tweak, true],
    ['ecdsaSign', message, secretKey],
    ['ecdsaSign', message, secretKey, { data: extra }, new Uint8Array(64)],
    ['ecdh', key, secretKey],
    ['ecdh', longKey, secretKey, {}, Buffer.alloc],
  ],
  unreplaced: [
    ['contextRandomize', extra],
    ['signatureNormalize', signature],
    ['signatureExport', signature, new Uint8Array(72)],
    ['signatureImport', encodeSignature(signed, 'der'), Buffer.alloc],
    ['ecdsaSign', message, secretKey, { noncefn: (...args) => toBytes(BigInt(args[4])), data: key }],
    ['ecdsaSign', message, secretKey, { noncefn: () => key }],
    ['ecdh', key, secretKey, { hashfn: (x, y, data) => concat(x, y, data), data: extra }, new Uint8Array(96)],
    ['ecdh', key, secretKey, { hashfn: (x) => x, xbuf: new Uint8Array(32), ybuf: new Uint8Array(32) }, extra],
  ],
};

export const tinyRows = {
  public: [
    ['verify', message, key, signature, true],
    ['verifySchnorr', message, xOnly, schnorr],
    ['recover', message, signature, signed.recovery, true],
  ],
  other: [
    ['isPrivate', secretKey],
    ['isPoint', key],
    ['isPointCompressed', key],
    ['isXOnlyPoint', xOnly],
    ['pointFromScalar', secretKey, false],
    ['xOnlyPointFromScalar', secretKey],
    ['xOnlyPointFromPoint', longKey],
    ['pointCompress', key, false],
    ['pointAdd', key, otherKey, false],
    ['pointAddScalar', key, tweak, false],
    ['pointMultiply', longKey, tweak, true],
    ['xOnlyPointAddTweak', xOnly, tweak],
    ['xOnlyPointAddTweakCheck', xOnly, tweak, tweaked.publicKey, tweaked.parity],
    ['privateAdd', secretKey, tweak],
    ['privateSub', secretKey, tweak],
    ['privateNegate', secretKey],
    ['sign', message, secretKey, extra],
    ['signRecoverable', message, secretKey, extra],
    ['signSchnorr', message, secretKey, extra],
  ],
};

const inBothForms = (rows) =>
  rows.flatMap(([path, ...args]) => [path, `${path}Async`].map((to) => [to, ...args]));
const ofDigest = { prehash: false };

export const nobleRows = {
  public: inBothForms([
    ['verify', encodeSignature(ofHash), message, key],
    ['verify', recoverable, message, longKey, { ...ofDigest, format: 'recovered', lowS: false }],
    ['recoverPublicKey', encodeSignature(ofHash, 'recovered'), message],
    ['recoverPublicKey', recoverable, message, { ...ofDigest, isCompressed: true }],
    ['schnorr.verify', schnorr, message, xOnly],
  ]),
  other: [
    ['getPublicKey', secretKey, false],
    ['getSharedSecret', secretKey, otherKey, true],
    ['keygen', signature],
    ['schnorr.keygen', signature],
    ['schnorr.getPublicKey', secretKey],
    ['Point.fromBytes', key],
    ['Point.fromHex', Buffer.from(key).toString('hex')],
    ['Point.BASE.multiply', t, true],
    ['Point.BASE.multiplyUnsafe', t],
    ...inBothForms([
      ['sign', message, secretKey],
      ['sign', message, secretKey, { ...ofDigest, format: 'recovered', lowS: false, extraEntropy: extra }],
      ['schnorr.sign', message, secretKey, extra],
    ]),
  ],
};

// What an argument is spoilt with.

const hybrid = concat([4 + key[0]], longKey.subarray(1));
const withHalves = (r, s) => concat(toBytes(r), toBytes(s));
const der = (...body) => concat([0x30, body.length], body);
const odd = [undefined, null, 0, 1, 2, 4, 1.5, -1, true, false, 'ab', 'der', [], {}, 0n, 1n, N];
const bytesOfLength = {
  32: [...badSecretKeys, toBytes(1n), toBytes(N - d), toBytes(N - t), toBytes(model.P)],
  33: [...badPublicKeys, hybrid, flipBit(hybrid, 0), xOnly, encodePoint(multiplyBase(N - t))],
  64: [
    [signed.r, N - signed.s],
    [0n, 1n],
    [1n, 0n],
    [N, 1n],
    [1n, N],
    [5n, 1n],
    [2n, 7n],
  ].map((rs) => withHalves(...rs)),
};
bytesOfLength[65] = [...bytesOfLength[33], ...[0, 1, 2, 3, 4].map((id) => concat([id], signature))];
const oddDer = [
  der(2, 1, 0, 2, 1, 0),
  der(2, 1, 0x80, 2, 1, 1),
  der(2, 2, 0xff, 0x80, 2, 1, 1),
  der(2, 2, 0xff, 0x7f, 2, 1, 1),
  der(2, 2, 0, 1, 2, 1, 1),
  der(2, 0, 2, 1, 1),
  der(2, 1, 1, 2, 1, 1, 0),
  der(2, 1, 1, 3, 1, 1),
  der(2, 1, 1, 2, 2, 1),
  der(2, 33, 0, ...toBytes(N), 2, 33, 0, ...toBytes(N - 1n)),
  der(2, 33, 1, ...tweak, 2, 1, 1),
  concat(der(2, 1, 1, 2, 1, 1), [0]),
  concat([0x30, 0x81, 6, 2, 1, 1, 2, 1, 1]),
  concat([0x30, 0x80, 2, 1, 1, 2, 1, 1]),
  concat([0x30, 0x81, 134, 2, 0x81, 128], new Uint8Array(128).fill(1), [2, 1, 1]),
  concat([0x30, 0x82, 0, 134, 2, 0x81, 128], new Uint8Array(128).fill(1), [2, 1, 1]),
];

function* spoilings(value) {
  yield* odd;
  if (value instanceof Uint8Array) {
    const foreign = runInNewContext('Uint8Array').from(value);
    yield* [Buffer.from(value), foreign, [...value], value.slice(1), concat(value, [0]), flipBit(value, 100)];
    yield* bytesOfLength[value.length] ?? oddDer;
  } else if (Array.isArray(value)) {
    for (const first of spoilings(value[0])) yield [first, ...value.slice(1, 2)];
  } else if (typeof value === 'object') {
    for (const name of Object.keys(value)) {
      // `true` would ask for randomness.
      for (const other of spoilings(value[name])) if (other !== true) yield { ...value, [name]: other };
    }
  }
}

/** The row with each argument in turn replaced by each odd or bad value. */
export function* spoilt([path, ...args]) {
  for (const [index, value] of args.entries()) {
    // Left out, these are random.
    const isOptional = /keygen/.test(path) || (/schnorr\.sign/.test(path) && index === 2);
    for (const other of spoilings(value))
      if (!isOptional || other !== undefined) yield [path, ...args.with(index, other)];
  }
}
