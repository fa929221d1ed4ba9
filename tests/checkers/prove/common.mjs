// The claims about core/common, which every module shares.
import {
  any,
  arithmeticModulo,
  claimsIn,
  element,
  inOut,
  oneOf,
  opaque,
  out,
  passed,
  struct,
  words,
  Z,
} from './claims.mjs';
import * as V from './values.mjs';

const { inlined } = claimsIn(Z);
const u256 = words(8);

/** Functions that handle only words, and that it would take long to follow. */
export const WORDS_ONLY = /^(sha\d+_|hmac|checksum_of|seal_holds|modular_inverse|u256_mul_add|wnaf_var)/;

export const WRAPPING = arithmeticModulo(2n ** 256n);
const wrapping = (gives) => claimsIn(WRAPPING).inlined({ r: out(u256), a: u256, b: u256 }, gives);

/** What all scalars are made with. The product is exact, whichever number of b's words it takes. */
export const wordArithmetic = {
  u256_add: wrapping(({ a: [a], b: [b] }) => ({ r: WRAPPING`${a} + ${b}` })),
  u256_sub: wrapping(({ a: [a], b: [b] }) => ({ r: WRAPPING`${a} - ${b}` })),
  u256_mul_add: [8, 7, 6, 5, 4, 3, 2, 1].map((count) =>
    inlined(
      { r: out(words(16)), a: u256, b: words(count), count: oneOf(BigInt(count)), c: u256 },
      { gives: ({ a: [a], b: [b], c: [c] }) => ({ r: Z`${a} * ${b} + ${c}` }), apart: true },
    ),
  ),
};

/**
 * The inversion's limbs: no sum overflows, and each step leaves the lower limbs as the next one needs them. It is
 * assumed, from Bernstein and Yang's argument, that each top limb and each entry of the matrix is within 2^30.
 * `lengths` are the numbers of limbs that f and g may have in the module. The greatest is that of d, e and m.
 */
export function inversion(lengths = [9n]) {
  const bounded = (params) => ({ ...claimsIn(Z).bounded(params), standsIn: false, mayCarry: true });
  const [signed, digit, whole] = [
    [-(2n ** 30n), 2n ** 30n],
    [0n, 2n ** 30n - 1n],
    [-(2n ** 63n), 2n ** 63n - 1n],
  ];
  const all = Math.max(...lengths.map(Number));
  const limbs = element({ limbs: all, bits: 30, bytes: 8, shared: () => signed });
  const number = (length, top) => limbs((i) => (i < length - 1 ? digit : top));
  const state = (length, top) =>
    struct(...[length, length, all, all].map((n) => number(n, top)), number(all, digit), opaque(8));
  const entry = () => V.between({ lo: signed[0], hi: signed[1] }, V.CARRY);
  const row = passed(() => V.add(entry(), V.times(entry(), 2n ** 32n)));
  const forEachLength = (claim) => lengths.map((length) => claim(Number(length), oneOf(length)));
  return {
    gcd_start: bounded({ s: out(state(all, signed)), a: any, m: any }),
    gcd_normalize: bounded({ s: inOut(state(all, signed), state(all, whole)), negate: oneOf(0n, -1n) }),
    gcd_apply: forEachLength((n, length) =>
      bounded({ s: inOut(state(n, signed), state(n, whole)), uv: row, qr: row, length }),
    ),
    gcd_finish: forEachLength((n, length) =>
      bounded({
        r: out(words(Math.floor((30 * all) / 32))),
        s: inOut(state(n, signed), state(n, whole)),
        length,
      }),
    ),
  };
}
