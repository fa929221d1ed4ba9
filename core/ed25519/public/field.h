// Integers modulo p, for public values only: processors promise no constant time for the doubles used here.
//
// Five limbs up is a factor of 2^255, which modulo p is 19. So a product has only five columns: column k is
// the sum of a_i b_j over i + j = k, and of 19 a_i b_j over i + j = k + 5. A column needs up to 112 bits.
// WebAssembly cannot give the high half of a 64-bit product, but a double can. So each column is summed
// twice: exactly modulo 2^64 in an integer, and roughly in a double. Together they give its exact value.
//
// "Within b" means between -b and b.
#pragma once

#include "../curve.h"

enum { FE_VAR_LIMBS = 5, FE_VAR_BITS = 51 };
static const int64_t FE_VAR_MASK = (INT64_C(1) << FE_VAR_BITS) - 1;

// The sum of limb[i] * 2^(51 i). Limbs are signed, and additions do not carry.
//
// An element has *magnitude* m if its limbs are within m (2^51 + 2^17). Adding or subtracting elements adds
// their magnitudes. Products are *reduced*: they have magnitude 1, and are barely negative if at all, so the
// difference of two still has magnitude 1. A number at the end of a line is the magnitude of its result.
//
// The fullest column, number 0, counts 1 + 4 * 19 = 77 products, and must stay within 2^112 = 1024 * 2^102.
// So the magnitudes of two factors may multiply to 13.
typedef struct {
  int64_t limb[FE_VAR_LIMBS];
} fe_var;

typedef struct {
  uint64_t exact[FE_VAR_LIMBS];
  double rough[FE_VAR_LIMBS];
} wide_var;

INLINE void wide_clear_var(wide_var *w) {
  UNROLL
  for (int k = 0; k < FE_VAR_LIMBS; k++) {
    w->exact[k] = 0;
    w->rough[k] = -0.0; // adding to -0.0 changes nothing, so the compiler drops the first addition
  }
}

// w += times * a * b * 2^(51 position), for a position below 10.
INLINE void wide_add_term_var(wide_var *w, int position, int64_t times, int64_t a, int64_t b) {
  int64_t fold = position < FE_VAR_LIMBS ? 1 : 19;
  w->exact[position % FE_VAR_LIMBS] += (uint64_t)(times * a) * (uint64_t)(fold * b);
  w->rough[position % FE_VAR_LIMBS] += ((double)times * (double)a) * ((double)fold * (double)b);
}

// r = w, reduced.
//
// Let h be a column's rough sum / 2^61, rounded. The rest of the column, without h * 2^61, is the total of
// what the doubles got wrong:
//
//   a product rounds two limbs, 19 b and itself, each by 2^-53 of its size    4 * 2^112 / 2^53 = 2^61
//   four additions round a sum below 2^112, each by half of 2^59                       4 * 2^58 = 2^60
//   h * 2^61 is the nearest multiple of 2^61                                                      2^60
//
// That is within 2^62, so the exact sum, modulo 2^64, tells it. Rounding can change h, but the rest makes up
// for it. h * 2^61 is h * 2^10 in the next column: within 2^61, or 19 * 2^57 where it folds into column 0.
INLINE void wide_reduce_var(fe_var *r, const wide_var *w) {
  int64_t rest[FE_VAR_LIMBS], high[FE_VAR_LIMBS], sum[FE_VAR_LIMBS];
  UNROLL
  for (int k = 0; k < FE_VAR_LIMBS; k++) {
    CHECK(w->rough[k] > -0x1p112 && w->rough[k] < 0x1p112);
    // Doubles around 0x1.8p113 are 2^61 apart. So this addition does the rounding, and the bits of its
    // result, read as an integer, are those of 0x1.8p113 plus h. Shifting them up by 61 leaves only h's.
    double shifted = w->rough[k] + 0x1.8p113;
    uint64_t bits;
    __builtin_memcpy(&bits, &shifted, 8);
    rest[k] = (int64_t)(w->exact[k] - (bits << 61));
    high[k] = (int64_t)(bits - 0x4708000000000000) * 1024;
  }
  // One round of carries, all at once, is enough: each is within 2^12, or 2^17 where it folds.
  UNROLL
  for (int k = 0; k < FE_VAR_LIMBS; k++) sum[k] = rest[k] + (k == 0 ? 19 * high[4] : high[k - 1]);
  UNROLL
  for (int k = 0; k < FE_VAR_LIMBS; k++)
    r->limb[k] = (sum[k] & FE_VAR_MASK) + (k == 0 ? 19 * (sum[4] >> FE_VAR_BITS) : sum[k - 1] >> FE_VAR_BITS);
}

// 25 products of each kind.
NOINLINE void fe_mul_var(fe_var *r, const fe_var *a, const fe_var *b) {
  wide_var w;
  wide_clear_var(&w);
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) {
    UNROLL
    for (int j = 0; j < FE_VAR_LIMBS; j++) wide_add_term_var(&w, i + j, 1, a->limb[i], b->limb[j]);
  }
  wide_reduce_var(r, &w);
}

// 15 products of each kind. The inline form is for the hottest loops.
INLINE void fe_sqr_inline_var(fe_var *r, const fe_var *a) {
  wide_var w;
  wide_clear_var(&w);
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) {
    UNROLL
    for (int j = i; j < FE_VAR_LIMBS; j++)
      wide_add_term_var(&w, i + j, i == j ? 1 : 2, a->limb[i], a->limb[j]);
  }
  wide_reduce_var(r, &w);
}

NOINLINE void fe_sqr_var(fe_var *r, const fe_var *a) {
  fe_sqr_inline_var(r, a);
}

// r = the low 255 bits of a.
NOINLINE void fe_from_u256_var(fe_var *r, const u256 *a) {
  UNROLL
  for (uint32_t i = 0; i < FE_VAR_LIMBS; i++)
    r->limb[i] = (int64_t)u256_bits(a, FE_VAR_BITS * i, FE_VAR_BITS);
}

NOINLINE void fe_mul_u256_var(fe_var *r, const fe_var *a, const u256 *b) {
  fe_var factor;
  fe_from_u256_var(&factor, b);
  fe_mul_var(r, a, &factor);
}

// r = a + times * b
INLINE void fe_add_times_var(fe_var *r, const fe_var *a, int64_t times, const fe_var *b) {
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) r->limb[i] = a->limb[i] + times * b->limb[i];
}

INLINE void fe_add_var(fe_var *r, const fe_var *a, const fe_var *b) {
  fe_add_times_var(r, a, 1, b);
}

INLINE void fe_sub_var(fe_var *r, const fe_var *a, const fe_var *b) {
  fe_add_times_var(r, a, -1, b);
}

// r = a, or -a.
NOINLINE void fe_copy_var(fe_var *r, const fe_var *a, bool negate) {
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) r->limb[i] = negate ? -a->limb[i] : a->limb[i];
}

// r = the one value in [0, p) that a stands for.
//
// Each pass takes away excess * p, where the excess is what the top limb has beyond 51 bits, and carries. The
// next excess is then 0 or ±1, and the one after that is 0. The value is then below 2^255, and so below 2p.
NOINLINE void fe_to_u256_var(u256 *r, const fe_var *a) {
  int64_t limb[FE_VAR_LIMBS];
  UNROLL
  for (int i = 0; i < FE_VAR_LIMBS; i++) limb[i] = a->limb[i];
  do {
    limb[0] += 19 * (limb[4] >> FE_VAR_BITS);
    limb[4] &= FE_VAR_MASK;
    UNROLL
    for (int i = 0; i < FE_VAR_LIMBS - 1; i++) {
      limb[i + 1] += limb[i] >> FE_VAR_BITS;
      limb[i] &= FE_VAR_MASK;
    }
  } while (limb[4] >> FE_VAR_BITS != 0);
  u256_from_limbs(r, limb, FE_VAR_LIMBS, FE_VAR_BITS);
  // The top limb of p is all ones, so the first test spares nearly every value the comparison.
  if (limb[4] == FE_VAR_MASK && !u256_less(r, &CURVE_P.value)) u256_sub(r, r, &CURVE_P.value);
}

NOINLINE bool fe_is_zero_var(const fe_var *a) {
  u256 value;
  fe_to_u256_var(&value, a);
  return u256_is_zero(&value);
}
