// Both fields against the model, with limbs pushed to the limits that the core's own fe_has_weight allows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { invert, mod, P, sqrt } from '../../model/secp256k1.mjs';
import { Random } from '../../support/random.mjs';
import { times, valuesOf, within } from './values.mjs';

/** Each: a function, what it computes, and the heaviest sets of operand weights that it takes. */
const REDUCING = {
  fe: [
    ['fe_mul', (a, b) => a * b, [3, 1], [1, 3]],
    ['fe_sqr', (a) => a * a, [1]],
    ['fe_mul_add_mul', (a, b, c, d) => a * b + c * d, [2, 1, 1, 1]],
  ],
  fe_var: [
    ['fe_mul_var', (a, b) => a * b, [5, 6], [1, 31]],
    ['fe_sqr_var', (a) => a * a, [5]],
    ['fe_sqr_add_var', (a, b) => a * a + b, [5, 16]],
    ['fe_mul_add_var', (a, b, c) => a * b + c, [6, 5, 16]],
    ['fe_mul_add_mul_var', (a, b, c, d) => a * b + c * d, [3, 5, 4, 4]],
  ],
};

/** The heaviest element that may be brought to its canonical value. */
const CANONICAL_WEIGHT = { fe: 8, fe_var: 32 };

/** Gives (weight) => an element whose limbs are mostly at 0, ±1 or a limit. */
function extremeElements(field, random) {
  const only = (index, limb) => field.fromLimbs(field.shifts.map((_, i) => (i === index ? limb : 0n)));
  function largestLimb(index, weight) {
    let limb = 0n;
    for (let bit = 1n << 62n; bit > 0n; bit >>= 1n) {
      if (field.hasWeight(only(index, limb + bit), weight)) limb += bit;
    }
    assert.ok(limb > 0n && field.hasWeight(only(index, -limb), weight));
    assert.ok(!field.hasWeight(only(index, -limb - 1n), weight));
    return limb;
  }
  const limits = [];
  const shapes = [
    (limit) => limit,
    (limit) => -limit,
    (limit) => random.pick([limit, -limit]),
    (limit) => random.pick([limit, -limit, 0n, 1n, -1n]),
    (limit) => random.edgy(2n * limit + 1n) - limit,
  ];
  return (weight) => {
    limits[weight] ??= field.shifts.map((_, index) => largestLimb(index, weight));
    if (random.int(6) === 0) return field.make(random.edgy(random.pick([P, 2n ** 256n])));
    return field.fromLimbs(limits[weight].map(random.pick(shapes)));
  };
}

/** `n`, of either sign, with one unit moved between some neighbouring limbs. */
function loosely(field, n, random) {
  const { shifts } = field;
  let rest = n;
  const limbs = shifts.toReversed().map((shift) => {
    const limb = (rest >> shift) + (shift > 0n && random.bool() ? 1n : 0n);
    rest -= limb << shift;
    return limb;
  });
  return field.fromLimbs(limbs.reverse());
}

export function fields(c) {
  const { secret, open, numberFrom, resultOf } = valuesOf(c);

  for (const field of [secret, open]) {
    const { type, read } = field;
    const random = new Random(type);
    const element = extremeElements(field, random);
    const fe = (name) => c[type.replace('fe', `fe_${name}`)];
    const computed = (name, ...args) => read(resultOf(type, (r) => fe(name)(r, ...args)));

    for (const [name, formula, ...weightSets] of REDUCING[type]) {
      test(`${name} is right and reduced, also in place`, () => {
        for (let i = 0; i < 400; i++) {
          const operands = weightSets[i % weightSets.length].map(element);
          const expected = mod(formula(...operands.map(read)));
          const r = random.pick([c.create(type), ...operands]);
          c[name](r, ...operands);
          assert.equal(read(r), expected);
          assert.ok(field.hasWeight(r, 1));
        }
      });
    }

    test(`${type}: sums, differences, multiples and comparisons`, () => {
      for (let i = 0; i < 100; i++) {
        const [a, b, n] = [element(1), element(1), random.edgy(2n ** 256n)];
        assert.equal(computed('from_u256', n), n % P);
        assert.equal(computed('add', a, b), mod(read(a) + read(b)));
        assert.equal(computed('sub', a, b), mod(read(a) - read(b)));
        assert.equal(computed('times', a, -3), mod(-3n * read(a)));
        assert.equal(Boolean(fe('equal')(a, b)), read(a) === read(b));
        assert.ok(fe('equal')(a, field.make(read(a))));
      }
    });

    test(`${type}: the canonical value and the zero test, around every multiple of p and of 2^256`, () => {
      const weight = CANONICAL_WEIGHT[type];
      const offsets = [0n, 1n, -1n, 2n ** 52n, -(2n ** 52n), 2n ** 208n];
      const near = within(weight - 1)
        .flatMap((m) => [BigInt(m) * P, BigInt(m) << 256n])
        .flatMap((n) => offsets.map((offset) => loosely(field, n + offset, random)));
      for (const a of [...near, ...times(300, () => element(random.pick([1, weight])))]) {
        assert.equal(
          numberFrom((r) => fe('to_u256')(r, a)),
          read(a),
        );
        assert.equal(Boolean(fe('is_zero')(a)), read(a) === 0n);
      }
    });

    test(`${type}: inverses and square roots`, () => {
      for (const a of [...[0n, 1n, P - 1n, P].map(field.make), ...times(60, () => element(1))]) {
        assert.equal(computed('invert', a), invert(read(a)));
        const root = c.create(type);
        assert.equal(fe('sqrt')(root, a) ? read(root) : undefined, sqrt(read(a)));
      }
    });
  }

  test('fe: scaling, and negating and moving by a flag', () => {
    const element = extremeElements(secret, new Random('scale'));
    for (let i = 0; i < 200; i++) {
      const [weight, factor] = [
        [1, 256],
        [1, -256],
        [8, 21],
        [256, 1],
      ][i % 4];
      const [a, b] = [element(weight), element(1)];
      const expected = mod(secret.read(a) * BigInt(factor));
      c.fe_scale(a, a, factor);
      assert.equal(secret.read(a), expected);
      assert.ok(secret.hasWeight(a, 1));
      const flag = (i >> 2) % 2;
      c.fe_negate_if(a, flag);
      assert.equal(secret.read(a), flag ? mod(-expected) : expected);
      c.fe_move_if(a, b, flag);
      assert.equal(secret.read(a), flag ? secret.read(b) : expected);
    }
  });
}
