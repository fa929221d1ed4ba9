// A sum of a few multiples of public points, and one of B, by Strauss's method: all share one run of
// doublings, and each adds an odd multiple of its point wherever its wNAF has a digit.
#pragma once

#include "../../common/wnaf.h"
#include "../scalar/fraction.h"
#include "point.h"

enum { STRAUSS_WINDOW = 5, BASE_WINDOW = 9, BASE_HALF_BITS = 128 };

// k * point, where the point has z = 1 and k is below 2^253.
typedef struct {
  const point_var *point;
  u256 k;
} term;

typedef struct {
  addend_var multiple[WNAF_TABLE_SIZE(STRAUSS_WINDOW)];
  int16_t digit[256];
} strauss_term;

// The odd multiples of B, and those of 2^128 B, so that B's scalar needs only 128 doublings.
typedef struct {
  addend_var multiple[2][WNAF_TABLE_SIZE(BASE_WINDOW)];
} base_multiples;

// r = p, 3p, 5p and so on. 10M each.
NOINLINE void odd_multiples_var(addend_var *r, size_t count, const point_var *p) {
  point_var next;
  addend_var twice;
  point_copy_var(&next, p, false);
  point_double_var(&next);
  addend_from_point_var(&twice, &next);
  point_copy_var(&next, p, false);
  for (size_t i = 0; i < count; i++) {
    if (i > 0) point_add_var(&next, &twice, 0);
    addend_from_point_var(&r[i], &next);
  }
}

NOINLINE void base_multiples_build_var(base_multiples *table) {
  point_var p;
  point_from_affine_var(&p, &CURVE_B.x, &CURVE_B.y);
  odd_multiples_var(table->multiple[0], WNAF_TABLE_SIZE(BASE_WINDOW), &p);
  for (int i = 0; i < BASE_HALF_BITS; i++) point_double_var(&p);
  odd_multiples_var(table->multiple[1], WNAF_TABLE_SIZE(BASE_WINDOW), &p);
}

INLINE void point_add_digit_var(point_var *r, const addend_var *multiples, int32_t digit) {
  if (digit != 0) point_add_var(r, &multiples[__builtin_abs(digit) / 2], digit < 0 ? ADDEND_NEGATED : 0);
}

// r = b * B + the terms. `state` has room for one strauss_term each.
NOINLINE void strauss_sum_var(point_var *r, const scalar *b, const base_multiples *base, const term *terms,
                              size_t count, strauss_term *state) {
  uint32_t length = BASE_HALF_BITS;
  for (size_t n = 0; n < count; n++) {
    uint32_t digits = u256_bit_length_var(&terms[n].k) + 1;
    if (digits > length) length = digits;
  }
  for (size_t n = 0; n < count; n++) {
    odd_multiples_var(state[n].multiple, WNAF_TABLE_SIZE(STRAUSS_WINDOW), terms[n].point);
    wnaf_var(state[n].digit, length, &terms[n].k, STRAUSS_WINDOW);
  }
  int16_t base_digit[2 * BASE_HALF_BITS];
  wnaf_var(base_digit, 2 * BASE_HALF_BITS, b, BASE_WINDOW);

  point_set_identity_var(r);
  for (uint32_t i = length; i-- > 0;) {
    point_double_var(r);
    for (size_t n = 0; n < count; n++) point_add_digit_var(r, state[n].multiple, state[n].digit[i]);
    for (uint32_t half = 0; i < BASE_HALF_BITS && half < 2; half++)
      point_add_digit_var(r, base->multiple[half], base_digit[half * BASE_HALF_BITS + i]);
  }
}
