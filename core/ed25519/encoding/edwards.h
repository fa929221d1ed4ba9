// Secret points as 32 bytes: y, with the lowest bit of x on top (RFC 8032, sections 5.1.2 and 5.1.3).
// public/decode.h reads public ones faster, by the same rules.
#pragma once

#include "../secret/point.h"
#include "../secret/root.h"

// p has z = 1.
NOINLINE void point_encode_normal(u256 *r, const point *p) {
  fe x, y, unused;
  fe_unzip(&x, &y, &unused, &unused, &p->xyzt);
  fe_to_u256(r, &y);
  r->word[7] |= fe_is_odd(&x) << 31;
}

// Normalizes p on the way, and returns whether it could.
NOINLINE flag point_encode(u256 *r, point *p) {
  flag valid = point_normalize(p);
  point_encode_normal(r, p);
  return valid;
}

// Returns whether it is a point. An encoding is not *canonical* if y is p or more, or if it calls x = 0 odd.
// ZIP 215 accepts those, and RFC 8032 does not.
NOINLINE flag point_decode(point *r, const u256 *encoded, bool zip215) {
  u256 y_number;
  flag odd = u256_take_top_bit(&y_number, encoded);

  // x^2 = (y^2 - 1) / (d y^2 + 1)
  fe one, x, y, t, u, v;
  fe_set_one(&one);
  fe_mul_u256(&y, &one, &y_number);
  fe_sqr_low(&u, &y);
  fe_mul_u256(&v, &u, &CURVE_D);
  fe_sub(&u, &u, &one);
  fe_add(&v, &v, &one);
  flag valid = fe_sqrt_ratio(&x, &u, &v);
  flag canonical = u256_less(&y_number, &CURVE_P.value) & ((fe_is_zero(&x) & odd) ^ 1);

  fe_negate_if(&x, odd);
  fe_mul(&t, &x, &y);
  fe_zip(&r->xyzt, &x, &y, &one, &t);
  return valid & (canonical | zip215);
}

// r = (z + y) / (z - y), the u of the matching point on Curve25519 (RFC 7748, section 4.1). Returns whether
// there is one: the identity matches infinity, and gives 0.
NOINLINE flag point_to_montgomery(u256 *r, const point *p) {
  fe y, z, unused, sum, inverse;
  fe_unzip(&unused, &y, &z, &unused, &p->xyzt);
  fe_add(&sum, &z, &y); // 2
  fe_sub(&z, &z, &y);   // 2
  fe_invert(&inverse, &z);
  fe_mul(&sum, &sum, &inverse);
  fe_to_u256(r, &sum);
  return fe_is_zero(&inverse) ^ 1;
}
