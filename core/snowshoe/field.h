// Two integers modulo p = 2^127 - 1, side by side in SIMD lanes: the real and the imaginary part of an
// element of Fp². Everything here treats the two parts alike. Constant time, and integer instructions only.
#pragma once

#include "../common/flag.h"
#include "../common/lanes.h"

enum { FP_LIMBS = 5, FP_BITS = 26, FP_TOP_BITS = 23 };
enum { FP_MASK = (1 << FP_BITS) - 1, FP_TOP_MASK = (1 << FP_TOP_BITS) - 1 };

// Each part is the sum of its limb[i] * 2^(26 i). The four lanes hold (re, im, re, im). Limbs are signed, and
// additions do not carry.
//
// An element has magnitude w if each limb is within w * 2^26 (2^23 for the top one), give or take a
// hundredth. Products and fp2_scale give *reduced* elements, whose limbs are not negative and have
// magnitude 1. So the difference of two also has magnitude 1. A lane has room for magnitude 31.
//
// Since 2^130 = 8 modulo p, a product's upper columns join its lower ones, times 8. The fullest is column 0,
// with a0 b0 + 8 (a1 b4 + a2 b3 + a3 b2 + a4 b1), which is within 19 * 2^52. It must stay within 2^63. So
// under one reduction, the products of the operands' magnitudes may sum to 104.
typedef struct {
  narrow_lanes limb[FP_LIMBS];
} fp2;

// Two sums of products, before any carry. The lanes are signed, in two's complement.
typedef struct {
  wide_lanes column[FP_LIMBS];
} fp2_wide;

// An element as it is stored and sent: two little-endian numbers.
typedef struct {
  struct {
    uint64_t low, high;
  } re, im;
} stored_fp2;

// Rearranges the lanes of one limb, in one instruction.
#define LANES(limb, ...) lanes_as_written(__builtin_shufflevector(limb, limb, __VA_ARGS__))

INLINE bool fp2_has_magnitude(const fp2 *a, int64_t magnitude) {
  for (int i = 0; i < FP_LIMBS; i++) {
    int64_t unit = 1 << (i < FP_LIMBS - 1 ? FP_BITS : FP_TOP_BITS), limit = magnitude * (unit + unit / 100);
    for (int lane = 0; lane < 4; lane++) {
      if (a->limb[i][lane] < -limit || a->limb[i][lane] > limit) return false;
    }
  }
  return true;
}

// Ignores bit 127 of each part.
NOINLINE void fp2_from_stored(fp2 *r, const stored_fp2 *a) {
  wide_lanes low = {a->re.low, a->im.low}, high = {a->re.high, a->im.high};
  wide_lanes bits[FP_LIMBS] = {low, low >> 26, low >> 52 | high << 12, high >> 14, high << 1 >> 41};
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = lanes_narrow(bits[i] & FP_MASK, bits[i] & FP_MASK);
}

INLINE void fp2_add(fp2 *r, const fp2 *a, const fp2 *b) {
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = a->limb[i] + b->limb[i];
}

INLINE void fp2_sub(fp2 *r, const fp2 *a, const fp2 *b) {
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = a->limb[i] - b->limb[i];
}

// Negates the lanes in which `mask` is all ones. The others must be zero.
INLINE narrow_lanes lanes_negate(narrow_lanes a, narrow_lanes mask) {
  return (a ^ mask) - mask;
}

NOINLINE void fp2_negate_if(fp2 *r, flag negate) {
  narrow_lanes mask = (narrow_lanes){} + (int32_t)mask_if_odd(negate);
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = lanes_negate(r->limb[i], mask);
}

// r = a if `move` is set; otherwise r stays.
NOINLINE void fp2_move_if(fp2 *r, const fp2 *a, flag move) {
  int32_t mask = (int32_t)mask_if_odd(move);
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] ^= (r->limb[i] ^ a->limb[i]) & mask;
}

// Whether a product takes only lanes 0 and 1, or adds the products of lanes 2 and 3 to theirs.
typedef enum { LOW_LANES, ALL_LANES } product_kind;

INLINE wide_lanes limb_products(narrow_lanes a, narrow_lanes b, product_kind kind) {
  return kind == LOW_LANES ? lanes_mul_low(a, b) : lanes_mul_low(a, b) + lanes_mul_high(a, b);
}

// w = a * b, lane by lane, in 15 products of limbs where schoolbook takes 25. It rests on
//   ai bj + aj bi = ai bi + aj bj + (ai - aj) (bj - bi)
// (Granger and Scott, ePrint 2014/852). Sums may wrap on the way: each column ends as schoolbook's would.
INLINE void wide_mul(fp2_wide *w, const fp2 *a, const fp2 *b, product_kind kind) {
  wide_lanes diagonal[FP_LIMBS], below = {}, above = {};
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    diagonal[i] = limb_products(a->limb[i], b->limb[i], kind);
    above += diagonal[i];
  }
  UNROLL
  for (int k = 0; k < FP_LIMBS; k++) {
    // Column k has the diagonal terms up to k. Column k + 5 has the others.
    below += diagonal[k];
    above -= diagonal[k];
    wide_lanes lower = below, upper = above;
    UNROLL
    for (int i = 0; i < FP_LIMBS; i++) {
      int j = (FP_LIMBS + k - i) % FP_LIMBS;
      if (j <= i) continue;
      wide_lanes term = limb_products(a->limb[i] - a->limb[j], b->limb[j] - b->limb[i], kind);
      if (i + j == k) {
        lower += term;
      } else {
        upper += term;
      }
    }
    w->column[k] = lower + (upper << 3);
  }
}

// Carries upwards, leaving every column but the top one in [0, 2^26). None may be negative.
INLINE void wide_propagate(wide_lanes c[FP_LIMBS]) {
  UNROLL
  for (int i = 0; i < FP_LIMBS - 1; i++) {
    c[i + 1] += c[i] >> FP_BITS;
    c[i] &= FP_MASK;
  }
}

// Leaves w reduced. Each column must be within 2^63 - 2^42.
INLINE void wide_carry(fp2_wide *w) {
  // Engines shift unsigned lanes much faster than signed ones. So each column gains 2^63, less what that
  // carries in from the column before: in all, a multiple of p.
  wide_lanes *c = w->column;
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++)
    c[i] += (UINT64_C(1) << 63) - (UINT64_C(1) << (63 - (i == 0 ? FP_TOP_BITS : FP_BITS)));

  // Wrapping the top first lets one chain of carries finish the job. The top limb ends below 2^23 + 2^13.
  c[4] += c[3] >> FP_BITS;
  c[3] &= FP_MASK;
  c[0] += c[4] >> FP_TOP_BITS;
  c[4] &= FP_TOP_MASK;
  wide_propagate(c);
}

// r = w, reduced.
INLINE void wide_reduce(fp2 *r, fp2_wide *w) {
  wide_carry(w);
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = lanes_narrow(w->column[i], w->column[i]);
}

INLINE void wide_scale(fp2_wide *w, const fp2 *a, int32_t factor) {
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) w->column[i] = lanes_mul_low(a->limb[i], (narrow_lanes){} + factor);
}

// r = factor * a, reduced.
NOINLINE void fp2_scale(fp2 *r, const fp2 *a, int32_t factor) {
  fp2_wide w;
  wide_scale(&w, a, factor);
  wide_reduce(r, &w);
}

// r = the one value in [0, p) that each part stands for.
NOINLINE void fp2_to_stored(stored_fp2 *r, const fp2 *a) {
  fp2_wide w;
  wide_scale(&w, a, 1);
  wide_carry(&w); // below 2p

  // A part is p or more exactly if adding 1 to it reaches 2^127. Then add that 1, and drop 2^127.
  wide_lanes *c = w.column, carry = {1, 1};
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) carry = (c[i] + carry) >> (i < FP_LIMBS - 1 ? FP_BITS : FP_TOP_BITS);
  c[0] += carry;
  wide_propagate(c);
  wide_lanes low = c[0] | c[1] << 26 | c[2] << 52,
             high = c[2] >> 12 | c[3] << 14 | (c[4] & FP_TOP_MASK) << 40;
  *r = (stored_fp2){{low[0], high[0]}, {low[1], high[1]}};
}

NOINLINE flag fp2_is_zero(const fp2 *a) {
  stored_fp2 value;
  fp2_to_stored(&value, a);
  uint64_t bits = value.re.low | value.re.high | value.im.low | value.im.high;
  return flag_is_zero((uint32_t)(bits | bits >> 32));
}

// Two products in Fp: r.re = a.re * b.re and r.im = a.im * b.im.
NOINLINE void parts_mul(fp2 *r, const fp2 *a, const fp2 *b) {
  CHECK(fp2_has_magnitude(a, 10) && fp2_has_magnitude(b, 10));
  fp2_wide w;
  wide_mul(&w, a, b, LOW_LANES);
  wide_reduce(r, &w);
}

// Raises each part to the power (p + 1) / 4 = 2^125. As p = 3 mod 4, that is a square root if the part has
// one. Returns whether both have. r is not a.
NOINLINE flag parts_sqrt(fp2 *r, const fp2 *a) {
  fp2 error;
  *r = *a;
  for (int i = 0; i < 125; i++) parts_mul(r, r, r);
  parts_mul(&error, r, r);
  fp2_sub(&error, &error, a);
  return fp2_is_zero(&error);
}
