// Both fields against the model, with limbs pushed to the limits that the core's own fe_has_magnitude allows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../support/random.mjs';
import { invert, mod, P, pow, sqrt } from '../model.mjs';
import { times, valuesOf, within } from './values.mjs';

/** Each: a function, what it computes, and the heaviest sets of operands that it takes (see `extremeLimbs`). */
const REDUCING = {
  fe: [
    ['fe_mul', (a, b) => a * b, [[0, 3], 1], [1, [-3, 0]], [[-2, 1], 1], [1, [-1, 2]]],
    ['fe_sqr', (a) => a * a, [1]],
    ['fe_mul_add_mul', (a, b, c, d) => a * b + c * d, [[0, 3], 1, 1, [-2, 1]]],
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
const CANONICAL_MAGNITUDE = { fe: 3, fe_var: 32 };

/** Gives (range) => limbs that are mostly 0, ±1 or at a limit. A range is [low, high], or a magnitude w for [-w, w]. */
function extremeLimbs(field, random) {
  const only = (index, limb) => field.fromLimbs(field.shifts.map((_, i) => (i === index ? limb : 0n)));
  function largestLimb(index, magnitude) {
    let limb = 0n;
    for (let bit = field.type === 'fe' ? 1n << 30n : 1n << 62n; bit > 0n; bit >>= 1n) {
      if (field.hasMagnitude(only(index, limb + bit), magnitude)) limb += bit;
    }
    assert.ok(limb > 0n && field.hasMagnitude(only(index, -limb), magnitude));
    assert.ok(!field.hasMagnitude(only(index, -limb - 1n), magnitude));
    return limb;
  }
  const limits = [field.shifts.map(() => 0n)];
  const shapes = [
    (low) => low,
    (_, high) => high,
    (low, high) => random.pick([low, high]),
    (low, high) => random.pick([low, high, 0n, 1n, -1n]),
    (low, high) => low + random.edgy(high - low + 1n),
  ];
  return (range) => {
    const [below, above] = (Array.isArray(range) ? range : [range, range]).map(Math.abs);
    for (const magnitude of [below, above])
      limits[magnitude] ??= field.shifts.map((_, i) => largestLimb(i, magnitude));
    if (random.int(6) === 0) return field.split(random.edgy(random.pick([P, 2n ** 256n])));
    const shape = random.pick(shapes);
    return field.shifts.map((_, i) => shape(-limits[below][i], limits[above][i]));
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
    const limbs = extremeLimbs(field, random);
    const element = (range) => field.fromLimbs(limbs(range));
    const fe = (name) => c[type.replace('fe', `fe_${name}`)];
    const computed = (name, ...args) => read(resultOf(type, (r) => fe(name)(r, ...args)));

    for (const [name, formula, ...magnitudeSets] of REDUCING[type]) {
      test(`${name} is right and reduced, also in place`, () => {
        for (let i = 0; i < 400; i++) {
          const operands = magnitudeSets[i % magnitudeSets.length].map(element);
          const expected = mod(formula(...operands.map(read)));
          const r = random.pick([c.create(type), ...operands]);
          c[name](r, ...operands);
          assert.equal(read(r), expected);
          assert.ok(field.hasMagnitude(r, 1));
        }
      });
    }

    test(`${type}: sums, differences, multiples and comparisons`, () => {
      for (let i = 0; i < 100; i++) {
        const [a, b, n] = [element(1), element(1), random.edgy(2n ** 256n)];
        assert.equal(computed('from_u256', n), n % P);
        assert.equal(computed('add', a, b), mod(read(a) + read(b)));
        assert.equal(computed('sub', a, b), mod(read(a) - read(b)));
        assert.equal(Boolean(fe('equal')(a, b)), read(a) === read(b));
        assert.ok(fe('equal')(a, field.make(read(a))));
      }
    });

    test(`${type}: the canonical value and the zero test, around every multiple of p and of 2^256`, () => {
      const magnitude = CANONICAL_MAGNITUDE[type];
      const offsets = [0n, 1n, -1n, 2n ** 52n, -(2n ** 52n), 2n ** 208n];
      const near = within(magnitude - 1)
        .flatMap((m) => [BigInt(m) * P, BigInt(m) << 256n])
        .flatMap((n) => offsets.map((offset) => loosely(field, n + offset, random)));
      for (const a of [...near, ...times(300, () => element(random.pick([1, magnitude])))]) {
        assert.equal(
          numberFrom((r) => fe('to_u256')(r, a)),
          read(a),
        );
        assert.equal(Boolean(fe('is_zero')(a)), read(a) === 0n);
      }
    });

    test(`${type}: inverses`, () => {
      for (const a of [...[0n, 1n, P - 1n, P].map((n) => field.make(n)), ...times(60, () => element(1))]) {
        assert.equal(computed('invert', a), invert(read(a)));
      }
    });
  }

  const random = new Random('sides');
  const limbs = extremeLimbs(secret, random);
  const pair = (range) => secret.fromLimbs(limbs(range), limbs(range));
  const { readSides } = secret;
  const sidesFrom = (call) => readSides(resultOf('fe', call));

  function checkReduced(call, expected) {
    const result = resultOf('fe', call);
    assert.deepEqual(
      readSides(result),
      expected.map((n) => mod(n)),
    );
    assert.ok(secret.hasMagnitude(result, 1));
  }

  test('fe: the two sides are multiplied, scaled and carried apart', () => {
    for (let i = 0; i < 300; i++) {
      const [a, b, heavy] = [
        pair(1),
        pair(
          random.pick([
            [0, 3],
            [-3, 0],
            [-1, 2],
          ]),
        ),
        pair(3),
      ];
      const [left, right] = readSides(a);
      checkReduced(
        (r) => c.fe_mul(r, a, b),
        readSides(b).map((n, side) => n * [left, right][side]),
      );
      checkReduced((r) => c.fe_carry(r.set(heavy)), readSides(heavy));
      for (const [element, factor] of [
        [a, i % 2 ? 256n : -256n],
        [heavy, 85n],
      ]) {
        checkReduced(
          (r) => c.fe_scale(r, element, factor),
          readSides(element).map((n) => n * factor),
        );
      }

      const [sides, factors] = [times(2, () => limbs(1)), times(2, () => random.pick([1n, 2n, 3n, 3n]))];
      const base = secret.fromLimbs(...sides);
      const multiple = secret.fromLimbs(...sides.map((side, j) => side.map((limb) => limb * factors[j])));
      checkReduced(
        (r) => c.fe_mul_multiple(r, base, multiple),
        readSides(base).map((n, j) => n * n * factors[j]),
      );
    }
  });

  test('square roots: secret, and public ones alone and in pairs', () => {
    const openLimbs = extremeLimbs(open, random);
    for (let i = 0; i < 40; i++) {
      const [a, root] = [i < 2 ? secret.make(BigInt(i)) : secret.fromLimbs(limbs(1)), c.create('fe')];
      assert.equal(c.fe_sqrt(root, a) ? secret.read(root) : undefined, sqrt(secret.read(a)));

      const count = i % 2 ? 1 : c.ROOTS_AT_ONCE;
      const [squares, roots] = times(2, () => c.create(`fe_var[${count}]`));
      for (const square of squares.items) square.set(open.fromLimbs(openLimbs(1)));
      c.root_candidates_var(roots, squares, count);
      assert.deepEqual(
        roots.items.map(open.read),
        squares.items.map((square) => pow(open.read(square), (P + 1n) / 4n)),
      );
    }
  });

  test('fe: sides are loaded, exchanged, and negated or moved by a flag', () => {
    for (let i = 0; i < 40; i++) {
      const [a, b, numbers] = [pair(3), pair(3), times(2, () => random.edgy(P))];
      const [[left, right], flags] = [readSides(a), [i % 2, (i >> 1) % 2]];
      assert.deepEqual(
        sidesFrom((r) => c.fe_from_two_u256(r, ...numbers)),
        numbers,
      );
      assert.deepEqual(
        sidesFrom((r) => c.fe_swap(r, a)),
        [right, left],
      );
      assert.deepEqual(
        sidesFrom((r) => c.fe_spread(r, a, c.LEFT)),
        [left, left],
      );
      assert.deepEqual(
        sidesFrom((r) => c.fe_spread(r, a, c.RIGHT)),
        [right, right],
      );
      assert.deepEqual(
        sidesFrom((r) => c.fe_join(r, a, b)),
        [left, readSides(b)[1]],
      );
      assert.deepEqual(
        sidesFrom((r) => c.fe_move_if(r.set(a), b, i % 2)),
        readSides(i % 2 ? b : a),
      );
      const negated = [left, right].map((n, side) => (flags[side] ? mod(-n) : n));
      assert.deepEqual(
        sidesFrom((r) => c.fe_negate_sides_if(r.set(a), ...flags)),
        negated,
      );
    }
  });
}
