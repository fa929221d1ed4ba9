// ristretto255 (RFC 9496): a group of prime order l. An element is a class of four points of the curve, which
// differ by points of order 4 or less. All four have the same encoding, so the curve's own arithmetic serves.
// The steps and their names are those of the RFC's section 4.3.
#pragma once

#include "../secret/point.h"
#include "../secret/root.h"

// Returns whether it is the encoding of an element. If not, r is the identity, so that r is on the curve.
NOINLINE flag ristretto_decode(point *r, const u256 *encoded) {
  flag canonical = u256_less(encoded, &CURVE_P.value) & (u256_is_odd(encoded) ^ 1);
  fe one, s, u1, u2, u2_sqr, v;
  fe_set_one(&one);
  fe_from_u256(&s, encoded); // 2
  fe_sqr_low(&u2, &s);
  fe_sub(&u1, &one, &u2); // 1 - s^2
  fe_add(&u2, &one, &u2); // 1 + s^2
  fe_sqr_low(&u2_sqr, &u2);
  fe_sqr_low(&v, &u1);
  fe_mul_u256(&v, &v, &CURVE_D);
  fe_add(&v, &v, &u2_sqr);
  fe_negate_if(&v, 1); // -d u1^2 - u2^2, 2

  fe invsqrt, den_x, den_y, x, y, t;
  fe_mul(&t, &v, &u2_sqr);
  flag was_square = fe_sqrt_ratio(&invsqrt, &one, &t);
  fe_mul(&den_x, &invsqrt, &u2);
  fe_mul(&den_y, &invsqrt, &den_x);
  fe_mul(&den_y, &den_y, &v);
  fe_add(&den_x, &den_x, &den_x); // 2
  fe_mul(&x, &s, &den_x);
  fe_make_even(&x);
  fe_mul(&y, &u1, &den_y);
  fe_mul(&t, &x, &y);

  flag valid = canonical & was_square & (fe_is_odd(&t) ^ 1) & (fe_is_zero(&y) ^ 1);
  fe_zip(&r->xyzt, &x, &y, &one, &t);
  point_clear_if(r, valid ^ 1);
  return valid;
}

NOINLINE void ristretto_encode(u256 *r, const point *p) {
  static const u256 INVSQRT_A_MINUS_D = // 1 / sqrt(-1 - d)
      U256(0x786c8905cfaffca2, 0x16c27b91fe01d840, 0x9d2f16175a4172be, 0x99c8fdaa805d40ea);
  fe x, y, z, t, one, u1, u2, product, invsqrt;
  fe_unzip(&x, &y, &z, &t, &p->xyzt);
  fe_set_one(&one);
  fe_add(&u1, &z, &y); // 2
  fe_sub(&u2, &z, &y); // 2
  fe_mul(&u1, &u1, &u2);
  fe_mul(&u2, &x, &y);
  fe_sqr_low(&product, &u2);
  fe_mul(&product, &product, &u1);
  fe_sqrt_ratio(&invsqrt, &one, &product);

  fe den1, den2, z_inv;
  fe_mul(&den1, &invsqrt, &u1);
  fe_mul(&den2, &invsqrt, &u2);
  fe_mul(&z_inv, &den1, &den2);
  fe_mul(&z_inv, &z_inv, &t);

  // Of the four points, move to the one whose x y and x are both even.
  fe ix, iy;
  fe_mul(&product, &t, &z_inv);
  flag rotate = fe_is_odd(&product);
  fe_mul_u256(&ix, &x, &CURVE_I);
  fe_mul_u256(&iy, &y, &CURVE_I);
  fe_mul_u256(&den1, &den1, &INVSQRT_A_MINUS_D);
  fe_move_if(&x, &iy, rotate);
  fe_move_if(&y, &ix, rotate);
  fe_move_if(&den2, &den1, rotate);
  fe_mul(&product, &x, &z_inv);
  fe_negate_if(&y, fe_is_odd(&product));

  fe s;
  fe_sub(&s, &z, &y); // 2
  fe_mul(&s, &s, &den2);
  fe_make_even(&s);
  fe_to_u256(r, &s);
}

// The RFC's MAP, an Elligator, on the low 255 bits of `half`.
NOINLINE void ristretto_map(point *p, const u256 *half) {
  static const u256 ONE_MINUS_D_SQ = // 1 - d^2
      U256(0x029072a8b2b3e0d7, 0x9994abddbe70dfe4, 0x2c81a138cd5e350f, 0xe27c09c1945fc176);
  static const u256 D_MINUS_ONE_SQ = // (d - 1)^2
      U256(0x5968b37af66c2241, 0x4cdcd32f529b4eeb, 0xd29e4a2cb01e1999, 0x31ad5aaa44ed4d20);
  static const u256 SQRT_AD_MINUS_ONE = // sqrt(-d - 1)
      U256(0x376931bf2b8348ac, 0x0f3cfcc931f5d1fd, 0xaf9d8e0c1b7854bd, 0x7e97f6a0497b2e1b);
  u256 number;
  u256_take_top_bit(&number, half);

  fe one, d, t, r, u, v, sum;
  fe_set_one(&one);
  fe_from_u256(&d, &CURVE_D); // 2
  fe_from_u256(&t, &number);  // 2
  fe_sqr_low(&r, &t);
  fe_mul_u256(&r, &r, &CURVE_I);
  fe_add(&sum, &r, &one);
  fe_mul_u256(&u, &sum, &ONE_MINUS_D_SQ);
  fe_mul(&v, &r, &d);
  fe_add(&v, &v, &one);
  fe_add(&sum, &r, &d); // 3
  fe_mul(&v, &v, &sum);
  fe_negate_if(&v, 1); // (-1 - r d)(r + d)

  fe s, s_prime, c, n;
  flag no_square = fe_sqrt_ratio(&s, &u, &v) ^ 1;
  fe_mul(&s_prime, &s, &t);
  fe_negate_if(&s_prime, fe_is_odd(&s_prime) ^ 1); // -|s t|
  fe_move_if(&s, &s_prime, no_square);
  fe_set(&c, (narrow_lanes){} - 1);
  fe_move_if(&c, &r, no_square);
  fe_sub(&sum, &r, &one);
  fe_mul(&n, &c, &sum);
  fe_mul_u256(&n, &n, &D_MINUS_ONE_SQ);
  fe_sub(&n, &n, &v); // 2

  // The point is (w0 / w1, w2 / w3).
  fe w0, w1, w2, w3, w0_w2_w3_w1;
  fe_mul(&w0, &s, &v);
  fe_add(&w0, &w0, &w0); // 2
  fe_mul_u256(&w1, &n, &SQRT_AD_MINUS_ONE);
  fe_sqr_low(&s, &s);
  fe_sub(&w2, &one, &s);
  fe_add(&w3, &one, &s);
  fe_zip(&w0_w2_w3_w1, &w0, &w2, &w3, &w1);
  point_from_fractions(p, &w0_w2_w3_w1);
}
