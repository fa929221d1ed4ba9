// The secret field's limbs: how they are kept, multiplied and carried. Integer instructions only.
//
// One SIMD instruction makes two 64-bit products, so an `fe` is two elements side by side, *left* and
// *right*, and every operation acts on both. jacobian.h and multiply.h give the two sides different work.
// Everywhere else they hold the same value.
#pragma once

#include "../../common/lanes.h"

enum { FE_LIMBS = 9, FE_BITS = 29, FE_TOP_BITS = 24, FE_VECTORS = 5, FE_COLUMNS = 2 * FE_LIMBS - 1 };
enum { FE_MASK = (1 << FE_BITS) - 1, FE_TOP_MASK = (1 << FE_TOP_BITS) - 1 };

// Each element is the sum of limb i times 2^(29 i). Limbs are signed, and additions do not carry. Vector k
// holds limb 2k, left and right, then limb 2k + 1, left and right. There is no limb 9: its lanes are zero.
//
// An element has range [a, b] if each limb lies between a and b times 2^29 (2^24 for the top one), give or
// take a hundredth. Its magnitude is the larger of |a| and |b|, and a lane holds magnitude 3. Products are
// *reduced*: their range is [0, 1], so the difference of two still has magnitude 1. In a formula, a note at
// the end of a line gives the range of that line's result.
//
// A column sums at most 8 full-size products and must stay within 2^63. So the magnitudes of two factors may
// multiply to 3.
typedef struct {
  narrow_lanes limbs[FE_VECTORS];
} fe;

// The columns of a product, before any carry. x86 has no signed shift for 64-bit lanes, so each column but
// the last is *biased* by 2^63 - 2^34. With a carry that is 2^34 too large, that makes 2^63: the column is
// then positive, and its own carry is 2^34 too large in turn.
typedef struct {
  wide_lanes column[FE_COLUMNS];
} fe_wide;

// These are volatile so that they are loaded. V8 would build each from integer registers, in every call.
static const volatile struct {
  wide_lanes mask, top_mask, bias, biased_carry;
  narrow_lanes narrow_mask, wrap, fold_low, fold_high;
  // The masks and factors with which the secret field carries and reduces.
} FE_CONSTANTS = {
    .mask = {FE_MASK, FE_MASK},
    .top_mask = {FE_TOP_MASK, FE_TOP_MASK},
    .bias = {(1ULL << 63) - (1ULL << 34), (1ULL << 63) - (1ULL << 34)},
    .biased_carry = {1ULL << 34, 1ULL << 34},
    .narrow_mask = {FE_MASK, FE_MASK, FE_MASK, FE_MASK},
    .wrap = {977, 977, 8, 8},                 // modulo p, 2^256 is 977 + 8 * 2^29,
    .fold_low = {31264, 31264, 31264, 31264}, // and 2^261 is 31264 + 256 * 2^29
    .fold_high = {256, 256, 256, 256},
};

// Limbs i and i + 1.
INLINE narrow_lanes fe_limbs_at(const fe *a, int i) {
  if (i % 2 == 0) return a->limbs[i / 2];
  return __builtin_shufflevector(a->limbs[i / 2], a->limbs[i / 2 + 1], 2, 3, 4, 5);
}

// Adds the products of limbs i and j, and of limbs i + 1 and j + 1, where i <= j.
INLINE void fe_wide_add_products(fe_wide *w, int i, int j, narrow_lanes from_i, narrow_lanes from_j) {
  w->column[i + j] += lanes_mul_low(from_i, from_j);
  if (j + 1 < FE_LIMBS) w->column[i + j + 2] += lanes_mul_high(from_i, from_j);
}

// w = a * b, in 45 products and not 81, as a_i b_j + a_j b_i = (a_i - a_j)(b_j - b_i) + a_i b_i + a_j b_j.
// Scott, "Missing a trick: Karatsuba variations" (ePrint 2015/1247). The differences must fit in a lane, so
// a range may be 3 wide, or 4 if it comes from products, whose limbs are strictly below 2^29. A column may
// wrap on the way, but it ends as the schoolbook's would.
INLINE void fe_wide_mul(fe_wide *w, const fe *a, const fe *b) {
  // Column k needs each a_i b_i with k - 8 <= i <= k.
  wide_lanes diagonal[FE_LIMBS], sum = FE_CONSTANTS.bias;
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) {
    narrow_lanes from_a = a->limbs[i / 2], from_b = b->limbs[i / 2];
    diagonal[i] = i % 2 == 0 ? lanes_mul_low(from_a, from_b) : lanes_mul_high(from_a, from_b);
  }
  UNROLL
  for (int k = 0; k < FE_COLUMNS - 1; k++) {
    sum = k < FE_LIMBS ? sum + diagonal[k] : sum - diagonal[k - FE_LIMBS];
    w->column[k] = sum;
  }
  w->column[FE_COLUMNS - 1] = diagonal[FE_LIMBS - 1];
  UNROLL
  for (int i = 0; i < FE_LIMBS; i += 2) {
    UNROLL
    for (int j = i + 1; j < FE_LIMBS; j++) {
      fe_wide_add_products(w, i, j, fe_limbs_at(a, i) - fe_limbs_at(a, j),
                           fe_limbs_at(b, j) - fe_limbs_at(b, i));
    }
  }
}

// w = a * multiple, where each element of `multiple` is a's, limb for limb, times a small number. As in any
// square, the product of limbs i and j then comes twice: 45 products. a has magnitude 1.
INLINE void fe_wide_sqr(fe_wide *w, const fe *a, const fe *multiple) {
  wide_lanes bias = FE_CONSTANTS.bias;
  UNROLL
  for (int k = 0; k < FE_COLUMNS; k++) w->column[k] = k < FE_COLUMNS - 1 ? bias : (wide_lanes){};
  UNROLL
  for (int i = 0; i < FE_LIMBS; i += 2) {
    UNROLL
    for (int j = i; j < FE_LIMBS; j++) {
      fe_wide_add_products(w, i, j, fe_limbs_at(a, i) * (i == j ? 1 : 2), fe_limbs_at(multiple, j));
    }
  }
}

// Carries from column `first` up into column `last`, which is the only one of them that is not biased. The
// low 29 bits of the others are then their limbs.
INLINE void fe_wide_carry(fe_wide *w, int first, int last) {
  wide_lanes biased_carry = FE_CONSTANTS.biased_carry, carry = biased_carry;
  UNROLL
  for (int i = first; i < last; i++) {
    w->column[i] += carry;
    carry = w->column[i] >> FE_BITS;
  }
  w->column[last] += carry - biased_carry;
}

// a >> shift, which must fit in a narrow lane, twice over. Those bits are the same as a signed shift's.
INLINE narrow_lanes fe_high_part(wide_lanes a, int shift) {
  return lanes_narrow(a >> shift, a >> shift);
}

// r = the low nine columns of w, reduced. Column 8 is not biased. It and column 7 are within 2^46, so the top
// limb ends within 2^17 of [0, 2^24).
INLINE void fe_reduce_low(fe *r, fe_wide *w) {
  wide_lanes *c = w->column;
  // Wrapping the top first lets one chain of carries finish the job.
  narrow_lanes excess = fe_high_part(c[8], FE_TOP_BITS), wrap = FE_CONSTANTS.wrap,
               mask = FE_CONSTANTS.narrow_mask;
  c[8] &= FE_CONSTANTS.top_mask;
  c[0] += lanes_mul_low(excess, wrap);
  c[1] += lanes_mul_high(excess, wrap);
  fe_wide_carry(w, 0, 8);
  UNROLL
  for (int k = 0; k < 4; k++) r->limbs[k] = lanes_narrow(c[2 * k], c[2 * k + 1]) & mask;
  r->limbs[4] = lanes_narrow(c[8], (wide_lanes){});
}

// r = w, reduced.
// Each column must be within 2^63 - 2^46, the last but one within 2^56, and the last within 2^51.
INLINE void fe_reduce(fe *r, fe_wide *w) {
  wide_lanes *c = w->column, mask = FE_CONSTANTS.mask;
  narrow_lanes fold_low = FE_CONSTANTS.fold_low;

  // Columns 9 and up stand at 2^261, so they fold into those 9 and 8 lower. The last column's high part goes
  // first, because some of it lands in column 9.
  narrow_lanes beyond = fe_high_part(c[16], FE_BITS);
  c[16] &= mask;
  c[8] += lanes_mul_low(beyond, fold_low);
  c[9] += lanes_mul_low(beyond, FE_CONSTANTS.fold_high);

  // After their carries, the others fit in a narrow lane too.
  fe_wide_carry(w, 7, 16);
  UNROLL
  for (int i = 7; i < 16; i++) c[i] &= mask;
  c[7] += FE_CONSTANTS.bias; // it carries once more
  UNROLL
  for (int i = 0; i < 8; i += 2) {
    narrow_lanes upper = lanes_narrow(c[9 + i], c[10 + i]);
    c[i] += lanes_mul_low(upper, fold_low);
    c[i + 1] += lanes_mul_high(upper, fold_low) + c[9 + i] * 256;
    c[i + 2] += c[10 + i] * 256;
  }
  fe_reduce_low(r, w);
}

// Reduces r, whatever its magnitude. Every limb passes its carry up at once.
INLINE void fe_carry(fe *r) {
  narrow_lanes excess = r->limbs[4] >> FE_TOP_BITS, below = {}, mask = FE_CONSTANTS.narrow_mask;
  UNROLL
  for (int k = 0; k < 4; k++) {
    narrow_lanes carries = r->limbs[k] >> FE_BITS;
    r->limbs[k] = (r->limbs[k] & mask) + __builtin_shufflevector(below, carries, 2, 3, 4, 5);
    below = carries;
  }
  r->limbs[4] = (r->limbs[4] & FE_TOP_MASK) + __builtin_shufflevector(below, (narrow_lanes){}, 2, 3, 4, 5);
  r->limbs[0] += __builtin_shufflevector(excess, excess, 0, 1, 0, 1) * FE_CONSTANTS.wrap;
}
