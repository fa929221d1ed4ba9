// Integers modulo p, for secrets: constant time, and integer instructions only.
#pragma once

#include "../curve.h"

enum { FE_LIMBS = 9, FE_BITS = 29, FE_TOP_BITS = 24 };
enum { FE_MASK = (1 << FE_BITS) - 1, FE_TOP_MASK = (1 << FE_TOP_BITS) - 1 };

// The sum of limb[i] * 2^(29 i). Limbs are signed, and additions do not carry.
//
// An element has range [a, b] if each limb lies between a and b times 2^29 (2^24 for the top one), give or
// take a thousandth. Its weight is the larger of |a| and |b|. Products and fe_scale give *reduced* elements,
// of range [0, 1], so the difference of two still has weight 1. Margins give ranges; no note means reduced.
//
// A column sums at most 8 full-size products and must stay within 2^63. So under one reduction, the products
// of the operands' weights may sum to 3.
typedef struct {
  int64_t limb[FE_LIMBS];
} fe;

// The columns of a sum of products, before any carry.
typedef struct {
  int64_t column[2 * FE_LIMBS - 1];
} fe_wide;

INLINE bool fe_has_weight(const fe *a, int64_t weight) {
  for (int i = 0; i < FE_LIMBS; i++) {
    int64_t unit = 1 << (i < FE_LIMBS - 1 ? FE_BITS : FE_TOP_BITS), limit = weight * (unit + unit / 1000);
    if (a->limb[i] < -limit || a->limb[i] > limit) return false;
  }
  return true;
}

NOINLINE void fe_from_u256(fe *r, const u256 *a) {
  UNROLL
  for (uint32_t i = 0; i < FE_LIMBS; i++) r->limb[i] = (int64_t)u256_bits(a, FE_BITS * i, FE_BITS);
}

INLINE void fe_add(fe *r, const fe *a, const fe *b) {
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) r->limb[i] = a->limb[i] + b->limb[i];
}

INLINE void fe_sub(fe *r, const fe *a, const fe *b) {
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) r->limb[i] = a->limb[i] - b->limb[i];
}

// r = factor * a. The range is multiplied too.
INLINE void fe_times(fe *r, const fe *a, int64_t factor) {
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) r->limb[i] = a->limb[i] * factor;
}

NOINLINE void fe_negate_if(fe *r, flag negate) {
  int64_t mask = mask_if_odd(negate);
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) r->limb[i] = (r->limb[i] ^ mask) - mask;
}

// r = a if `move` is set; otherwise r stays.
NOINLINE void fe_move_if(fe *r, const fe *a, flag move) {
  int64_t mask = mask_if_odd(move);
  for (int i = 0; i < FE_LIMBS; i++) r->limb[i] ^= (r->limb[i] ^ a->limb[i]) & mask;
}

// Adds count * 2^256, which modulo p is count * (8 * 2^29 + 977).
INLINE void fe_add_wraps(int64_t limb[], int64_t count) {
  limb[0] += count * 977;
  limb[1] += count * 8;
}

// Carries upwards, leaving every limb but the top one in [0, 2^29).
INLINE void fe_propagate(int64_t limb[]) {
  UNROLL
  for (int i = 0; i < FE_LIMBS - 1; i++) {
    limb[i + 1] += limb[i] >> FE_BITS;
    limb[i] &= FE_MASK;
  }
}

// Moves what lies above 2^256 in the top limb to the bottom.
INLINE void fe_wrap_top(int64_t limb[]) {
  fe_add_wraps(limb, limb[FE_LIMBS - 1] >> FE_TOP_BITS);
  limb[FE_LIMBS - 1] &= FE_TOP_MASK;
}

// r = factor * a, reduced. The factor times a's weight is at most 256.
NOINLINE void fe_scale(fe *r, const fe *a, int64_t factor) {
  CHECK(fe_has_weight(a, 256 / (factor < 0 ? -factor : factor)));
  fe t;
  fe_times(&t, a, factor);
  fe_wrap_top(t.limb);
  fe_propagate(t.limb);
  fe_times(r, &t, 1);
}

INLINE void fe_wide_clear(fe_wide *w) {
  UNROLL
  for (int i = 0; i < 2 * FE_LIMBS - 1; i++) w->column[i] = 0;
}

// w += a * b, in 81 products.
INLINE void fe_wide_add_mul(fe_wide *w, const fe *a, const fe *b) {
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) {
    UNROLL
    for (int j = 0; j < FE_LIMBS; j++) w->column[i + j] += a->limb[i] * b->limb[j];
  }
}

// w += factor * a^2, in 45 products.
INLINE void fe_wide_add_sqr(fe_wide *w, const fe *a, int64_t factor) {
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) {
    w->column[2 * i] += factor * a->limb[i] * a->limb[i];
    UNROLL
    for (int j = i + 1; j < FE_LIMBS; j++) w->column[i + j] += 2 * factor * a->limb[i] * a->limb[j];
  }
}

// r = w, reduced. Each column must be within 2^63 - 2^51, and the last within 2^51.
INLINE void fe_reduce(fe *r, fe_wide *w) {
  int64_t *c = w->column;
  // Columns 9 and up stand at 2^261, which modulo p is 256 * 2^29 + 31264. Each first passes its high part to
  // the next, so that it is within 2^35 and can be multiplied.
  int64_t high = 0;
  UNROLL
  for (int i = 0; i < FE_LIMBS - 1; i++) {
    int64_t upper = (c[FE_LIMBS + i] & FE_MASK) + high;
    high = c[FE_LIMBS + i] >> FE_BITS;
    c[i] += upper * 31264;
    c[i + 1] += upper * 256;
  }
  c[8] += high * (31264 + (INT64_C(256) << FE_BITS)); // high is within 2^22

  // Wrapping the top first lets one chain of carries finish the job. The top limb ends within 2^6 of [0,
  // 2^24).
  c[8] += c[7] >> FE_BITS;
  c[7] &= FE_MASK;
  fe_wrap_top(c);
  fe_propagate(c);
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) r->limb[i] = c[i];
}

NOINLINE void fe_mul(fe *r, const fe *a, const fe *b) {
  CHECK(fe_has_weight(a, 3) && fe_has_weight(b, 3) && (fe_has_weight(a, 1) || fe_has_weight(b, 1)));
  fe_wide w;
  fe_wide_clear(&w);
  fe_wide_add_mul(&w, a, b);
  fe_reduce(r, &w);
}

NOINLINE void fe_sqr(fe *r, const fe *a) {
  CHECK(fe_has_weight(a, 1));
  fe_wide w;
  fe_wide_clear(&w);
  fe_wide_add_sqr(&w, a, 1);
  fe_reduce(r, &w);
}

// r = a * b + c * d, under one reduction. Only a may have weight 2.
NOINLINE void fe_mul_add_mul(fe *r, const fe *a, const fe *b, const fe *c, const fe *d) {
  CHECK(fe_has_weight(a, 2) && fe_has_weight(b, 1) && fe_has_weight(c, 1) && fe_has_weight(d, 1));
  fe_wide w;
  fe_wide_clear(&w);
  fe_wide_add_mul(&w, a, b);
  fe_wide_add_mul(&w, c, d);
  fe_reduce(r, &w);
}

// r = the one value in [0, p) that a stands for. a has weight 8 at most.
NOINLINE void fe_to_u256(u256 *r, const fe *a) {
  CHECK(fe_has_weight(a, 8));
  fe t;
  fe_scale(&t, a, 1); // within 2^236 of [0, 2^256), so between -p and 2p
  // Subtract p, then add it back, twice, if the result is negative. p is 2^256 minus one wrap.
  t.limb[8] -= 1 << FE_TOP_BITS;
  fe_add_wraps(t.limb, 1);
  for (int pass = 0; pass < 3; pass++) {
    int64_t negative = pass == 0 ? 0 : mask_if_negative(t.limb[8]);
    t.limb[8] += negative & (1 << FE_TOP_BITS);
    fe_add_wraps(t.limb, negative);
    fe_propagate(t.limb);
  }
  u256_from_limbs(r, t.limb, FE_LIMBS, FE_BITS);
}

NOINLINE flag fe_is_zero(const fe *a) {
  u256 value;
  fe_to_u256(&value, a);
  return u256_is_zero(&value);
}

NOINLINE flag fe_equal(const fe *a, const fe *b) {
  fe difference;
  fe_sub(&difference, a, b);
  return fe_is_zero(&difference);
}

// 0 gives 0.
NOINLINE void fe_invert(fe *r, const fe *a) {
  u256 value;
  fe_to_u256(&value, a);
  modular_inverse(&value, &value, &CURVE_P);
  fe_from_u256(r, &value);
}

// r = a^((p + 1) / 4), by square and multiply. As p = 3 mod 4, that is a square root if a has one; returns
// whether it has. a has weight 1, and is not r. 253S + 246M: parsing a public key has a faster one.
NOINLINE flag fe_sqrt(fe *r, const fe *a) {
  static const u256 EXPONENT =
      U256(0x3fffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffbfffff0c);
  fe_scale(r, a, 1);
  for (uint32_t bit = 253; bit-- > 0;) {
    fe_sqr(r, r);
    if (u256_bits(&EXPONENT, bit, 1)) fe_mul(r, r, a);
  }
  fe square;
  fe_sqr(&square, r);
  return fe_equal(&square, a);
}
