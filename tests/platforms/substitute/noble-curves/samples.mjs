// Keys, signatures and their spoilt forms, for calls.mjs.
import { runInNewContext } from 'node:vm';
import { schnorr, secp256k1 } from '@noble/curves/secp256k1.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concat, flipBit, toBytes, toHex, toNumber } from '../../../support/bytes.mjs';
import { Random } from '../../../support/random.mjs';

const { Point, Signature } = secp256k1;
export const { n, p } = Point.CURVE();
export const random = new Random('noble-curves');

export const [d, k, t] = [0, 1, 2].map(() => 1n + random.below(n - 1n));
export const [secretKey, message, aux] = [toBytes(d), random.bytes(45), random.bytes(32)];
export const digest = sha256(message);
export const [publicKey, longKey] = [true, false].map((short) => secp256k1.getPublicKey(secretKey, short));
export const xOnlyKey = publicKey.slice(1);
export const affine = (scalar) => Point.BASE.multiply(scalar).toAffine();

const signatureOf = (signed) =>
  Signature.fromBytes(
    secp256k1.sign(signed, secretKey, { prehash: false, format: 'recovered' }),
    'recovered',
  );
export const signature = signatureOf(digest);
export const highS = new Signature(signature.r, n - signature.s, signature.recovery ^ 1);
export const schnorrSignature = schnorr.sign(message, secretKey, aux);
/** Longer than later versions allow. Only its first 32 bytes count. */
export const longDigest = concat(digest, new Uint8Array(8161));

/** A signature of `digest` whose r is `r` or a little more, and the key that makes it valid. */
function crafted(r, s, recovery = 0) {
  try {
    const made = new Signature(r, s, recovery);
    return { signature: made, publicKey: made.recoverPublicKey(digest).toBytes() };
  } catch {
    return crafted(r + 1n, s, recovery);
  }
}
export const shortDer = crafted(1n << 230n, 1n << 230n); // 64 bytes of DER
export const startsLikeDer = crafted(0x303en << 240n, 5n);
export const largeX = crafted(1n, 5n, 2); // its nonce's x is r + n

/** It recovers infinity: s R = digest G. */
const nonce = affine(k);
export const ofInfinity = new Signature(nonce.x, Point.Fn.div(toNumber(digest) % n, k), Number(nonce.y & 1n));

/** No point has this x. */
export const badX = 5n;

export const badKeys = [
  concat([2], toBytes(badX)),
  concat([2], toBytes(0n)),
  concat([3], toBytes(p + 1n)),
  concat([4], xOnlyKey),
  concat([4], new Uint8Array(64)),
  concat([4 + publicKey[0]], longKey.subarray(1)),
  concat([2], longKey.subarray(1)),
  flipBit(longKey, 8 * 64),
  xOnlyKey,
  Uint8Array.of(0),
];

export const edgeScalars = [0n, 1n, 2n, n - 1n, n, -1n, 1n << 256n, 3, '3', undefined, null];
export const edgeSecretKeys = [0n, 1n, n - 1n, n]
  .flatMap((key) => [key, toBytes(key)])
  .concat(-1n, (1n << 256n) + 1n);

function detached(bytes) {
  const copy = bytes.slice();
  structuredClone(copy.buffer, { transfer: [copy.buffer] });
  return copy;
}

/** Other forms of an argument of bytes. Some versions take some of them. */
export function formsOf(bytes) {
  const hex = toHex(bytes);
  return [
    ...[hex.toUpperCase(), `0x${hex}`, hex.slice(1), `${hex.slice(2)}1g`, ''],
    ...[bytes.slice(1), concat(bytes, [0]), new Uint8Array(0), detached(bytes)],
    Buffer.from(concat([7], bytes)).subarray(1),
    runInNewContext('Uint8Array').from(bytes),
    ...[[...bytes], Uint16Array.from(bytes), toNumber(bytes), 5, {}, null, undefined],
  ];
}

export const flags = [true, false, undefined, 0, 1, null, 'yes'];
export const formats = [undefined, 'compact', 'der', 'recovered'];

/** Each is added to options that work. */
export const oddOptions = [
  ...[{ lowS: true }, { lowS: false }, { lowS: undefined }, { lowS: null }, { lowS: 0 }],
  ...[{ prehash: undefined }, { prehash: true }, { prehash: null }, { prehash: 1 }],
  ...[{ format: 'js' }, { format: 'DER' }, { format: null }],
  ...[{ strict: true }, { canonical: true }, { recovered: true }, { isCompressed: false }, { hash: sha256 }],
];

/** Each stands in place of the options. */
export const oddOptionObjects = [
  ...[undefined, {}, null, true, 'der', []],
  Object.create({ lowS: false, prehash: false }),
  Object.assign(Object.create(null), { prehash: false }),
  Object.defineProperties({ prehash: false }, { strict: { value: true }, canonical: { value: true } }),
];
