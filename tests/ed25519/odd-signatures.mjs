// The signatures on which implementations of Ed25519 disagree. Each kind has its verdicts written out, from the
// rules themselves, so they check the model too. docs/ed25519.md has a row for each kind, under its name.
import { concat, flipBit } from '../support/bytes.mjs';
import {
  add,
  B,
  decode,
  encode,
  hashToScalar,
  hasSmallOrder,
  L,
  multiply,
  P,
  TORSION,
  writeNumber,
} from './model.mjs';

const SIGN_BIT = 1n << 255n;

/** Every encoding that only ZIP 215 reads: a y from p up, or a sign on x = 0. */
export const nonCanonical = [...Array.from({ length: 19 }, (_, i) => P + BigInt(i)), 1n, P - 1n]
  .flatMap((y) => [writeNumber(y), writeNumber(y + SIGN_BIT)])
  .filter((bytes) => decode(bytes, true) && !decode(bytes));

/** No x goes with y = 2. */
export const noPoint = writeNumber(2n);

// A key or an R is given as { bytes, log }: its encoding, and the multiple of B that it is but for a part of small order.
const small = TORSION.map((point) => ({ bytes: encode(point), log: 0n }));
const [oddSmall, oddLarge] = [true, false].map((isSmall) =>
  nonCanonical
    .filter((bytes) => hasSmallOrder(decode(bytes, true)) === isSmall)
    .map((bytes) => ({ bytes, log: 0n })),
);

/** Gives [{ name, zip215, strict, items }], where each item is { signature, message, publicKey }. */
export function oddSignatures(random) {
  const [[key, ...mixedKeys], [nonce, ...mixedNonces]] = [0, 1].map(() => {
    const log = random.below(L);
    const point = multiply(log, B);
    return TORSION.map((part) => ({ bytes: encode(add(point, part)), log }));
  });

  /**
   * Signs with these points. Without the factor 8, a part of small order in the key drops out only for some
   * challenges, so the message is chosen to give one that is `remainder` modulo 8.
   */
  function signed(A, R, { remainder = 1n, change = (s) => s } = {}) {
    for (;;) {
      const message = random.bytes(4);
      const k = hashToScalar(R.bytes, A.bytes, message);
      if (k % 8n !== remainder) continue;
      const s = change((R.log + k * A.log) % L);
      return { signature: concat(R.bytes, writeNumber(s)), message, publicKey: A.bytes };
    }
  }
  const underKeys = (keys) =>
    keys.flatMap((A) => [0n, 1n].map((remainder) => signed(A, nonce, { remainder })));
  const withNonces = (nonces) => nonces.map((R) => signed(key, R));
  const withS = (A, R, changes) => changes.map((change) => signed(A, R, { change }));
  const honest = signed(key, nonce);

  const kinds = [
    ['An honest signature', true, true, [honest]],
    ['A key of mixed order', true, true, underKeys(mixedKeys)],
    ['An R of mixed order', true, true, withNonces(mixedNonces)],
    // The two parts of small order cancel in every other item.
    ['Both of mixed order', true, true, mixedKeys.map((A, i) => signed(A, mixedNonces[i % 2 ? 6 - i : i]))],
    ['An R of small order', true, true, withNonces(small)],
    ['A key of small order', true, false, underKeys(small)],
    ['Both of small order, and s = 0', true, false, small.map((A, i) => signed(A, small[(3 * i) % 8]))],
    ['An R that is not canonical', true, false, withNonces(oddSmall)],
    ['A key that is not canonical', true, false, underKeys(oddSmall)],
    [
      's at or above l',
      false,
      false,
      [
        ...withS(key, nonce, [(s) => s + L, (s) => s + 2n * L, (s) => s + 14n * L, (s) => s + SIGN_BIT]),
        // These would satisfy the equation, as s = 0 does.
        ...withS(small[0], small[0], [() => L, () => 8n * L]),
        ...withS(small[1], small[4], [() => L]),
      ],
    ],
    [
      'A key or an R that is no point',
      false,
      false,
      [signed({ bytes: noPoint, log: 0n }, nonce), signed(key, { bytes: noPoint, log: 0n })],
    ],
    [
      'A false equation, whatever the points',
      false,
      false,
      [
        { ...honest, message: flipBit(honest.message, 0) },
        { ...honest, signature: flipBit(honest.signature, 255) },
        { ...honest, publicKey: flipBit(honest.publicKey, 255) },
        ...withS(mixedKeys[0], mixedNonces[2], [(s) => (s + 1n) % L]),
        ...withS(small[1], small[2], [() => 1n, () => L - 1n]),
        ...withS(oddSmall[0], oddSmall[1], [() => 1n]),
        // Nobody knows the logarithm of these.
        signed(oddLarge[0], nonce),
        signed(key, oddLarge[1]),
      ],
    ],
  ];
  return kinds.map(([name, zip215, strict, items]) => ({ name, zip215, strict, items }));
}

/** The u of each point of small order, on the curve and on its twist, in every encoding. */
export const smallOrderU = [
  0n,
  1n,
  P - 1n,
  P,
  P + 1n,
  325606250916557431795983626356110631294008115727848805560023387167927233504n,
  39382357235489614581723060781553021112529911719440698176882885853963445705823n,
].flatMap((u) => [writeNumber(u), writeNumber(u + SIGN_BIT)]);
