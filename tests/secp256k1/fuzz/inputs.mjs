// Inputs for differential fuzzing: mostly valid, often at an edge, and sometimes a little wrong.
import addon from 'secp256k1/bindings.js';
import { maybeSpoiled } from '../../checkers/fuzz/differential.mjs';
import { concat, toBytes, toNumber } from '../../support/bytes.mjs';
import * as edge from '../edge-cases.mjs';
import * as model from '../model.mjs';

const { LAMBDA, N, P, mod } = model;

export function scalar(random) {
  const half = () => random.edgy(2n ** 129n) - random.pick([0n, 2n ** 128n]);
  const makers = [
    () => random.edgy(N),
    () => random.below(N),
    () => random.pick(edge.edgeScalars),
    () => mod(half() + half() * LAMBDA, N),
  ];
  return random.pick(makers)();
}

/** 32 bytes, which in one call of eight are likely to be out of range. */
export const number = (random) =>
  toBytes(random.int(8) ? scalar(random) : random.pick([N, P, 2n ** 256n - 3n]) + BigInt(random.int(5) - 2));

export const secretKey = (random) => maybeSpoiled(random, number(random), 16);

export function keyPair(random) {
  const secret = toBytes(scalar(random) || 1n);
  return { secret, key: addon.publicKeyCreate(secret, random.bool()) };
}

/** A public key, or a near miss. Half are chosen by their x, so that the coordinate has the edge. */
export function publicKey(random) {
  if (random.int(16) === 0) return random.pick(edge.badPublicKeys);
  const byX = concat([2 + random.int(2)], toBytes(random.edgy(2n ** 256n)));
  return maybeSpoiled(random, random.bool() ? keyPair(random).key : byX, 8);
}

/** Around the block sizes of SHA-256 and of the buffer that messages stream through. */
export const message = (random) =>
  random.bytes(random.pick([0, 0, 0, 32, 32, 2000, 4050]) + random.pick([0, random.int(130)]));

/** { signature, digest, key }, where the signature was made by signing, or chosen first and its key recovered. */
export function signed(random, format, digest = number(random)) {
  const { secret, key } = keyPair(random);
  const { signature, recid } = addon.ecdsaSign(digest, secret);
  let parts = {
    r: toNumber(signature.subarray(0, 32)),
    s: toNumber(signature.subarray(32)),
    recovery: recid,
  };
  let signer = key;
  if (random.int(3) === 0) {
    const r = random.bool() ? toNumber(number(random)) : random.edgy(2n * (P - N));
    parts = { r, s: toNumber(number(random)), recovery: random.int(r < P - N ? 4 : 2) };
    try {
      signer = addon.ecdsaRecover(model.encodeSignature(parts), parts.recovery, digest);
    } catch {
      // No key fits, which leaves a bad signature.
    }
  } else if (random.int(4) === 0) {
    parts = { ...parts, s: N - parts.s, recovery: recid ^ 1 };
  }
  const bytes = model.encodeSignature(parts, format);
  return { signature: maybeSpoiled(random, bytes, 8), digest, key: maybeSpoiled(random, signer, 16) };
}

/** DER, with the liberties that BER allows and those that it does not. */
export function looseDer(random) {
  const rarely = (loose, strict) => (random.int(12) === 0 ? random.pick(loose) : strict);
  const element = (tag, body) => {
    const { length } = body;
    const lengths = [[0x81, length], [0x82, 0, length], [0x80], [length + 1], [length - 1]];
    return concat([rarely([tag ^ 1, tag ^ 0x20, 0], tag)], rarely(lengths, [length]), body);
  };
  const integer = () => {
    const n = rarely([random.edgy(2n ** 272n), 0n, N], scalar(random));
    const digits = toBytes(n, (n.toString(2).length >> 3) + 1);
    return element(2, rarely([concat([0], digits), concat([0xff], digits), digits.subarray(1), []], digits));
  };
  const extra = () => rarely([[0], [0, 0], [1], integer()], []);
  return maybeSpoiled(random, concat(element(0x30, concat(integer(), integer(), extra())), extra()), 6);
}
