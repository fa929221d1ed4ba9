// Fp², with limbs at the limits of what each function accepts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { invert, mod } from '../../secp256k1/model.mjs';
import { times } from '../../secp256k1/native/values.mjs';
import { Random } from '../../support/random.mjs';
import { fp2, P } from '../model.mjs';
import { limbLimit, valuesOf } from './values.mjs';

export function field(c) {
  const { fromLimbs, isReduced, make, read, resultOf } = valuesOf(c);
  const random = new Random('field');
  const run = (name, ...args) => resultOf('fp2', (r) => c[name](r, ...args));

  /** Elements of that magnitude: with the extreme limbs of each pair of signs, and then with mixed ones. */
  const elements = (magnitude) => [
    ...times(4, (signs) => fromLimbs((i, part) => ((signs >> part) & 1 ? -1 : 1) * limbLimit(i, magnitude))),
    ...times(100, () =>
      fromLimbs(
        (i) =>
          random.pick([1, -1]) *
          random.pick([0, 1, limbLimit(i, magnitude), random.int(limbLimit(i, magnitude))]),
      ),
    ),
  ];

  function assertReducedTo(element, expected) {
    assert.deepEqual(read(element), expected);
    assert.ok(isReduced(element));
  }

  test('products and squares, at their largest magnitudes', () => {
    const products = {
      fp2_mul: [7, fp2.times],
      parts_mul: [10, (a, b) => [(a[0] * b[0]) % P, (a[1] * b[1]) % P]],
    };
    for (const [name, [magnitude, product]] of Object.entries(products)) {
      const list = elements(magnitude);
      for (const a of list) {
        for (const b of [...list.slice(0, 4), random.pick(list)])
          assertReducedTo(run(name, a, b), product(read(a), read(b)));
      }
    }
    for (const a of elements(5)) assertReducedTo(run('fp2_sqr', a), fp2.times(read(a), read(a)));
  });

  test('a magnitude that is one unit too large, of either sign, stops a checked build', () => {
    const square = ({ bytes }) => c.apart((other) => other.fp2_mul(other.create('fp2'), bytes, bytes));
    for (const sign of [1, -1]) {
      const [full, heavy] = [0, 1].map((excess) =>
        fromLimbs((i, part) => sign * (limbLimit(i, 7) + (i === 4 ? part * excess : 0))),
      );
      assert.deepEqual([c.fp2_has_magnitude(full, 7), c.fp2_has_magnitude(heavy, 7)], [true, false]);
      square(full);
      assert.throws(() => square(heavy));
    }
  });

  test('linear maps', () => {
    for (const a of elements(10)) {
      assert.deepEqual(read(run('fp2_times_u', a)), fp2.times(read(a), [2n, 1n]));
      assert.deepEqual(read(run('fp2_conjugate', a)), fp2.conjugate(read(a)));
      assertReducedTo(run('fp2_times_d', a), fp2.times(read(a), [218n, 109n]));
    }
  });

  test('every spelling of a value near a multiple of p is stored as the same number', () => {
    const near = (multiple, offset) => {
      const value = BigInt(multiple) * P + BigInt(offset);
      return (i) => Number(i < 4 ? BigInt.asUintN(26, value >> BigInt(26 * i)) : value >> 104n);
    };
    const borders = [-30, -2, -1, 0, 1, 2, 30].flatMap((multiple) =>
      times(7, (n) => fromLimbs((i, part) => near(multiple, part === 0 ? n - 3 : 0)(i))).concat(
        times(7, (n) => fromLimbs((i, part) => near(multiple, part === 1 ? n - 3 : 0)(i))),
      ),
    );
    for (const a of [...borders, ...elements(31)]) {
      const [re, im] = read(a);
      const stored = resultOf('stored_fp2', (r) => c.fp2_to_stored(r, a));
      assert.equal(stored.unsigned, re + (im << 128n));
      assertReducedTo(run('fp2_from_stored', stored), [re, im]);
      assert.equal(c.fp2_is_zero(a), Number(re === 0n && im === 0n));
    }
    for (let bit = 0n; bit < 127n; bit++) {
      for (const parts of [
        [1n << bit, 0n],
        [0n, 1n << bit],
      ])
        assert.equal(c.fp2_is_zero(make(parts)), 0);
    }
  });

  test('inverses, squareness and roots, also of zero and of elements with a zero part', () => {
    const parts = [0n, 1n, 3n, P - 1n, P - 3n];
    const list = [
      ...parts.flatMap((re) => parts.map((im) => [re, im])),
      ...times(40, () => [random.edgy(P), random.edgy(P)]),
    ];
    for (const a of list) {
      assert.deepEqual(read(run('real_invert', make(a))), [invert(a[0], P), invert(a[0], P)]);
      assert.deepEqual(read(run('fp2_invert', make(a))), fp2.over([1n, 0n], a));
      assert.equal(c.fp2_is_square(make(a)), Number(fp2.isSquare(a)));
      const square = fp2.times(a, a);
      const root = read(run('fp2_sqrt', make(square)));
      assert.deepEqual(root, fp2.root(square));
      if (a[0] !== 0n)
        assert.ok([a, a.map((part) => mod(-part, P))].some((either) => `${either}` === `${root}`));
    }
  });
}
