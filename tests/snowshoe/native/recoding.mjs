// The split and the two recodings: the digits have their stated form, and sum to what they stand for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mod } from '../../secp256k1/model.mjs';
import { times } from '../../secp256k1/native/values.mjs';
import { Random } from '../../support/random.mjs';
import { A, B, edgeScalars } from '../api/inputs.mjs';
import { LAMBDA, Q } from '../model.mjs';
import { valuesOf } from './values.mjs';

const LIMITS = [2n ** 126n + 2n ** 63n, 2n ** 125n + 2n ** 63n];
const sumOf = (digits) => digits.reduce((sum, digit, j) => sum + (digit << BigInt(j)), 0n);
const bit = (n, j) => (n >> BigInt(j)) & 1n;

export function recoding(c) {
  const { resultOf } = valuesOf(c);
  const random = new Random('recoding');
  const halves = [
    ...[0n, 1n, 2n, LIMITS[0] - 1n, LIMITS[1] - 1n].flatMap((n) => [n, -n]),
    ...times(60, () => random.pick([1n, -1n]) * random.edgy(LIMITS[0])),
  ];

  test('the reciprocals of the split are what their definition gives', () => {
    assert.deepEqual(
      c.fetch(c.SPLIT_RECIPROCAL).items.map((item) => item.unsigned),
      [A, B].map((n) => ((n << 352n) + Q / 2n) / Q),
    );
  });

  test('a split sums to its scalar, with an odd first half, and keeps its bounds', () => {
    // k * A / q and k * B / q are then as near as they come to an integer, or to a half.
    const borders = [A, B].flatMap((n) =>
      times(100, () => (random.edgy(2n * n - 1n) * Q) / (2n * n) + BigInt(random.int(2))),
    );
    for (const k of [0n, ...edgeScalars, ...borders, ...times(200, () => random.edgy(Q))]) {
      const [k1, k2] = resultOf('u256[2]', (r) => c.scalar_split(r, k)).items.map((half) => half.signed);
      assert.deepEqual([mod(k1 + k2 * LAMBDA, Q), k1 & 1n], [k, 1n]);
      assert.ok(
        [k1, k2].every((half, i) => half > -LIMITS[i] && half < LIMITS[i]),
        `${k}`,
      );
    }
  });

  test('signs sum to an odd number, and aligned digits to any other half', () => {
    const signsOf = (m, length) => {
      const minus = resultOf('u256', (r) => c.recode_signs(r, m, length));
      const signs = times(length, (j) => 1n - 2n * bit(minus.unsigned, j));
      assert.equal(sumOf(signs), m);
      return { minus, signs };
    };
    for (const m of [1n, -1n, Q - 2n, 2n - Q, Q, -Q]) signsOf(m, c.COMB_DIGITS);
    for (const m of halves.filter((half) => half & 1n)) {
      const { minus, signs } = signsOf(m, c.HALF_DIGITS);
      for (const n of halves.slice(0, 20)) {
        const digits = c.create('u256').set(n);
        c.recode_aligned(digits, minus);
        const used = digits.unsigned;
        assert.equal(sumOf(signs.map((sign, j) => sign * bit(used, j))), n);
      }
    }
  });
}
