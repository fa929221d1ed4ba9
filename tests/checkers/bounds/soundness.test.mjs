// Runs random programs twice, on real numbers and on what the checker knows of them. What it claims must be true.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../support/random.mjs';
import { between, constant, Unproved } from './integers.mjs';
import { operate } from './operations.mjs';
import { typeReader } from './types.mjs';

const [i32, i64, double] = ['i32', 'i64', 'double'].map(typeReader(''));
const SAMPLES = 12;
const signed = (n) => BigInt.asIntN(64, n);
const unsigned = (n) => BigInt.asUintN(64, n);
const bitsOf = (x) => new BigUint64Array(new Float64Array([x]).buffer)[0];

const REAL = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a << b,
  lshr: (a, b) => unsigned(a) >> b,
  ashr: (a, b) => signed(a) >> b,
  trunc: (a) => a,
  sext: (a) => BigInt.asIntN(32, a),
  zext: (a) => BigInt.asUintN(32, a),
  sitofp: (a) => Number(signed(a)),
  fadd: (a, b) => a + b,
  fsub: (a, b) => a - b,
  fmul: (a, b) => a * b,
  bitcast: bitsOf,
};

/** A register is { type, known, real }: what the checker knows, and its value in each sample run. */
function apply(op, type, ...inputs) {
  const known = operate(
    { op, type, operands: inputs },
    inputs.map((input) => input.known),
    false,
  );
  const real = inputs[0].real.map((_, i) => REAL[op](...inputs.map((input) => input.real[i])));
  for (const value of real) {
    const offset = type === double ? value - known.lo : BigInt.asUintN(type.width, value - known.lo);
    assert.ok(
      offset >= 0 && offset <= known.hi - known.lo,
      `${op} gave ${value}, outside [${known.lo}, ${known.hi}]`,
    );
  }
  return { type, known, real: type === double ? real : real.map(signed) };
}

const number = (n) => ({ type: i64, known: constant(n), real: Array(SAMPLES).fill(n) });

function input(random, bits) {
  const hi = (1n << bits) - 1n;
  const lo = random.pick([0n, -hi, hi / 2n]);
  const real = Array.from({ length: SAMPLES }, () => lo + random.edgy(hi - lo + 1n));
  return { type: i64, known: between(lo, hi, { limb: random.bool() }), real };
}

function randomStep(random, registers) {
  const [a, b] = [random.pick(registers), random.pick(registers)];
  const count = BigInt(random.int(64));
  return random.pick([
    () => apply(random.pick(['add', 'sub', 'mul', 'and', 'or', 'xor']), i64, a, b),
    () => apply(random.pick(['add', 'sub']), i64, a, b),
    () => apply(random.pick(['shl', 'lshr', 'ashr']), i64, a, number(count)),
    () => apply(random.pick(['and', 'add', 'xor']), i64, a, number(random.pick([1n, -1n]) << count)),
    () => apply('and', i64, a, number((1n << count) - 1n)),
    () => apply('or', i64, apply('shl', i64, a, number(count)), b),
    () => apply('sub', i64, a, apply('shl', i64, apply('ashr', i64, a, number(count)), number(count))),
    () => apply(random.pick(['sext', 'zext']), i64, apply('trunc', i32, a)),
    () => apply('sext', i64, apply('trunc', i32, apply('lshr', i64, a, number(count)))),
    () => {
      const mask = apply('ashr', i64, b, number(63n));
      return apply('sub', i64, apply('xor', i64, a, mask), mask);
    },
    () =>
      apply('xor', i64, a, apply('and', i64, apply('xor', i64, a, b), apply('ashr', i64, b, number(63n)))),
  ])();
}

test('integer instructions stay within what the checker claims', () => {
  const random = new Random('bounds/integers');
  let checked = 0;
  for (let program = 0; program < 250; program++) {
    const registers = [0, 1, 2].map(() => input(random, BigInt(1 + random.int(62))));
    for (let step = 0; step < 16; step++) {
      try {
        registers.push(randomStep(random, registers));
        checked++;
      } catch (error) {
        if (!(error instanceof Unproved)) throw error;
      }
    }
  }
  assert.ok(checked > 3000, `only ${checked} steps were not refused`);
});

test('what rounding leaves of a column stays within what the checker claims', () => {
  const random = new Random('bounds/doubles');
  const toDouble = (a) => apply('sitofp', double, a);
  for (let program = 0; program < 150; program++) {
    const [a, b, c, d] = [0, 1, 2, 3].map(() => input(random, BigInt(51 + random.int(4))));
    const [integerOp, doubleOp] = random.pick([
      ['add', 'fadd'],
      ['sub', 'fsub'],
    ]);
    const exact = apply(integerOp, i64, apply('mul', i64, a, b), apply('mul', i64, c, d));
    const product = (x, y) => apply('fmul', double, toDouble(x), toDouble(y));
    const rough = apply(doubleOp, double, product(a, b), product(c, d));
    const shifted = apply('fadd', double, rough, product(number(3n << 55n), number(1n << 56n)));
    const left = apply('sub', i64, exact, apply('shl', i64, apply('bitcast', i64, shifted), number(60n)));
    const { known } = apply('ashr', i64, left, number(0n));
    assert.ok(known.hi - known.lo < 1n << 61n);
  }
});
