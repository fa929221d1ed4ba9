// Secret points in Jacobian coordinates, for the inner loops of multiplication. The formulas are cheaper than
// point.h's but have exceptions, which multiply.h shows that it never meets.
//
// Neither formula uses the curve's 7. So points that share one Z can be treated as affine points of another
// curve, y^2 = x^3 + 7 Z^6, if the result's z is multiplied by Z afterwards.
#pragma once

#include "point.h"

// The point (x / z^2, y / z^3). All three are reduced.
typedef struct {
  fe x, y, z;
} jacobian;

// x is reduced; y has weight 1.
typedef struct {
  fe x, y;
} affine;

NOINLINE void jacobian_from_affine(jacobian *r, const affine *a) {
  fe_scale(&r->x, &a->x, 1);
  fe_scale(&r->y, &a->y, 1);
  fe_from_u256(&r->z, &U256_ONE);
}

// (x z, y, z^3). 2M + 1S.
NOINLINE void point_from_jacobian(point *r, const fe *x, const fe *y, const fe *z) {
  fe zz;
  fe_sqr(&zz, z);
  fe_mul(&r->x, x, z);
  fe_scale(&r->y, y, 1);
  fe_mul(&r->z, z, &zz);
}

// r = 2r, for any r but infinity. The tangent rule in Jacobian form (Cohen, Miyaji and Ono, ASIACRYPT 1998).
// 3M + 4S, in 6 reductions.
//   m = 3 x^2,  s = 2 y^2,  t = 2 x s;    x' = m^2 - 2t,  y' = m (t - x') - 2 s^2,  z' = 2 y z
NOINLINE void jacobian_double(jacobian *r) {
  fe m, s, t, u;
  fe_wide w;
  fe_wide_clear(&w);
  fe_wide_add_sqr(&w, &r->x, 3);
  fe_reduce(&m, &w);
  fe_wide_clear(&w);
  fe_wide_add_sqr(&w, &r->y, 2);
  fe_reduce(&s, &w);
  fe_times(&u, &r->y, 2); // [0, 2]
  fe_mul(&r->z, &r->z, &u);
  fe_times(&u, &r->x, 2); // [0, 2]
  fe_mul(&t, &u, &s);
  fe_wide_clear(&w);
  fe_wide_add_sqr(&w, &m, 1);
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) w.column[i] -= 2 * t.limb[i];
  fe_reduce(&r->x, &w);
  fe_sub(&t, &t, &r->x); // [-1, 1]
  fe_wide_clear(&w);
  fe_wide_add_mul(&w, &m, &t);
  fe_wide_add_sqr(&w, &s, -2);
  fe_reduce(&r->y, &w);
}

// r += a, where r is not infinity, a or -a. The chord rule, from the same paper. 8M + 3S, in 10 reductions.
//   h = a.x z^2 - x,  s = a.y z^3 - y;    x' = s^2 - h^3 - 2 x h^2,  y' = s (x h^2 - x') - y h^3,  z' = z h
NOINLINE void jacobian_add_affine(jacobian *r, const affine *a) {
  fe zz, h, s, hh, hhh, v, t;
  fe_sqr(&zz, &r->z);
  fe_mul(&s, &a->y, &r->z);
  fe_mul(&h, &a->x, &zz);
  fe_mul(&s, &s, &zz);
  fe_sub(&h, &h, &r->x); // [-1, 1]
  CHECK(!fe_is_zero(&h));
  fe_sqr(&hh, &h);
  fe_mul(&r->z, &r->z, &h);
  fe_sub(&s, &s, &r->y); // [-1, 1]
  fe_mul(&hhh, &h, &hh);
  fe_mul(&v, &r->x, &hh);
  fe_sqr(&t, &s);
  fe_sub(&t, &t, &hhh);
  fe_sub(&t, &t, &v);
  fe_sub(&t, &t, &v); // [-3, 1]
  fe_scale(&r->x, &t, 1);
  fe_sub(&v, &v, &r->x);    // [-1, 1]
  fe_times(&hhh, &hhh, -1); // [-1, 0]
  fe_mul_add_mul(&r->y, &s, &v, &r->y, &hhh);
}
