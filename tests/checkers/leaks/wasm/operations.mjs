// What each scalar instruction computes. Nothing here knows about secrets.
// An i32 is a signed number, an i64 a signed bigint, an f64 a number, and a v128 an unsigned bigint.
const { asIntN, asUintN } = BigInt;

/** Integer instructions on signed bigints of any width, for i64 and for the lanes of a vector. */
export function integerOperations(bits) {
  const width = BigInt(bits);
  const unsigned = (a) => asUintN(bits, a);
  const count = (b) => b & (width - 1n);
  const digits = (a) => unsigned(a).toString(2).padStart(bits, '0');
  const rotateLeft = (a, b) => (a << count(b)) | (unsigned(a) >> (width - count(b)));
  return {
    arithmetic: {
      add: (a, b) => a + b,
      sub: (a, b) => a - b,
      mul: (a, b) => a * b,
      div_s: (a, b) => a / b,
      div_u: (a, b) => unsigned(a) / unsigned(b),
      rem_s: (a, b) => a % b,
      rem_u: (a, b) => unsigned(a) % unsigned(b),
      and: (a, b) => a & b,
      or: (a, b) => a | b,
      xor: (a, b) => a ^ b,
      shl: (a, b) => a << count(b),
      shr_s: (a, b) => a >> count(b),
      shr_u: (a, b) => unsigned(a) >> count(b),
      rotl: rotateLeft,
      rotr: (a, b) => rotateLeft(a, -b),
      clz: (a) => BigInt(digits(a).match(/^0*/)[0].length),
      ctz: (a) => BigInt(digits(a).match(/0*$/)[0].length),
      popcnt: (a) => BigInt(digits(a).replaceAll('0', '').length),
      extend8_s: (a) => asIntN(8, a),
      extend16_s: (a) => asIntN(16, a),
      extend32_s: (a) => asIntN(32, a),
    },
    comparisons: {
      eqz: (a) => a === 0n,
      eq: (a, b) => a === b,
      ne: (a, b) => a !== b,
      lt_s: (a, b) => a < b,
      gt_s: (a, b) => a > b,
      le_s: (a, b) => a <= b,
      ge_s: (a, b) => a >= b,
      lt_u: (a, b) => unsigned(a) < unsigned(b),
      gt_u: (a, b) => unsigned(a) > unsigned(b),
      le_u: (a, b) => unsigned(a) <= unsigned(b),
      ge_u: (a, b) => unsigned(a) >= unsigned(b),
    },
  };
}

/** Name to { arity, compute }. `compute` takes the operands, then the instruction's immediate. */
export const operations = new Map();

export function define(type, table, adapt = (f) => f) {
  for (const [name, f] of Object.entries(table)) {
    operations.set(`${type}.${name}`, { arity: f.length, compute: adapt(f) });
  }
}

const int32 = integerOperations(32);
const int64 = integerOperations(64);
export const toInt32 = (a) => Number(asIntN(32, a));
define('i32', int32.arithmetic, (f) => (a, b) => toInt32(f(BigInt(a), BigInt(b ?? 0))));
define('i32', int32.comparisons, (f) => (a, b) => Number(f(BigInt(a), BigInt(b ?? 0))));
define('i64', int64.arithmetic, (f) => (a, b) => asIntN(64, f(a, b)));
define('i64', int64.comparisons, (f) => (a, b) => Number(f(a, b)));
// The commonest ones again, without the detour through bigint.
define('i32', {
  add: (a, b) => (a + b) | 0,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a << b,
  shr_u: (a, b) => (a >>> b) | 0,
  rotl: (a, b) => (a << b) | (a >>> -b),
  wrap_i64: toInt32,
});
define('i64', { extend_i32_s: (a) => BigInt(a), extend_i32_u: (a) => BigInt(a >>> 0) });

const scratch = new DataView(new ArrayBuffer(8));
function reinterpret(value, set, get) {
  scratch[set](0, value);
  return scratch[get](0);
}
export const bitsOfFloat = (a) => reinterpret(a, 'setFloat64', 'getBigInt64');
export const floatOfBits = (a) => reinterpret(a, 'setBigInt64', 'getFloat64');
const { abs, ceil, floor, trunc, sqrt, min, max } = Math;
export const floatArithmetic = {
  ...{ abs, ceil, floor, trunc, sqrt, min, max },
  neg: (a) => -a,
  // Ties go to the even number.
  nearest: (a) => (abs(a % 1) === 0.5 ? 2 * Math.round(a / 2) : Math.round(a)),
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  copysign: (a, b) => (bitsOfFloat(b) < 0n ? -abs(a) : abs(a)),
};
const { eq, ne, lt_s: lt, gt_s: gt, le_s: le, ge_s: ge } = int64.comparisons;
export const floatComparisons = { eq, ne, lt, gt, le, ge };

/** The integer part of a double, as a bigint, or the nearest one that fits. */
export function truncate(bits, sign, a) {
  const lowest = sign === 's' ? -(1n << BigInt(bits - 1)) : 0n;
  const highest = lowest + (1n << BigInt(bits)) - 1n;
  if (a < lowest) return lowest;
  return a > highest ? highest : BigInt(trunc(a) || 0);
}
// The plain form traps where the other saturates, and the engine has run every call first.
for (const name of ['trunc', 'trunc_sat']) {
  for (const sign of ['s', 'u']) {
    define('i32', { [`${name}_f64_${sign}`]: (a) => toInt32(truncate(32, sign, a)) });
    define('i64', { [`${name}_f64_${sign}`]: (a) => asIntN(64, truncate(64, sign, a)) });
  }
}
define('f64', floatComparisons, (f) => (a, b) => Number(f(a, b)));
// An operation is handed more values than it has operands, and Math.min would use them all.
define('f64', floatArithmetic, (f) => (a, b) => f(a, b));
define('i64', { reinterpret_f64: bitsOfFloat });
define('f64', {
  reinterpret_i64: floatOfBits,
  convert_i32_s: (a) => a,
  convert_i32_u: (a) => a >>> 0,
  convert_i64_s: (a) => Number(a),
  convert_i64_u: (a) => Number(asUintN(64, a)),
});
