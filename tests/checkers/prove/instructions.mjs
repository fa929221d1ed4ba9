// The model of each instruction that computes, loads or stores. One that is not here is refused.
import { read } from './division.mjs';
import * as D from './doubles.mjs';
import { ARITHMETIC, arithmetic, COMPARISONS, compare } from './integers.mjs';
import { isOnStack } from './memory.mjs';
import {
  fromLanes,
  fromNumber,
  laneSizeOf,
  mend,
  sizeOf,
  slice,
  toInteger,
  toLanes,
  toPieces,
} from './pieces.mjs';
import * as V from './values.mjs';

/** Name to { arity, run }. `run` takes the operands, the immediate and the state. A store gives undefined. */
export const instructions = new Map();
const define = (name, arity, run) => instructions.set(name, { arity, run });

const ZERO = V.constant(0n);
const load = (address, { offset }, size, { memory }) => memory.load(V.plus(address, BigInt(offset)), size);

function store(address, { offset }, pieces, { memory, path }) {
  const { kinds } = path;
  const stored = pieces.map((one) => {
    const { value } = one;
    if (kinds.includes('lends') && isOnStack(value)) {
      memory.lent = [...memory.lent, value];
    } else if (kinds.includes('writes') && sizeOf(pieces) >= 4) {
      value.isStray = true; // it may be a limb, since those have four bytes or more
      // Its place may have another range than that which it came from.
      if (value.limb && kinds.includes('converts')) return { ...one, value: { ...value, limb: V.CARRY } };
    }
    return one;
  });
  memory.store(V.plus(address, BigInt(offset)), stored, path);
}

for (const width of [32, 64]) {
  const type = `i${width}`;
  define(`${type}.const`, 0, (_, value) => V.constant(BigInt(value)));
  for (const op of ARITHMETIC.filter((name) => name !== `extend${width}_s`)) {
    const arity = /^(clz|ctz|popcnt|extend)/.test(op) ? 1 : 2;
    define(`${type}.${op}`, arity, ([a, b = ZERO], _, { path }) => arithmetic(op, a, b, width, path));
  }
  for (const op of COMPARISONS)
    define(`${type}.${op}`, op === 'eqz' ? 1 : 2, ([a, b = ZERO], _, { path }) =>
      compare(op, a, b, width, path),
    );

  for (const bits of [8, 16, 32, 64].filter((n) => n <= width)) {
    const name = bits === width ? '' : bits;
    define(`${type}.store${name}`, 2, ([to, a], place, state) =>
      store(to, place, toPieces(a, bits / 8), state),
    );
    for (const sign of bits === width ? [''] : ['_s', '_u']) {
      define(`${type}.load${name}${sign}`, 1, ([from], place, state) => {
        const value = toInteger(load(from, place, bits / 8, state), state.path);
        return sign ? read(value, bits, sign === '_s', state.path) : value;
      });
    }
  }
}
define('i32.wrap_i64', 1, ([a]) => a);
for (const [sign, signed] of [
  ['s', true],
  ['u', false],
]) {
  define(`i64.extend_i32_${sign}`, 1, ([a], _, { path }) => read(a, 32, signed, path));
  define(`f64.convert_i64_${sign}`, 1, ([a], _, { path }) => {
    // No limb is marked in a double, so bounds alone would pass whatever came of it.
    if (!path.isExact) throw new V.Unproved('it uses doubles, so it needs a claim of its value');
    return D.fromInteger(read(a, 64, signed, path));
  });
}
define('f64.const', 0, (_, value) => D.constant(value));
define('f64.add', 2, ([a, b]) => D.add(a, b));
define('f64.mul', 2, ([a, b]) => D.multiply(a, b));
define('i64.reinterpret_f64', 1, ([a]) => D.toBits(a));

// Vectors

function byLanes(op, a, b, size, path) {
  const second = Array.isArray(b) ? toLanes(b, size, path) : undefined;
  return fromLanes(
    toLanes(a, size, path).map((lane, i) => arithmetic(op, lane, second?.[i] ?? b, 8 * size, path)),
  );
}

const bitwise = (op, a, b, path) => byLanes(op, a, b, laneSizeOf(a, b), path);
const withLane = (vector, lane, size, pieces) => [
  ...slice(vector, 0, lane * size),
  ...pieces,
  ...slice(vector, (lane + 1) * size, 16),
];

define('v128.const', 0, (_, value) => fromNumber(value, 16));
define('v128.load', 1, ([from], place, state) => load(from, place, 16, state));
define('v128.store', 2, ([to, a], place, state) => store(to, place, a, state));
for (const op of ['and', 'or', 'xor'])
  define(`v128.${op}`, 2, ([a, b], _, { path }) => bitwise(op, a, b, path));
define('v128.bitselect', 3, ([a, b, mask], _, { path }) => {
  const size = laneSizeOf(a, b, mask);
  const rest = fromLanes(toLanes(b, size, path));
  return byLanes(
    'xor',
    byLanes('and', byLanes('xor', a, rest, size, path), mask, size, path),
    rest,
    size,
    path,
  );
});
define('i8x16.shuffle', 2, ([a, b], bytes) =>
  mend(bytes.flatMap((at) => slice(at < 16 ? a : b, at % 16, 1))),
);

const doublesOf = (vector, path) => toLanes(vector, 8, path).map(D.fromLane);
define('f64x2.splat', 1, ([a]) => fromLanes([a, a].map(D.toLane)));
define('f64x2.replace_lane', 2, ([a, b], lane) => withLane(a, lane, 8, toPieces(D.toLane(b), 8)));
for (const [name, apply] of Object.entries({ add: D.add, mul: D.multiply })) {
  define(`f64x2.${name}`, 2, ([a, b], _, { path }) => {
    const second = doublesOf(b, path);
    return fromLanes(doublesOf(a, path).map((lane, i) => D.toLane(apply(lane, second[i]))));
  });
}

for (const size of [4, 8]) {
  const [type, bits] = [`i${8 * size}x${16 / size}`, 8 * size];
  const splat = (pieces) => Array.from({ length: 16 / size }, () => pieces).flat();
  for (const op of ['add', 'sub', 'mul', 'shl', 'shr_s', 'shr_u'])
    define(`${type}.${op}`, 2, ([a, b], _, { path }) => byLanes(op, a, b, size, path));
  define(`${type}.neg`, 1, ([a], _, { path }) => byLanes('sub', fromNumber(0n, 16), a, size, path));
  define(`${type}.splat`, 1, ([a]) => splat(toPieces(a, size)));
  define(`${type}.extract_lane`, 1, ([a], lane, { path }) => toInteger(slice(a, lane * size, size), path));
  define(`${type}.replace_lane`, 2, ([a, b], lane) => withLane(a, lane, size, toPieces(b, size)));
  define(`v128.load${bits}_splat`, 1, ([from], place, state) => splat(load(from, place, size, state)));
  define(`v128.load${bits}_zero`, 1, ([from], place, state) =>
    withLane(fromNumber(0n, 16), 0, size, load(from, place, size, state)),
  );
  define(`v128.load${bits}_lane`, 2, ([from, a], place, state) =>
    withLane(a, place.lane, size, load(from, place, size, state)),
  );
  define(`v128.store${bits}_lane`, 2, ([to, a], place, state) =>
    store(to, place, slice(a, place.lane * size, size), state),
  );
}
for (const [half, first] of [
  ['low', 0],
  ['high', 2],
]) {
  define(`i64x2.extend_${half}_i32x4_u`, 1, ([a], _, { path }) =>
    fromLanes([0, 1].map((i) => read(toInteger(slice(a, 4 * (first + i), 4), path), 32, false, path))),
  );
  define(`i64x2.extmul_${half}_i32x4_s`, 2, ([a, b], _, { path }) => {
    const lane = (vector, i) => read(toInteger(slice(vector, 4 * (first + i), 4), path), 32, true, path);
    return fromLanes([0, 1].map((i) => arithmetic('mul', lane(a, i), lane(b, i), 64, path)));
  });
}
