// Fp: integers modulo p = 2^127 - 1. Constant time, and integer instructions only.
#pragma once

#include "../common/flag.h"

enum { FP_LIMBS = 5, FP_BITS = 26, FP_TOP_BITS = 23 };
enum { FP_MASK = (1 << FP_BITS) - 1, FP_TOP_MASK = (1 << FP_TOP_BITS) - 1 };

// The sum of limb[i] * 2^(26 i). Limbs are signed, and additions do not carry.
//
// An element has weight w if each limb is within w * 2^26 (2^23 for the top one), give or take a hundredth.
// Products and fp_scale give *reduced* elements, whose limbs are not negative, give or take the same. So a
// reduced element has weight 1, and so has the difference of two.
//
// Since 2^130 = 8 modulo p, a product's upper columns join its lower ones, times 8. The fullest is column 0,
// with a0 b0 + 8 (a1 b4 + a2 b3 + a3 b2 + a4 b1), which is within 19 * 2^52. It must stay within 2^63. So
// under one reduction, the products of the operands' weights may sum to 104.
typedef struct {
  int64_t limb[FP_LIMBS];
} fp;

// A sum of products, before any carry.
typedef struct {
  int64_t column[FP_LIMBS];
} fp_wide;

// An element as it is stored and sent: a little-endian number.
typedef struct {
  uint64_t low, high;
} stored_fp;

static const fp FP_ZERO = {};

INLINE bool fp_has_weight(const fp *a, int64_t weight) {
  for (int i = 0; i < FP_LIMBS; i++) {
    int64_t unit = 1 << (i < FP_LIMBS - 1 ? FP_BITS : FP_TOP_BITS), limit = weight * (unit + unit / 100);
    if (a->limb[i] < -limit || a->limb[i] > limit) return false;
  }
  return true;
}

// Ignores bit 127.
INLINE void fp_from_stored(fp *r, const stored_fp *a) {
  uint64_t low = a->low, high = a->high;
  r->limb[0] = (int64_t)(low & FP_MASK);
  r->limb[1] = (int64_t)(low >> 26 & FP_MASK);
  r->limb[2] = (int64_t)((low >> 52 | high << 12) & FP_MASK);
  r->limb[3] = (int64_t)(high >> 14 & FP_MASK);
  r->limb[4] = (int64_t)(high >> 40 & FP_TOP_MASK);
}

INLINE void fp_add(fp *r, const fp *a, const fp *b) {
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = a->limb[i] + b->limb[i];
}

INLINE void fp_sub(fp *r, const fp *a, const fp *b) {
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = a->limb[i] - b->limb[i];
}

// r = factor * a. The weight is multiplied too.
INLINE void fp_times(fp *r, const fp *a, int64_t factor) {
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = a->limb[i] * factor;
}

// r = a if `move` is set; otherwise r stays.
NOINLINE void fp_move_if(fp *r, const fp *a, flag move) {
  int64_t mask = mask_if_odd(move);
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] ^= (r->limb[i] ^ a->limb[i]) & mask;
}

// Carries upwards, leaving every limb but the top one in [0, 2^26).
INLINE void fp_propagate(int64_t limb[]) {
  UNROLL
  for (int i = 0; i < FP_LIMBS - 1; i++) {
    limb[i + 1] += limb[i] >> FP_BITS;
    limb[i] &= FP_MASK;
  }
}

// Moves what lies above 2^127 in the top limb to the bottom.
INLINE void fp_wrap_top(int64_t limb[]) {
  limb[0] += limb[FP_LIMBS - 1] >> FP_TOP_BITS;
  limb[FP_LIMBS - 1] &= FP_TOP_MASK;
}

// r = factor * a, reduced. The factor times a's weight is at most 1024.
NOINLINE void fp_scale(fp *r, const fp *a, int64_t factor) {
  CHECK(fp_has_weight(a, 1024 / factor));
  fp t;
  fp_times(&t, a, factor);
  fp_wrap_top(t.limb);
  fp_propagate(t.limb);
  fp_times(r, &t, 1);
}

// w = a * b, in 25 products.
INLINE void fp_wide_mul(fp_wide *w, const fp *a, const fp *b) {
  UNROLL
  for (int k = 0; k < FP_LIMBS; k++) {
    int64_t lower = 0, upper = 0;
    UNROLL
    for (int i = 0; i <= k; i++) lower += a->limb[i] * b->limb[k - i];
    UNROLL
    for (int i = k + 1; i < FP_LIMBS; i++) upper += a->limb[i] * b->limb[FP_LIMBS + k - i];
    w->column[k] = lower + 8 * upper;
  }
}

// r = w, reduced. Each column must be within 2^63 - 2^41.
INLINE void fp_reduce(fp *r, fp_wide *w) {
  // Wrapping the top first lets one chain of carries finish the job. The top limb ends within 2^12 of [0,
  // 2^23).
  int64_t *c = w->column;
  c[4] += c[3] >> FP_BITS;
  c[3] &= FP_MASK;
  fp_wrap_top(c);
  fp_propagate(c);
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = c[i];
}

NOINLINE void fp_mul(fp *r, const fp *a, const fp *b) {
  CHECK(fp_has_weight(a, 10) && fp_has_weight(b, 10));
  fp_wide w;
  fp_wide_mul(&w, a, b);
  fp_reduce(r, &w);
}

// r = a^(2^count). The compiler shares the equal products, which leaves 15.
NOINLINE void fp_sqr_times(fp *r, const fp *a, int count) {
  CHECK(fp_has_weight(a, 10));
  fp t;
  fp_times(&t, a, 1);
  for (int i = 0; i < count; i++) {
    fp_wide w;
    fp_wide_mul(&w, &t, &t);
    fp_reduce(&t, &w);
  }
  fp_times(r, &t, 1);
}

// r = the one value in [0, p) that a stands for.
NOINLINE void fp_to_stored(stored_fp *r, const fp *a) {
  fp t;
  fp_scale(&t, a, 1); // within 2^115 of [0, 2^127), so between -p and 2p
  // Subtract p, then add it back, twice, if the result is negative.
  t.limb[4] -= 1 << FP_TOP_BITS;
  t.limb[0] += 1;
  UNROLL
  for (int pass = 0; pass < 3; pass++) {
    int64_t negative = pass == 0 ? 0 : mask_if_negative(t.limb[4]);
    t.limb[4] += negative & (1 << FP_TOP_BITS);
    t.limb[0] += negative;
    fp_propagate(t.limb);
  }
  r->low = (uint64_t)t.limb[0] | (uint64_t)t.limb[1] << 26 | (uint64_t)t.limb[2] << 52;
  r->high = (uint64_t)t.limb[2] >> 12 | (uint64_t)t.limb[3] << 14 | (uint64_t)t.limb[4] << 40;
}

NOINLINE flag fp_is_zero(const fp *a) {
  stored_fp value;
  fp_to_stored(&value, a);
  uint64_t bits = value.low | value.high;
  return flag_is_zero((uint32_t)(bits | bits >> 32));
}

// r = a^(p - 2) = 1 / a; 0 gives 0. 126S + 13M. The exponent, in binary, is 125 ones and then 01.
// At this size, a power is faster than the divsteps of common/inverse.h.
NOINLINE void fp_invert(fp *r, const fp *a) {
  fp ones, longer; // a^(2^length - 1)
  fp_scale(&ones, a, 1);
  for (int length = 1; length < 125; length *= 5) {
    fp_times(&longer, &ones, 1);
    for (int i = 1; i < 5; i++) {
      fp_sqr_times(&longer, &longer, length);
      fp_mul(&longer, &longer, &ones);
    }
    fp_times(&ones, &longer, 1);
  }
  fp_sqr_times(&ones, &ones, 2);
  fp_mul(r, &ones, a);
}

// r = a^((p + 1) / 4). As p = 3 mod 4, that is a square root if a has one; returns whether it has. r is not
// a.
NOINLINE flag fp_sqrt(fp *r, const fp *a) {
  fp error;
  fp_sqr_times(r, a, 125);
  fp_mul(&error, r, r);
  fp_sub(&error, &error, a);
  return fp_is_zero(&error);
}
