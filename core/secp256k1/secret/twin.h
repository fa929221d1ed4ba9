// Two secret points at once: one in the left sides of the coordinates, and one in the right. The two halves
// of a split scalar take one side each, so the formulas read as they would for one point. M and S count
// operations on both sides. The margin gives a result's range (limbs.h), unless it is [0, 1].
//
// The addition is cheaper than point.h's but has exceptions, which multiply.h shows that it never meets.
#pragma once

#include "point.h"

// x is reduced, and y has magnitude 1.
typedef struct {
  fe x, y;
} twin_affine;

// The points (x / z^2, y / z^3). All three coordinates are reduced.
typedef struct {
  fe x, y, z;
} twin_jacobian;

// r += a, where neither side of r is infinity, or ± that side of a. 8M + 3S.
//
// On r's z, the point a is (ax z^2, ay z^3). The chord rule in Jacobian form (Cohen, Miyaji and Ono,
// ASIACRYPT 1998), with
//   h = ax z^2 - x,   s = ay z^3 - y,   v = x h^2,   is
//   x' = s^2 - h^3 - 2v,   y' = s (v - x') - y h^3,   z' = z h.
// Where it can, a product follows one that it does not wait for, so that the processor overlaps them.
NOINLINE void twin_add(twin_jacobian *r, const twin_affine *a) {
  fe zz, h, s;
  fe_sqr(&zz, &r->z);
  fe_mul(&s, &a->y, &r->z);
  fe_mul(&h, &a->x, &zz);
  fe_mul(&s, &s, &zz);
  fe_sub(&h, &h, &r->x);        // [-1, 1]
  fe_sub(&s, &s, &r->y);        // [-1, 1]
  CHECK(!fe_has_zero_side(&h)); // h = 0 is the exception

  fe hh, ss, hhh, v, y_hhh;
  fe_sqr(&hh, &h);
  fe_sqr(&ss, &s);
  fe_mul(&hhh, &h, &hh);
  fe_mul(&v, &r->x, &hh);
  fe_mul(&y_hhh, &r->y, &hhh);

  fe twice_v, t;
  fe_twice(&twice_v, &v);         // [0, 2]
  fe_sub(&r->x, &ss, &hhh);       // [-1, 1]
  fe_sub(&r->x, &r->x, &twice_v); // [-3, 1]
  fe_carry(&r->x);
  fe_sub(&t, &v, &r->x); // [-1, 1]
  fe_mul(&t, &t, &s);
  fe_mul(&r->z, &r->z, &h);
  fe_sub(&r->y, &t, &y_hhh); // [-1, 1]
  fe_carry(&r->y);
}

// r = the sum of a's two sides, whatever points they are. Here a's x and y need only have magnitude 1.
NOINLINE void twin_total(point *r, const twin_jacobian *a) {
  point both, right;
  point_from_jacobian(&both, &a->x, &a->y, &a->z);
  fe_transpose(&r->x, &right.x, &both.x, &both.x);
  fe_transpose(&r->y, &right.y, &both.y, &both.y);
  fe_transpose(&r->z, &right.z, &both.z, &both.z);
  point_add(r, r, &right);
}
