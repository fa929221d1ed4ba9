// Inputs on which elliptic-curve code tends to fail, built with the model.

import { concat, fromHex, toBytes } from '../support/bytes.mjs';
import * as model from './model.mjs';

const { G, GLV_BASIS, LAMBDA, N, P, mod } = model;

/** Non-zero scalars at the ends of the range, and where a half of the GLV split is zero or at its bound. */
export const edgeScalars = (() => {
  const [[a1, b1], [a2, b2]] = GLV_BASIS;
  const corners = [1n, -1n].map((sign) => (a1 + sign * a2) / 2n + ((b1 + sign * b2) / 2n) * LAMBDA);
  const positive = [1n, 2n, 3n, N / 2n, LAMBDA, LAMBDA + 1n, LAMBDA - 1n, 2n ** 127n * LAMBDA];
  positive.push(2n ** 128n - 1n, 2n ** 128n, 2n ** 255n, ...corners);
  return positive.flatMap((k) => [mod(k, N), mod(-k, N)]);
})();

export const badSecretKeys = [0n, N, N + 1n, 2n ** 256n - 1n].map((k) => toBytes(k));

/** The points that an addition formula can get wrong beside `a`: they share its x or its y, or have neither. */
export function relatives(a) {
  const sameY = [a, model.endomorphism(a), model.endomorphism(model.endomorphism(a))];
  return [...sameY, ...sameY.map(model.negate), null];
}

export const xWithoutPoint = 0x8ac57f9c6399282773c116ef21f7394890b6140aa6f25c181e9a91e2a9e3da45n;

/** Points with a coordinate so small that adding P to it still fits in 32 bytes. */
export const smallX = model.liftX(1n);
export const smallY = { x: model.pow(-6n, (P + 2n) / 9n), y: 1n };

export const badXOnlyKeys = [0n, xWithoutPoint, P, P + smallX.x, 2n ** 256n - 1n].map((x) => toBytes(x));

/** Pairs that are not points. The last two would be, if they were reduced modulo P. */
export const offCurvePoints = [
  { x: G.x, y: G.y + 1n },
  { x: G.x, y: 0n },
  { x: 0n, y: G.y },
  { x: P, y: P },
  { x: smallX.x + P, y: smallX.y },
  { x: smallY.x, y: smallY.y + P },
];

/** Encodings that every function must refuse. */
export const badPublicKeys = [
  ...badXOnlyKeys.map((x, i) => concat([2 + (i % 2)], x)),
  ...[...offCurvePoints, { x: 0n, y: 0n }].map((point) => model.encodePoint(point, false)),
  ...[0, 1, 4, 0x82].map((prefix) => concat([prefix], toBytes(G.x))),
  ...[0, 2, 6, 7].map((prefix) => concat([prefix], model.encodeAffine(G))),
  concat(model.encodePoint(G), [0]),
  concat(model.encodePoint(G, false), [0]),
  model.encodeAffine(G),
  fromHex('00'),
  fromHex(''),
];

/** A valid signature under `publicKey` that verification reaches as u1·G + u2·publicKey, unless that is infinity. */
export function signatureFromScalars(publicKey, u1, u2) {
  const R = model.sumOfMultiples([G, publicKey], [u1, u2]);
  const r = (R ?? G).x % N;
  const s = mod(r * model.invert(u2, N), N);
  const recovery = model.hasOddY(R ?? G) ? 1 : 0;
  return { signature: { r, s, recovery }, digest: toBytes(mod(u1 * s, N)), isValid: R !== null };
}
