// Square roots of secret, single elements.
#pragma once

#include "field.h"

// One element, with the limbs of an `fe`, in ordinary registers. A root squares 251 times in a row, with
// nothing for the other lanes to do, and this is then faster.
typedef struct {
  int64_t limb[FE_LIMBS];
} fe_alone;

// r = r^2. r has magnitude 2, before and after.
INLINE void fe_alone_sqr(fe_alone *r) {
  int64_t c[FE_COLUMNS + 1] = {};
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) {
    UNROLL
    for (int j = i; j < FE_LIMBS; j++) c[i + j] += (i == j ? 1 : 2) * r->limb[i] * r->limb[j];
  }
  // Columns 8 and up keep 29 bits, and take the carry of the column below. Then they are small enough to
  // fold.
  UNROLL
  for (int k = FE_COLUMNS; k >= 8; k--) c[k] = (c[k] & FE_MASK) + (k > 8 ? c[k - 1] >> FE_BITS : 0);
  int64_t carry = 0;
  UNROLL
  for (int k = 0; k < FE_LIMBS; k++) {
    int64_t sum = c[k] + FE_FOLD * c[k + FE_LIMBS] + carry;
    r->limb[k] = sum & FE_MASK;
    carry = sum >> FE_BITS;
  }
  r->limb[0] += FE_FOLD * carry; // within 2^11 times FE_FOLD
}

// r = r^(2^times), of magnitude 2. times is 1 or more.
NOINLINE void fe_sqr_times(fe *r, int times) {
  fe_alone power;
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) power.limb[i] = r->limb[i][0];
  do {
    fe_alone_sqr(&power);
  } while (--times > 0);
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) r->limb[i] = (narrow_lanes){} + (int32_t)power.limb[i];
}

// r = a^((p - 5) / 8). a is reduced.
NOINLINE void fe_root_power(fe *r, const fe *a) {
  fe power[ROOT_STEPS];
  fe_copy(r, a);
  for (int step = 0; step < ROOT_STEPS; step++) {
    fe_copy(&power[step], r);
    fe_sqr_times(r, ROOT_CHAIN[step][ROOT_SQUARINGS]);
    fe_mul(r, r, &power[ROOT_CHAIN[step][ROOT_FACTOR]]);
  }
}

// r = the even square root of u / v, and returns 1. If there is none, r = that of i u / v, and it returns 0.
// If v is 0, so is r, and it returns whether u is. r is not u or v. SQRT_RATIO_M1 of RFC 9496, section 4.2.
//
// The candidate r = u (u v)^((p - 5) / 8) has v r^2 = u (u v)^((p - 1) / 4). That power is a fourth root of
// 1: ±1 if u / v is a square, and else ±i. Where the sign is minus, i r is the root.
NOINLINE flag fe_sqrt_ratio(fe *r, const fe *u, const fe *v) {
  fe t, found;
  fe_mul(&t, u, v);
  fe_root_power(r, &t);
  fe_mul(r, r, u);
  fe_sqr_low(&found, r);
  fe_mul(&found, &found, v);

  flag is_u = fe_equal(&found, u);
  fe_negate_if(&found, 1);
  flag is_minus_u = fe_equal(&found, u);
  fe_mul_u256(&t, u, &CURVE_I);
  flag is_minus_i_u = fe_equal(&found, &t);

  fe_mul_u256(&t, r, &CURVE_I);
  fe_move_if(r, &t, is_minus_u | is_minus_i_u);
  fe_make_even(r);
  return is_u | is_minus_u;
}
