// BIP374, version 0.2.0, in plain bigints. Points and scalars are those of the curve's model.
import { encodePoint, G, multiply, N, sumOfMultiples, taggedHash } from '../../secp256k1/model.mjs';
import { concat, toBytes, toNumber } from '../../support/bytes.mjs';

const encodeAll = (points) => points.map((point) => encodePoint(point));

const challenge = (points, message) =>
  toNumber(taggedHash('BIP0374/challenge', ...encodeAll(points), message));

/** Gives { proof, A, C }. */
export function generateProof(a, B, aux, generator = G, message = []) {
  const [A, C] = [multiply(generator, a), multiply(B, a)];
  const masked = toBytes(a ^ toNumber(taggedHash('BIP0374/aux', aux)));
  const k = toNumber(taggedHash('BIP0374/nonce', masked, ...encodeAll([A, C]), message)) % N;
  const e = challenge([A, B, C, generator, multiply(generator, k), multiply(B, k)], message);
  return { proof: concat(toBytes(e), toBytes((k + e * a) % N)), A, C };
}

export function verifyProof(proof, A, B, C, generator = G, message = []) {
  const [e, s] = [proof.subarray(0, 32), proof.subarray(32)].map(toNumber);
  if (s >= N) return false;
  const R1 = sumOfMultiples([generator, A], [s, -e]);
  const R2 = sumOfMultiples([B, C], [s, -e]);
  return R1 !== null && R2 !== null && e === challenge([A, B, C, generator, R1, R2], message);
}
