// Finds y from x, as a compressed key or a signature's nonce needs. It costs a square root.
#pragma once

#include "point.h"

// How much is known of a point that came from outside.
typedef enum { KNOWN_EVEN_Y, KNOWN_ODD_Y, KNOWN_POINT, KNOWN_INVALID } knowledge;

// With KNOWN_POINT it is on the curve. With a parity, x is below p, but may belong to no point.
typedef struct {
  stored_point point;
  knowledge known;
} partial_point;

// Each squaring of a root waits for the one before it. A second root fills those gaps, so two at once cost
// less than two in turn.
enum { ROOTS_AT_ONCE = 2 };

// r = a^(2^times), for two elements each. The squarings are inline, so that the limbs stay in registers: a
// fifth faster than calls. So are the copies, as products by 1. One element alone gains nothing by that.
INLINE void square_two_var(fe_var r[2], const fe_var a[2], int times) {
  fe_var first, second;
  fe_times_var(&first, &a[0], 1);
  fe_times_var(&second, &a[1], 1);
  for (int step = 0; step < times; step++) {
    fe_sqr_inline_var(&first, &first, CARRY_IN_CHAIN);
    fe_sqr_inline_var(&second, &second, CARRY_IN_CHAIN);
  }
  fe_times_var(&r[0], &first, 1);
  fe_times_var(&r[1], &second, 1);
}

// r = a^(2^times) * b, for `count` elements each. times is at least 1.
NOINLINE void powers_step_var(fe_var *r, const fe_var *a, int times, const fe_var *b, size_t count) {
  fe_var power[ROOTS_AT_ONCE];
  if (count == ROOTS_AT_ONCE) {
    square_two_var(power, a, times);
  } else {
    fe_sqr_var(power, a);
    for (int step = 1; step < times; step++) fe_sqr_var(power, power);
  }
  for (size_t i = 0; i < count; i++) fe_mul_var(&r[i], &power[i], &b[i]);
}

// r = a^((p - 3) / 4), for `count` elements. a is not r. Then a r^2 = a^((p - 1) / 2), which by Euler's
// criterion is 1 if a is a square other than 0. In that case a r is a square root of a, and r is that root's
// inverse.
//
// The exponent is 223 ones, a zero, 22 ones, then 00001011. ones_k is a^(2^k - 1). 253S + 14M each, by the
// addition chain that libsecp256k1 uses for a root, with another ending.
NOINLINE void inverse_root_candidates_var(fe_var *r, const fe_var *a, size_t count) {
  CHECK(count == 1 || count == ROOTS_AT_ONCE);
  fe_var ones_2[ROOTS_AT_ONCE], ones_3[ROOTS_AT_ONCE], ones_22[ROOTS_AT_ONCE], ones_44[ROOTS_AT_ONCE];
  powers_step_var(ones_2, a, 1, a, count);
  powers_step_var(ones_3, ones_2, 1, a, count);
  powers_step_var(r, ones_3, 3, ones_3, count); // 6 ones
  powers_step_var(r, r, 3, ones_3, count);      // 9
  powers_step_var(r, r, 2, ones_2, count);      // 11
  powers_step_var(ones_22, r, 11, r, count);
  powers_step_var(ones_44, ones_22, 22, ones_22, count);
  powers_step_var(r, ones_44, 44, ones_44, count); // 88
  powers_step_var(r, r, 88, r, count);             // 176
  powers_step_var(r, r, 44, ones_44, count);       // 220
  powers_step_var(r, r, 3, ones_3, count);         // 223
  powers_step_var(r, r, 23, ones_22, count);
  powers_step_var(r, r, 5, a, count);
  powers_step_var(r, r, 3, ones_2, count);
}

// r = a^((p + 1) / 4), for `count` elements: a square root, if a has one. a is not r.
INLINE void root_candidates_var(fe_var *r, const fe_var *a, size_t count) {
  inverse_root_candidates_var(r, a, count);
  for (size_t i = 0; i < count; i++) fe_mul_var(&r[i], &r[i], &a[i]);
}

INLINE void decompress_group_var(partial_point *const group[], size_t count) {
  fe_var square[ROOTS_AT_ONCE], root[ROOTS_AT_ONCE], t;
  for (size_t i = 0; i < count; i++) {
    fe_load_var(&t, &group[i]->point.x);
    curve_right_side_var(&square[i], &t);
  }
  root_candidates_var(root, square, count);
  for (size_t i = 0; i < count; i++) {
    u256 *y = &group[i]->point.y;
    fe_to_u256_var(y, &root[i]);
    if (u256_is_odd(y) != (group[i]->known == KNOWN_ODD_Y)) u256_sub(y, &CURVE_P.value, y);
    fe_sqr_var(&t, &root[i]);
    group[i]->known = fe_equal_var(&t, &square[i]) ? KNOWN_POINT : KNOWN_INVALID;
  }
}

// Leaves each of the points as KNOWN_POINT or KNOWN_INVALID.
NOINLINE void decompress_many_var(partial_point *points, size_t count) {
  for (size_t next = 0; next < count;) {
    partial_point *group[ROOTS_AT_ONCE];
    size_t size = 0;
    for (; next < count && size < ROOTS_AT_ONCE; next++) {
      if (points[next].known <= KNOWN_ODD_Y) group[size++] = &points[next];
    }
    if (size > 0) decompress_group_var(group, size);
  }
}

// Returns whether it is a point of the curve.
NOINLINE bool decompress_var(partial_point *p) {
  decompress_many_var(p, 1);
  return p->known == KNOWN_POINT;
}
