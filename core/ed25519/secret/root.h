// Square roots of secret, single elements.
#pragma once

#include "field.h"

// r = a^((p - 5) / 8). a is reduced.
NOINLINE void fe_root_power(fe *r, const fe *a) {
  fe power[ROOT_STEPS];
  fe_copy(r, a);
  for (int step = 0; step < ROOT_STEPS; step++) {
    fe_copy(&power[step], r);
    for (int i = 0; i < ROOT_CHAIN[step].squarings; i++) fe_sqr_low(r, r);
    fe_mul(r, r, &power[ROOT_CHAIN[step].factor]);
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
