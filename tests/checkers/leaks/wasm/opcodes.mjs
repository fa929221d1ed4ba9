// Instruction names by opcode, from the WebAssembly Core Specification 2.0, section 5.4.
// Left out, and so refused: f32, tables, indirect calls and references, which the core has no use for.

/** Opcode to name. A prefixed opcode is its prefix times 0x100, plus its number. */
export const opcodeNames = new Map();

/** Names consecutive opcodes, starting at `first`. A dash skips one. */
function define(first, type, names) {
  for (const [i, name] of names.trim().split(/\s+/).entries()) {
    if (name !== '-') opcodeNames.set(first + i, type ? `${type}.${name}` : name);
  }
}

const comparisons = 'eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u';
const integerArithmetic =
  'clz ctz popcnt add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u rotl rotr';
const floatComparisons = 'eq ne lt gt le ge';
const floatArithmetic = 'abs neg ceil floor trunc nearest sqrt add sub mul div min max copysign';

define(0x00, '', 'unreachable nop block loop if else - - - - - end br br_if br_table return call');
define(0x1a, '', 'drop select');
define(0x20, '', 'local.get local.set local.tee global.get global.set');
define(0x28, '', 'i32.load i64.load - f64.load');
define(0x2c, 'i32', 'load8_s load8_u load16_s load16_u');
define(0x30, 'i64', 'load8_s load8_u load16_s load16_u load32_s load32_u');
define(0x36, '', 'i32.store i64.store - f64.store i32.store8 i32.store16 i64.store8 i64.store16 i64.store32');
define(0x3f, '', 'memory.size memory.grow i32.const i64.const - f64.const');
define(0x45, 'i32', `eqz ${comparisons}`);
define(0x50, 'i64', `eqz ${comparisons}`);
define(0x61, 'f64', floatComparisons);
define(0x67, 'i32', integerArithmetic);
define(0x79, 'i64', integerArithmetic);
define(0x99, 'f64', floatArithmetic);
define(0xa7, 'i32', 'wrap_i64 - - trunc_f64_s trunc_f64_u');
define(0xac, 'i64', 'extend_i32_s extend_i32_u - - trunc_f64_s trunc_f64_u');
define(0xb7, 'f64', 'convert_i32_s convert_i32_u convert_i64_s convert_i64_u');
define(0xbd, '', 'i64.reinterpret_f64 - f64.reinterpret_i64');
define(0xc0, '', 'i32.extend8_s i32.extend16_s i64.extend8_s i64.extend16_s i64.extend32_s');
define(0xfc02, '', 'i32.trunc_sat_f64_s i32.trunc_sat_f64_u - - i64.trunc_sat_f64_s i64.trunc_sat_f64_u');
define(0xfc0a, 'memory', 'copy fill');

const extensions = (name, from) =>
  `${name}_low_${from}_s ${name}_high_${from}_s ${name}_low_${from}_u ${name}_high_${from}_u`;
const shifts = 'shl shr_s shr_u';
const saturating = 'add add_sat_s add_sat_u sub sub_sat_s sub_sat_u';
const extremes = 'min_s min_u max_s max_u';

define(0xfd00, 'v128', 'load load8x8_s load8x8_u load16x4_s load16x4_u load32x2_s load32x2_u');
define(0xfd07, 'v128', 'load8_splat load16_splat load32_splat load64_splat store const');
define(0xfd0d, '', 'i8x16.shuffle i8x16.swizzle i8x16.splat i16x8.splat i32x4.splat i64x2.splat');
define(0xfd15, 'i8x16', 'extract_lane_s extract_lane_u replace_lane');
define(0xfd18, 'i16x8', 'extract_lane_s extract_lane_u replace_lane');
define(0xfd1b, '', 'i32x4.extract_lane i32x4.replace_lane i64x2.extract_lane i64x2.replace_lane');
define(0xfd23, 'i8x16', comparisons);
define(0xfd2d, 'i16x8', comparisons);
define(0xfd37, 'i32x4', comparisons);
define(0xfd4d, 'v128', 'not and andnot or xor bitselect any_true');
define(0xfd54, 'v128', 'load8_lane load16_lane load32_lane load64_lane');
define(0xfd58, 'v128', 'store8_lane store16_lane store32_lane store64_lane load32_zero load64_zero');
define(0xfd60, 'i8x16', 'abs neg popcnt all_true bitmask narrow_i16x8_s narrow_i16x8_u');
define(0xfd6b, 'i8x16', `${shifts} ${saturating} - - ${extremes} - avgr_u`);
define(0xfd7c, 'i16x8', 'extadd_pairwise_i8x16_s extadd_pairwise_i8x16_u');
define(0xfd7e, 'i32x4', 'extadd_pairwise_i16x8_s extadd_pairwise_i16x8_u');
define(
  0xfd80,
  'i16x8',
  `abs neg q15mulr_sat_s all_true bitmask narrow_i32x4_s narrow_i32x4_u ${extensions('extend', 'i8x16')}`,
);
define(
  0xfd8b,
  'i16x8',
  `${shifts} ${saturating} - mul ${extremes} - avgr_u ${extensions('extmul', 'i8x16')}`,
);
define(
  0xfda0,
  'i32x4',
  `abs neg - all_true bitmask - - ${extensions('extend', 'i16x8')} ${shifts} add - - sub`,
);
define(0xfdb5, 'i32x4', `mul ${extremes} dot_i16x8_s - ${extensions('extmul', 'i16x8')}`);
define(
  0xfdc0,
  'i64x2',
  `abs neg - all_true bitmask - - ${extensions('extend', 'i32x4')} ${shifts} add - - sub`,
);
define(0xfdd5, 'i64x2', `mul eq ne lt_s gt_s le_s ge_s ${extensions('extmul', 'i32x4')}`);

define(0xfd14, 'f64x2', 'splat');
define(0xfd21, 'f64x2', 'extract_lane replace_lane');
define(0xfd47, 'f64x2', floatComparisons);
define(0xfd74, 'f64x2', 'ceil floor - - - - trunc');
define(0xfd94, 'f64x2', 'nearest');
define(0xfdec, 'f64x2', 'abs neg - sqrt add sub mul div min max pmin pmax');
define(0xfdfc, 'i32x4', 'trunc_sat_f64x2_s_zero trunc_sat_f64x2_u_zero');
define(0xfdfe, 'f64x2', 'convert_low_i32x4_s convert_low_i32x4_u');
