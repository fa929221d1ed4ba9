// Secret points in homogeneous coordinates. The addition is complete: it is right for every pair of points.
// M and S count field multiplications and squarings.
#pragma once

#include "field.h"

// The point (x / z, y / z). Infinity is (0, y, 0) with y not 0. x and z are reduced; y has magnitude 1.
typedef struct {
  fe x, y, z;
} point;

// z = 1.
NOINLINE void point_from_stored(point *r, const stored_point *a) {
  fe_from_u256(&r->x, &a->x);
  fe_from_u256(&r->y, &a->y);
  fe_from_u256(&r->z, &U256_ONE);
}

// r = (x z, y, z^3), from Jacobian coordinates of magnitude 1. It acts on each side alone. 2M + 1S.
NOINLINE void point_from_jacobian(point *r, const fe *x, const fe *y, const fe *z) {
  fe zz;
  fe_sqr(&zz, z);
  fe_mul(&r->x, x, z);
  fe_scale(&r->y, y, 1);
  fe_mul(&r->z, z, &zz);
}

NOINLINE void point_clear_if(point *r, flag clear) {
  fe zero, one;
  fe_from_u256(&zero, &U256_ZERO);
  fe_from_u256(&one, &U256_ONE);
  fe_move_if(&r->x, &zero, clear);
  fe_move_if(&r->y, &one, clear);
  fe_move_if(&r->z, &zero, clear);
}

INLINE flag point_is_infinity(const point *a) {
  return fe_is_zero(&a->z);
}

// Whether x^3 = (y^2 - 7 z^2) z, which (0, 0, 0) meets without being a point. The equation's two sides run
// side by side, as the left and right elements. 1M + 2S.
NOINLINE flag point_is_on_curve(const point *a) {
  fe x_y, x_z, unused, xx_yy, zz7, rest, xx_rest, sides, left, right;
  fe_transpose(&x_y, &unused, &a->x, &a->y);
  fe_transpose(&x_z, &unused, &a->x, &a->z);
  fe_sqr(&xx_yy, &x_y);
  fe_sqr(&zz7, &a->z);
  fe_scale(&zz7, &zz7, CURVE_B);
  fe_sub(&rest, &xx_yy, &zz7); // y^2 - 7 z^2 on the right, [-1, 1]
  fe_join(&xx_rest, &xx_yy, &rest);
  fe_mul(&sides, &xx_rest, &x_z);
  fe_transpose(&left, &right, &sides, &sides);
  return fe_equal(&left, &right) & (fe_is_zero(&a->y) ^ 1);
}

// 4M.
NOINLINE flag point_equal(const point *a, const point *b) {
  fe ax, bx, ay, by;
  fe_mul(&ax, &a->x, &b->z);
  fe_mul(&bx, &b->x, &a->z);
  fe_mul(&ay, &a->y, &b->z);
  fe_mul(&by, &b->y, &a->z);
  return fe_equal(&ax, &bx) & fe_equal(&ay, &by);
}

// r = a + b. Renes, Costello and Batina, "Complete addition formulas for prime order elliptic curves"
// (ePrint 2015/1060), the case a = 0. 15M, of which six pairs run side by side.
//   xx = 3 a.x b.x,  yy = a.y b.y,  zz = 21 a.z b.z,  plus = yy + zz,  minus = yy - zz,
//   xy = a.x b.y + b.x a.y,  yz = a.y b.z + b.y a.z,  xz = 21 (a.x b.z + b.x a.z);
//   x = xy minus - yz xz,  y = plus minus + xx xz,  z = plus yz + xx xy
NOINLINE void point_add(point *r, const point *a, const point *b) {
  fe xx, yy, zz, xy, yz, xz, plus, minus;
  fe_mul(&xx, &a->x, &b->x);
  fe_mul(&yy, &a->y, &b->y);
  fe_mul(&zz, &a->z, &b->z);
  fe_mul_add_mul(&xy, &a->x, &b->y, &b->x, &a->y);
  fe_mul_add_mul(&yz, &a->y, &b->z, &b->y, &a->z);
  fe_mul_add_mul(&xz, &a->x, &b->z, &b->x, &a->z);
  fe_scale(&xx, &xx, 3);
  fe_scale(&zz, &zz, 3 * CURVE_B);
  fe_scale(&xz, &xz, 3 * CURVE_B);
  fe_add(&plus, &yy, &zz);  // [0, 2]
  fe_sub(&minus, &yy, &zz); // [-1, 1]
  fe_mul_add_mul(&r->y, &plus, &minus, &xx, &xz);
  fe_mul_add_mul(&r->z, &plus, &yz, &xx, &xy);
  fe_negate_if(&yz, 1); // [-1, 0]
  fe_mul_add_mul(&r->x, &xy, &minus, &yz, &xz);
}

// x *= beta, which multiplies the point by lambda, in any coordinates. 1M.
NOINLINE void apply_endomorphism(fe *x) {
  fe beta;
  fe_from_u256(&beta, &CURVE_BETA);
  fe_mul(x, x, &beta);
}

NOINLINE void point_store_scaled(stored_point *r, const point *a, const fe *factor) {
  fe t;
  fe_mul(&t, &a->x, factor);
  fe_to_u256(&r->x, &t);
  fe_mul(&t, &a->y, factor);
  fe_to_u256(&r->y, &t);
}

// Infinity gives (0, 0). One inversion + 2M.
NOINLINE void point_to_stored(stored_point *r, const point *a) {
  fe inverse;
  fe_invert(&inverse, &a->z);
  point_store_scaled(r, a, &inverse);
}

// The same for `count` points, in one inversion + 5M each: invert the product of all z, then peel the factors
// off one by one (Montgomery's trick). r holds the running products meanwhile. It spoils the points.
NOINLINE void points_to_stored(stored_point *r, point *a, size_t count) {
  fe product, inverse, zero, one;
  fe_from_u256(&zero, &U256_ZERO);
  fe_from_u256(&one, &U256_ONE);
  fe_from_u256(&product, &U256_ONE);
  for (size_t i = 0; i < count; i++) {
    // A z of zero would zero every result, so infinity becomes (0, 0, 1).
    flag infinity = point_is_infinity(&a[i]);
    fe_move_if(&a[i].y, &zero, infinity);
    fe_move_if(&a[i].z, &one, infinity);
    fe_to_u256(&r[i].x, &product);
    fe_mul(&product, &product, &a[i].z);
  }
  fe_invert(&inverse, &product);
  for (size_t i = count; i-- > 0;) {
    fe_from_u256(&product, &r[i].x);
    fe_mul(&product, &product, &inverse);
    fe_mul(&inverse, &inverse, &a[i].z);
    point_store_scaled(&r[i], &a[i], &product);
  }
}
