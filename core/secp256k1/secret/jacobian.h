// Secret points in Jacobian coordinates, for the inner loops of multiplication. The formulas are cheaper than
// point.h's but have exceptions, which multiply.h shows that it never meets.
//
// Neither formula uses the curve's 7. So points that share one Z can be treated as affine points of another
// curve, y^2 = x^3 + 7 Z^6, if the result's z is multiplied by Z afterwards.
//
// The formulas pair up their products, one on each side of an `fe`. M and S count such pairs, and a name like
// h_s is h on the left and s on the right.
#pragma once

#include "point.h"

// The point (x / z^2, y / z^3). x and y have magnitude 1. z is reduced, and only its right side counts.
typedef struct {
  fe x_y, z;
} jacobian;

// x is reduced; y has magnitude 1.
typedef struct {
  fe x_y;
} affine;

NOINLINE void jacobian_from_affine(jacobian *r, const affine *a) {
  fe_scale(&r->x_y, &a->x_y, 1);
  fe_from_u256(&r->z, &U256_ONE);
}

// r = (x z, y, z^3), the same point in homogeneous coordinates. Each argument has equal sides. 2M + 1S.
NOINLINE void point_from_jacobian(point *r, const fe *x, const fe *y, const fe *z) {
  fe zz;
  fe_sqr(&zz, z);
  fe_mul(&r->x, x, z);
  fe_scale(&r->y, y, 1);
  fe_mul(&r->z, z, &zz);
}

// The same, from x and y side by side.
NOINLINE void point_from_pair(point *r, const jacobian *a) {
  fe_spread(&r->x, &a->x_y, LEFT);
  fe_spread(&r->y, &a->x_y, RIGHT);
  fe_spread(&r->z, &a->z, RIGHT);
  point_from_jacobian(r, &r->x, &r->y, &r->z);
}

// r = 2r, for any r but infinity. The tangent rule in Jacobian form (Cohen, Miyaji and Ono, ASIACRYPT 1998),
// multiplied out so that y' does not wait for x'. 2M + 2S.
//   m = 3 x^2,  s = 2 y^2,  d = m x - s;    x' = 2d x - (s - d) x,  y' = s^2 - 3 d^2,  z' = 2 y z
NOINLINE void jacobian_double(jacobian *r) {
  fe t, u, m_s, s, d, x_terms, y_terms;
  fe_twice(&t, &r->x_y);
  fe_add(&u, &t, &r->x_y);
  fe_join(&t, &u, &t); // (3x, 2y), [-3, 3]
  fe_mul_multiple(&m_s, &r->x_y, &t);
  fe_twice(&t, &r->z);
  fe_join(&t, &m_s, &t);      // (m, 2z), [0, 2]
  fe_mul(&r->z, &r->x_y, &t); // m x on the left

  fe_spread(&s, &m_s, RIGHT);
  fe_spread(&d, &r->z, LEFT);
  fe_sub(&d, &d, &s); // [-1, 1]
  fe twice_d, d_s, v, x;
  fe_twice(&twice_d, &d); // [-2, 2]
  fe_add(&t, &twice_d, &d);
  fe_join(&t, &t, &s); // (3d, s), [-3, 3]
  fe_join(&d_s, &d, &s);
  fe_sub(&v, &s, &d);
  fe_join(&v, &twice_d, &v); // (2d, s - d), [-2, 2]
  fe_spread(&x, &r->x_y, LEFT);
  fe_mul(&x_terms, &x, &v);
  fe_mul_multiple(&y_terms, &d_s, &t);

  fe_join(&t, &x_terms, &y_terms);
  fe_join(&u, &y_terms, &x_terms);
  fe_swap(&u, &u);
  fe_sub(&r->x_y, &t, &u); // [-1, 1]
}

// r += a, where r is not infinity, a or -a. r is reduced, before and after. The chord rule, from the same
// paper, multiplied out likewise. 5M + 1S.
//   h = a.x z^2 - x,  s = a.y z^3 - y,  v = x h^2,  w = s^2 - h^3;
//   x' = w - 2v,  y' = 3v s - w s - y h^3,  z' = z h
NOINLINE void jacobian_add_affine(jacobian *r, const affine *a) {
  fe t, u, z, zz_ayz, h_s, hh_ss, v_hhh;
  fe_spread(&z, &r->z, RIGHT);
  fe_join(&t, &z, &a->x_y);
  fe_mul(&zz_ayz, &t, &z);
  fe_join(&t, &a->x_y, &zz_ayz);
  fe_spread(&u, &zz_ayz, LEFT);
  fe_mul(&h_s, &t, &u);
  fe_sub(&h_s, &h_s, &r->x_y); // [-1, 1]
  CHECK(!fe_is_zero(&h_s));
  fe_sqr(&hh_ss, &h_s);

  fe s_h, z_hhh, w, v, x, y, zh_yhhh, terms;
  fe_swap(&s_h, &h_s);
  fe_join(&t, &r->x_y, &s_h);
  fe_spread(&u, &hh_ss, LEFT);
  fe_mul(&v_hhh, &t, &u);
  fe_join(&z_hhh, &z, &v_hhh);
  fe_join(&t, &h_s, &r->x_y);
  fe_mul(&zh_yhhh, &z_hhh, &t);

  fe_sub(&w, &hh_ss, &v_hhh);
  fe_spread(&w, &w, RIGHT); // [-1, 1]
  fe_twice(&v, &v_hhh);     // 2v on the left
  fe_sub(&x, &w, &v);       // [-3, 1]
  fe_add(&v, &v, &v_hhh);
  fe_join(&t, &v, &w); // (3v, w), [0, 3] and [-1, 1]
  fe_spread(&u, &h_s, RIGHT);
  fe_mul(&terms, &t, &u);
  fe_swap(&y, &terms);
  fe_sub(&y, &y, &terms);
  fe_sub(&y, &y, &zh_yhhh); // on the right, [-2, 1]
  fe_join(&r->x_y, &x, &y);
  fe_carry(&r->x_y);
  fe_swap(&r->z, &zh_yhhh);
}
