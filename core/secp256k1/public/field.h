// Integers modulo p, for public values only: processors promise no constant time for the doubles used here.
//
// WebAssembly cannot give the high half of a 64-bit product, but a double can. So each column of a product is
// summed twice: exactly modulo 2^64 in an integer, and roughly in a double. The double gives h, about the
// column / 2^60. The column minus h * 2^60 is then small enough for the integer to hold it exactly, sign
// included. Rounding can change h, but the remainder makes up for it, so it cannot change the value.
#pragma once

#include "../curve.h"

enum { FE_VAR_LIMBS = 5, FE_VAR_BITS = 52, FE_VAR_TOP_BITS = 48 };
static const int64_t FE_VAR_MASK = (INT64_C(1) << FE_VAR_BITS) - 1;
static const int64_t FE_VAR_TOP_MASK = (INT64_C(1) << FE_VAR_TOP_BITS) - 1;

// 2^256 and 2^260 modulo p.
static const int64_t FE_VAR_WRAP = 0x1000003d1, FE_VAR_FOLD = 0x1000003d10;

// The sum of limb[i] * 2^(52 i). Limbs are signed, and additions do not carry.
//
// An element has magnitude w if each limb is within w * 2^52 (2^48 for the top one), give or take w * 2^10,
// and a sixty-fourth for the lowest. Products are *reduced*: they have magnitude 1. In a formula, a number at
// the end of a line is the magnitude of that line's result, or the sum that the next paragraph limits.
//
// A column sums at most 4 full-size products and must stay within 2^111. So under one reduction, the products
// of the operands' magnitudes may sum to 31.
typedef struct {
  int64_t limb[FE_VAR_LIMBS];
} fe_var;

// The columns of a sum of products, before any carry.
typedef struct {
  uint64_t exact[2 * FE_VAR_LIMBS - 1];
  double rough[2 * FE_VAR_LIMBS - 1];
} wide_var;

INLINE bool fe_has_magnitude_var(const fe_var *a, int64_t magnitude) {
  for (int i = 0; i < FE_VAR_LIMBS; i++) {
    int64_t limit = magnitude << (i < FE_VAR_LIMBS - 1 ? FE_VAR_BITS : FE_VAR_TOP_BITS);
    limit += i == 0 ? limit / 64 : magnitude << 10;
    if (a->limb[i] < -limit || a->limb[i] > limit) return false;
  }
  return true;
}

INLINE void fe_from_u256_var(fe_var *r, const u256 *a) {
  UNROLL
  for (uint32_t i = 0; i < FE_VAR_LIMBS; i++)
    r->limb[i] = (int64_t)u256_bits(a, FE_VAR_BITS * i, FE_VAR_BITS);
}

INLINE void fe_set_var(fe_var *r, int32_t value) {
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) r->limb[i] = i == 0 ? value : 0;
}

INLINE void fe_add_var(fe_var *r, const fe_var *a, const fe_var *b) {
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) r->limb[i] = a->limb[i] + b->limb[i];
}

INLINE void fe_sub_var(fe_var *r, const fe_var *a, const fe_var *b) {
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) r->limb[i] = a->limb[i] - b->limb[i];
}

// r = factor * a. The magnitude is multiplied too.
INLINE void fe_times_var(fe_var *r, const fe_var *a, int64_t factor) {
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) r->limb[i] = a->limb[i] * factor;
}

INLINE void wide_clear_var(wide_var *w) {
  UNROLL
  for (int i = 0; i < 2 * FE_VAR_LIMBS - 1; i++) {
    w->exact[i] = 0;
    w->rough[i] = -0.0; // adding to -0.0 changes nothing, so the compiler drops the first addition
  }
}

// Adds factor * a * b to one column.
INLINE void wide_add_product_var(wide_var *w, int column, int64_t factor, int64_t a, int64_t b) {
  w->exact[column] += (uint64_t)(factor * a) * (uint64_t)b;
  w->rough[column] += (double)factor * (double)a * (double)b;
}

// w += a * b, in 25 products of each kind.
INLINE void wide_add_mul_var(wide_var *w, const fe_var *a, const fe_var *b) {
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) {
    UNROLL
    for (int j = 0; j < FE_VAR_LIMBS; j++) wide_add_product_var(w, i + j, 1, a->limb[i], b->limb[j]);
  }
}

// w += factor * a^2, in 15 products of each kind.
INLINE void wide_add_sqr_var(wide_var *w, const fe_var *a, int64_t factor) {
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) {
    UNROLL
    for (int j = i; j < FE_VAR_LIMBS; j++) {
      wide_add_product_var(w, i + j, i == j ? factor : 2 * factor, a->limb[i], a->limb[j]);
    }
  }
}

// w += a, of magnitude 16 at most. That is too small to matter to the rough sums.
INLINE void wide_add_var(wide_var *w, const fe_var *a) {
  CHECK(fe_has_magnitude_var(a, 16));
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) w->exact[i] += (uint64_t)a->limb[i];
}

// Writes a column as low + high * 2^52. low is within 2^61; high, a multiple of 2^8, is within 2^59.
typedef struct {
  int64_t low, high;
} column_parts;

INLINE column_parts wide_split_var(const wide_var *w, int column) {
  CHECK(w->rough[column] > -0x1p111 && w->rough[column] < 0x1p111);
  // Doubles between 2^112 and 2^113 are 2^60 apart, so this sum counts units of 2^60 in its low bits.
  double shifted = w->rough[column] + 0x1.8p112;
  uint64_t bits;
  __builtin_memcpy(&bits, &shifted, 8);
  // Taking away the bits of 0x1.8p112 itself leaves h, with its sign.
  int64_t h = (int64_t)(bits - 0x46f8000000000000);
  return (column_parts){(int64_t)(w->exact[column] - (bits << 60)), h * 256};
}

// The last carries may run along the limbs, or all move at once. At once, the result is ready sooner. In a
// chain, fewer values are alive, which suits the doubling: it has other work to do meanwhile.
typedef enum { CARRY_AT_ONCE, CARRY_IN_CHAIN } carry_order;

// r = w, reduced.
INLINE void wide_reduce_var(fe_var *r, wide_var *w, carry_order order) {
  // Columns 5 and up stand at 2^260. From the top down, each takes the high part of the one below it, and is
  // folded into the column five lower. The last column's high part is within 2^8 of its rough sum / 2^52, so
  // that can stand in for it in a rough sum, and need not be waited for.
  column_parts last = wide_split_var(w, 8);
  w->exact[4] += (uint64_t)last.high * FE_VAR_FOLD;
  w->rough[4] += w->rough[8] * ((double)FE_VAR_FOLD * 0x1p-52);
  int64_t low = last.low;
  UNROLL
  for (int i = 7; i >= 4; i--) {
    column_parts parts = wide_split_var(w, i);
    wide_add_product_var(w, i - 4, 1, low + parts.high, FE_VAR_FOLD);
    low = parts.low;
  }

  // What a column passes up goes into the next one's sum (`early`), or onto its finished limb (`late`).
  int64_t limb[FE_VAR_LIMBS - 1], early = 0, late = 0;
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS - 1; i++) {
    column_parts parts = wide_split_var(w, i);
    int64_t sum = parts.low + early;
    limb[i] = (sum & FE_VAR_MASK) + late;
    early = order == CARRY_IN_CHAIN ? (sum >> FE_VAR_BITS) + parts.high : parts.high;
    late = order == CARRY_IN_CHAIN ? 0 : sum >> FE_VAR_BITS;
  }
  int64_t top = low + early;
  limb[0] += (top >> FE_VAR_TOP_BITS) * FE_VAR_WRAP;
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS - 1; i++) r->limb[i] = limb[i];
  r->limb[FE_VAR_LIMBS - 1] = (top & FE_VAR_TOP_MASK) + late;
}

// The inline forms are for the two hottest loops: doubling and the square root.
INLINE void fe_mul_inline_var(fe_var *r, const fe_var *a, const fe_var *b, carry_order order) {
  wide_var w;
  wide_clear_var(&w);
  wide_add_mul_var(&w, a, b);
  wide_reduce_var(r, &w, order);
}

INLINE void fe_sqr_inline_var(fe_var *r, const fe_var *a, carry_order order) {
  wide_var w;
  wide_clear_var(&w);
  wide_add_sqr_var(&w, a, 1);
  wide_reduce_var(r, &w, order);
}

INLINE void fe_sqr_add_inline_var(fe_var *r, const fe_var *a, const fe_var *b, carry_order order) {
  wide_var w;
  wide_clear_var(&w);
  wide_add_sqr_var(&w, a, 1);
  wide_add_var(&w, b);
  wide_reduce_var(r, &w, order);
}

NOINLINE void fe_mul_var(fe_var *r, const fe_var *a, const fe_var *b) {
  fe_mul_inline_var(r, a, b, CARRY_AT_ONCE);
}

NOINLINE void fe_sqr_var(fe_var *r, const fe_var *a) {
  fe_sqr_inline_var(r, a, CARRY_AT_ONCE);
}

// r = a^2 + b
NOINLINE void fe_sqr_add_var(fe_var *r, const fe_var *a, const fe_var *b) {
  fe_sqr_add_inline_var(r, a, b, CARRY_AT_ONCE);
}

// r = a * b + c
NOINLINE void fe_mul_add_var(fe_var *r, const fe_var *a, const fe_var *b, const fe_var *c) {
  wide_var w;
  wide_clear_var(&w);
  wide_add_mul_var(&w, a, b);
  wide_add_var(&w, c);
  wide_reduce_var(r, &w, CARRY_AT_ONCE);
}

// r = a * b + c * d
NOINLINE void fe_mul_add_mul_var(fe_var *r, const fe_var *a, const fe_var *b, const fe_var *c,
                                 const fe_var *d) {
  wide_var w;
  wide_clear_var(&w);
  wide_add_mul_var(&w, a, b);
  wide_add_mul_var(&w, c, d);
  wide_reduce_var(r, &w, CARRY_AT_ONCE);
}

// r = the one value in [0, p) that a stands for. a has magnitude 32 at most.
NOINLINE void fe_to_u256_var(u256 *r, const fe_var *a) {
  CHECK(fe_has_magnitude_var(a, 32));
  fe_var t;
  fe_times_var(&t, a, 1);
  do {
    int64_t excess = t.limb[4] >> FE_VAR_TOP_BITS;
    // Subtract excess * p, and carry.
    t.limb[4] -= excess * (FE_VAR_TOP_MASK + 1);
    t.limb[0] += excess * FE_VAR_WRAP;
    UNROLL
    for (int i = 0; i < FE_VAR_LIMBS - 1; i++) {
      t.limb[i + 1] += t.limb[i] >> FE_VAR_BITS;
      t.limb[i] &= FE_VAR_MASK;
    }
  } while (t.limb[4] >> FE_VAR_TOP_BITS != 0);
  u256_from_limbs(r, t.limb, FE_VAR_LIMBS, FE_VAR_BITS);
  if (t.limb[4] == FE_VAR_TOP_MASK && !u256_less(r, &CURVE_P.value)) u256_sub(r, r, &CURVE_P.value);
}

NOINLINE bool fe_is_zero_slowly_var(const fe_var *a) {
  u256 value;
  fe_to_u256_var(&value, a);
  return u256_is_zero(&value);
}

// A quick test comes first. If a is m * p, then m is the top limb / 2^48, rounded, and the lowest limb is
// -m * FE_VAR_WRAP modulo 2^52. The few other values that pass are caught by the full test.
INLINE bool fe_is_zero_var(const fe_var *a) {
  int64_t m = (a->limb[4] + FE_VAR_TOP_MASK / 2) >> FE_VAR_TOP_BITS;
  return ((a->limb[0] + m * FE_VAR_WRAP) & FE_VAR_MASK) == 0 && fe_is_zero_slowly_var(a);
}

NOINLINE bool fe_equal_var(const fe_var *a, const fe_var *b) {
  fe_var difference;
  fe_sub_var(&difference, a, b);
  return fe_is_zero_var(&difference);
}

NOINLINE bool fe_is_odd_var(const fe_var *a) {
  u256 value;
  fe_to_u256_var(&value, a);
  return u256_is_odd(&value);
}

// Functions, where the inline forms would only take up room.
NOINLINE void fe_load_var(fe_var *r, const u256 *a) {
  fe_from_u256_var(r, a);
}

NOINLINE void fe_copy_var(fe_var *r, const fe_var *a) {
  fe_times_var(r, a, 1);
}

NOINLINE void fe_negate_var(fe_var *r, const fe_var *a) {
  fe_times_var(r, a, -1);
}

// 0 gives 0.
NOINLINE void fe_invert_var(fe_var *r, const fe_var *a) {
  u256 value;
  fe_to_u256_var(&value, a);
  modular_inverse_var(&value, &value, &CURVE_P);
  fe_load_var(r, &value);
}
