// secp256k1 in plain bigints, straight from the standards: the oracle for the tests. It is slow and leaks timing.
//
// Keys, scalars and coordinates are bigints. A point is { x, y }, and infinity is null.
// Messages, digests and encodings are Uint8Arrays. A function gives undefined where its standard says "fail".
import { createHash, createHmac } from 'node:crypto';
import { concat, toBytes, toNumber, utf8 } from '../support/bytes.mjs';

// SEC 2, section 2.4.1: y^2 = x^3 + 7 modulo P, with N points.
export const P = 2n ** 256n - 2n ** 32n - 977n;
export const N = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;
export const G = {
  x: 0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798n,
  y: 0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8n,
};

// Numbers

export const mod = (a, m = P) => ((a % m) + m) % m;

export function pow(base, exponent, m = P) {
  let result = 1n;
  for (const bit of exponent.toString(2)) result = (result * result * (bit === '1' ? base : 1n)) % m;
  return mod(result, m);
}

/** 1/a modulo the prime m, by Euclid's algorithm. Zero gives zero. */
export function invert(a, m = P) {
  let [r0, r1, t0, t1] = [m, mod(a, m), 0n, 1n];
  while (r1 !== 0n) {
    const q = r0 / r1;
    [r0, r1, t0, t1] = [r1, r0 - q * r1, t1, t0 - q * t1];
  }
  return mod(t0, m);
}

/** The square root modulo P that is itself a square. */
export function sqrt(a) {
  const root = pow(a, (P + 1n) / 4n);
  return mod(root * root - a) === 0n ? root : undefined;
}

// Points

export const isOnCurve = (a) => a === null || (a.x < P && a.y < P && mod(a.y ** 2n - a.x ** 3n - 7n) === 0n);

export const hasOddY = (a) => a.y % 2n === 1n;

export const negate = (a) => a && { x: a.x, y: mod(-a.y) };

export function add(a, b) {
  if (a === null || b === null) return a ?? b;
  if (a.x === b.x && a.y !== b.y) return null;
  const slope = mod(a.x === b.x ? 3n * a.x ** 2n * invert(2n * a.y) : (b.y - a.y) * invert(b.x - a.x));
  const x = mod(slope ** 2n - a.x - b.x);
  return { x, y: mod(slope * (a.x - x) - a.y) };
}

export const double = (a) => add(a, a);

/** The Jacobian form of `a` with the given Z: x = X/Z^2 and y = Y/Z^3. */
export const toJacobian = (a, Z = 1n) =>
  a === null ? { X: 0n, Y: 0n, Z: 0n } : { X: mod(a.x * Z ** 2n), Y: mod(a.y * Z ** 3n), Z };

export function fromJacobian({ X, Y, Z }) {
  if (Z === 0n || (X === 0n && Y === 0n)) return null;
  const inverse = invert(Z);
  return { x: mod(X * inverse ** 2n), y: mod(Y * inverse ** 3n) };
}

/** k·a by double-and-add. The slopes are those of `add`, with the divisions put off into Z. */
export function multiply(a, k) {
  if (a === null || mod(k, N) === 0n) return null;
  // The running multiple stays between 1 and N - 1, so it is never infinity, and never ±a once doubled.
  let { X, Y, Z } = toJacobian(a);
  const step = (rise, run, otherX) => {
    const run2 = (run * run) % P;
    const x = (rise * rise - (X + otherX) * run2) % P;
    [X, Y, Z] = [x, (rise * (X * run2 - x) - Y * run * run2) % P, (Z * run) % P];
  };
  for (const bit of mod(k, N).toString(2).slice(1)) {
    step((3n * X * X) % P, 2n * Y, X);
    if (bit === '0') continue;
    const scaled = toJacobian(a, Z);
    step(scaled.Y - Y, scaled.X - X, scaled.X);
  }
  return fromJacobian({ X, Y, Z });
}

export const multiplyBase = (k) => multiply(G, k);

/** The sum of scalars[i]·points[i]. */
export const sumOfMultiples = (points, scalars) =>
  points.reduce((sum, point, i) => add(sum, multiply(point, scalars[i])), null);

export function liftX(x, isOdd = false) {
  const y = x < P ? sqrt(x ** 3n + 7n) : undefined;
  if (y === undefined) return undefined;
  return hasOddY({ x, y }) === isOdd ? { x, y } : negate({ x, y });
}

/** SEC 1, section 2.3.3. */
export const encodePoint = (a, isCompressed = true) =>
  isCompressed ? concat([hasOddY(a) ? 3 : 2], toBytes(a.x)) : concat([4], toBytes(a.x), toBytes(a.y));

export function decodePoint(bytes) {
  const [prefix] = bytes;
  const point = { x: toNumber(bytes.subarray(1, 33)), y: toNumber(bytes.subarray(33)) };
  if (bytes.length === 33 && (prefix === 2 || prefix === 3)) return liftX(point.x, prefix === 3);
  return bytes.length === 65 && prefix === 4 && isOnCurve(point) ? point : undefined;
}

/** The 64 bytes x|y of glasscurve/curve. */
export const encodeAffine = (a) => concat(toBytes(a?.x ?? 0n), toBytes(a?.y ?? 0n));

/** The 96 bytes X|Y|Z of glasscurve/curve. */
export const encodeJacobian = (a, Z) => concat(...Object.values(toJacobian(a, Z)).map((n) => toBytes(n)));

/** Reads either form of glasscurve/curve. */
export function decodeCoordinates(bytes) {
  const [X, Y, Z] = [0, 32, 64].map((at) => toNumber(bytes.subarray(at, at + 32)));
  return fromJacobian({ X, Y, Z: bytes.length === 64 ? 1n : Z });
}

// The endomorphism (Gallant, Lambert and Vanstone): LAMBDA·(x, y) = (BETA·x, y), for these cube roots of 1.

export const BETA = 0x7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501een;
export const LAMBDA = 0x5363ad4cc05c30e0a5261c028812645a122e22ea20816678df02967c1b23bd72n;

export const endomorphism = (a) => a && { x: mod(BETA * a.x), y: a.y };

/** Two short vectors [a, b] with a + b·LAMBDA = 0 modulo N. */
export const GLV_BASIS = [
  [0x3086d221a7d46bcde86c90e49284eb15n, -0xe4437ed6010e88286f547fa90abfe4c3n],
  [0x114ca50f7a8e2f3f657c1108d9d44cfd8n, 0x3086d221a7d46bcde86c90e49284eb15n],
];

/** Signed [k1, k2] of at most 128 bits with k = k1 + k2·LAMBDA. Guide to Elliptic Curve Cryptography, 3.74. */
export function splitScalar(k) {
  const [[a1, b1], [a2, b2]] = GLV_BASIS;
  const c1 = (b2 * k + N / 2n) / N;
  const c2 = (-b1 * k + N / 2n) / N;
  return [k - c1 * a1 - c2 * a2, -c1 * b1 - c2 * b2];
}

// Hashes

export const sha256 = (...parts) =>
  concat(
    createHash('sha256')
      .update(concat(...parts))
      .digest(),
  );

export const hmacSha256 = (key, ...parts) =>
  concat(
    createHmac('sha256', key)
      .update(concat(...parts))
      .digest(),
  );

export const taggedHash = (tag, ...parts) => sha256(sha256(utf8(tag)), sha256(utf8(tag)), ...parts);

// ECDSA: SEC 1, section 4.1. A signature is { r, s, recovery }.

const isScalar = (k) => k > 0n && k < N;

/** FIPS 186-5, appendix A.2.1. */
export const secretKeyFromSeed = (seed) => (toNumber(seed) % (N - 1n)) + 1n;

export const digestToScalar = (digest) => toNumber(digest.subarray(0, 32)) % N;

/** The nonce candidates of RFC 6979, section 3.2, with the extra data of section 3.6. */
export function* nonces(digest, secretKey, extraEntropy = []) {
  const seed = concat(toBytes(secretKey), toBytes(digestToScalar(digest)), extraEntropy);
  let key = new Uint8Array(32);
  let value = new Uint8Array(32).fill(1);
  const reseed = (...data) => {
    key = hmacSha256(key, value, ...data);
    value = hmacSha256(key, value);
  };
  reseed([0], seed);
  reseed([1], seed);
  for (;;) {
    value = hmacSha256(key, value);
    yield toNumber(value);
    reseed([0]);
  }
}

export function signWithNonce(digest, secretKey, nonce, { lowS = true } = {}) {
  if (!isScalar(nonce)) return undefined;
  const R = multiplyBase(nonce);
  const r = R.x % N;
  const s = mod(invert(nonce, N) * (digestToScalar(digest) + r * secretKey), N);
  if (r === 0n || s === 0n) return undefined;
  const recovery = (R.x >= N ? 2 : 0) + (hasOddY(R) ? 1 : 0);
  return lowS && s > N / 2n ? { r, s: N - s, recovery: recovery ^ 1 } : { r, s, recovery };
}

export function sign(digest, secretKey, { lowS, extraEntropy } = {}) {
  for (const nonce of nonces(digest, secretKey, extraEntropy)) {
    const signature = signWithNonce(digest, secretKey, nonce, { lowS });
    if (signature) return signature;
  }
}

export function verify({ r, s }, digest, publicKey, { lowS = true } = {}) {
  if (!isScalar(r) || !isScalar(s) || (lowS && s > N / 2n)) return false;
  const w = invert(s, N);
  const R = sumOfMultiples([G, publicKey], [digestToScalar(digest) * w, r * w]);
  return R !== null && R.x % N === r;
}

export function recover({ r, s, recovery }, digest) {
  const R = liftX(recovery >= 2 ? r + N : r, recovery % 2 === 1);
  if (!isScalar(r) || !isScalar(s) || recovery > 3 || !R) return undefined;
  const w = invert(r, N);
  return sumOfMultiples([G, R], [-digestToScalar(digest) * w, s * w]) ?? undefined;
}

function derInteger(number) {
  // The fewest bytes that leave the top bit, the sign, clear.
  const bytes = toBytes(number, (number.toString(2).length >> 3) + 1);
  return concat([0x02, bytes.length], bytes);
}

export function encodeSignature({ r, s, recovery }, format = 'compact') {
  if (format !== 'der') return concat(format === 'recovered' ? [recovery] : [], toBytes(r), toBytes(s));
  const body = concat(derInteger(r), derInteger(s));
  return concat([0x30, body.length], body);
}

// Schnorr signatures: BIP340. Signatures and x-only keys are bytes.

export const schnorrPublicKey = (secretKey) => toBytes(multiplyBase(secretKey).x);

/** Whichever of k and -k gives a point with even y. */
export const withEvenY = (k) => (hasOddY(multiplyBase(k)) ? N - k : k);

export const schnorrChallenge = (rBytes, publicKey, message) =>
  toNumber(taggedHash('BIP0340/challenge', rBytes, publicKey, message)) % N;

export function schnorrSign(message, secretKey, aux) {
  const d = withEvenY(secretKey);
  const publicKey = schnorrPublicKey(d);
  const masked = toBytes(d ^ toNumber(taggedHash('BIP0340/aux', aux)));
  const k = withEvenY(toNumber(taggedHash('BIP0340/nonce', masked, publicKey, message)) % N);
  const rBytes = schnorrPublicKey(k);
  return concat(rBytes, toBytes((k + schnorrChallenge(rBytes, publicKey, message) * d) % N));
}

export function schnorrVerify(signature, message, publicKey) {
  const point = liftX(toNumber(publicKey));
  const rBytes = signature.subarray(0, 32);
  const s = toNumber(signature.subarray(32));
  if (!point || s >= N) return false;
  const R = sumOfMultiples([G, point], [s, -schnorrChallenge(rBytes, publicKey, message)]);
  return R !== null && !hasOddY(R) && R.x === toNumber(rBytes);
}

// Tweaks: BIP32 and BIP341. A tweak from N up, and a result of zero or infinity, fail.

const tweaked = (t, result) => (t < N && result) || undefined;

export const tweak = {
  addSecretKey: (secretKey, t) => tweaked(t, (secretKey + t) % N),
  multiplySecretKey: (secretKey, t) => tweaked(t, (secretKey * t) % N),
  addXOnlySecretKey: (secretKey, t) => tweak.addSecretKey(withEvenY(secretKey), t),
  addPoint: (point, t) => tweaked(t, add(point, multiplyBase(t))),
  multiplyPoint: (point, t) => tweaked(t, multiply(point, t)),
};

export const toXOnly = (point) => ({ publicKey: toBytes(point.x), parity: hasOddY(point) ? 1 : 0 });
