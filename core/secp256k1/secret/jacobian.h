// Secret points in Jacobian coordinates, for the inner loops of multiplication. The formulas are cheaper than
// point.h's but have exceptions, which multiply.h shows that it never meets.
//
// Neither formula uses the curve's 7. So points that share one Z can be treated as affine points of another
// curve, y^2 = x^3 + 7 Z^6, if the result's z is multiplied by Z afterwards.
//
// The formulas make their products two at a time, one on each side of an `fe`. M and S count such pairs.
// Each variable is written once, and its name says what it holds:
//
//   h_s      h on the left, and s on the right
//   hh       h^2 on both sides. Letters in a row are a product, and a digit is a factor: z2 is 2z
//   w_any    w on the left. The right side is within its bounds like any other, but nothing needs its value
//
// The margin gives the same as (left, right), and then the range (limbs.h) unless it is [0, 1].
#pragma once

#include "point.h"

// The point (x / z^2, y / z^3). x and y have magnitude 1, and z is reduced.
typedef struct {
  fe x_y, any_z;
} jacobian;

// x is reduced; y has magnitude 1.
typedef struct {
  fe x_y;
} affine;

// r is reduced.
NOINLINE void jacobian_from_affine(jacobian *r, const affine *a) {
  fe_scale(&r->x_y, &a->x_y, 1);
  fe_from_u256(&r->any_z, &U256_ONE);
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
  fe_spread(&r->z, &a->any_z, RIGHT);
  point_from_jacobian(r, &r->x, &r->y, &r->z);
}

// r = 2r, for any r but infinity. 2M + 2S.
//
// The tangent rule in Jacobian form (Cohen, Miyaji and Ono, ASIACRYPT 1998), with m = 3 x^2 and s = 2 y^2, is
//   x' = m^2 - 4 s x,   y' = m (2 s x - x') - 2 s^2,   z' = 2 y z.
// There y' waits for x'. So let d = m x - s. Then m x = d + s and m^2 = 3 x (m x) = 3 x (d + s), which gives
//   x' = (3d - s) x
//   y' = m x (2s - (3d - s)) - 2 s^2 = 3 (s + d) (s - d) - 2 s^2 = s^2 - 3 d^2.
// The factor 3d - s is too large for a lane. With e = s - d it is 2d - e, and x' = 2 d x - e x.
NOINLINE void jacobian_double(jacobian *r) {
  const fe *x_y = &r->x_y;

  fe x2_y2, x3_y3, x3_y2, m_s;
  fe_twice(&x2_y2, x_y);              // (2x, 2y), [-2, 2]
  fe_add(&x3_y3, &x2_y2, x_y);        // (3x, 3y), [-3, 3]
  fe_join(&x3_y2, &x3_y3, &x2_y2);    // (3x, 2y), [-3, 3]
  fe_mul_multiple(&m_s, x_y, &x3_y2); // (3 x^2, 2 y^2) = (m, s)

  // r's z has room for m x on its left.
  fe any_z2, m_z2, *mx_newz = &r->any_z;
  fe_twice(&any_z2, &r->any_z);  // (any, 2z), [0, 2]
  fe_join(&m_z2, &m_s, &any_z2); // (m, 2z), [0, 2]
  fe_mul(mx_newz, x_y, &m_z2);   // (m x, 2 y z) = (m x, z')

  fe s, mx, d, d2, d3, e;
  fe_spread(&s, &m_s, RIGHT);    // (s, s)
  fe_spread(&mx, mx_newz, LEFT); // (m x, m x)
  fe_sub(&d, &mx, &s);           // (d, d), [-1, 1]
  fe_twice(&d2, &d);             // (2d, 2d), [-2, 2]
  fe_add(&d3, &d2, &d);          // (3d, 3d), [-3, 3]
  fe_sub(&e, &s, &d);            // (e, e), [-1, 2]

  fe d3_s, d_s, d2_e, x, dx2_ex, dd3_ss;
  fe_join(&d3_s, &d3, &s);               // (3d, s), [-3, 3]
  fe_join(&d_s, &d, &s);                 // (d, s), [-1, 1]
  fe_join(&d2_e, &d2, &e);               // (2d, e), [-2, 2]
  fe_spread(&x, x_y, LEFT);              // (x, x), [-1, 1]
  fe_mul(&dx2_ex, &x, &d2_e);            // (2 d x, e x)
  fe_mul_multiple(&dd3_ss, &d_s, &d3_s); // (3 d^2, s^2)

  fe dx2_ss, dd3_ex, ex_dd3;
  fe_join(&dx2_ss, &dx2_ex, &dd3_ss); // (2 d x, s^2)
  fe_join(&dd3_ex, &dd3_ss, &dx2_ex); // (3 d^2, e x)
  fe_swap(&ex_dd3, &dd3_ex);          // (e x, 3 d^2)
  fe_sub(&r->x_y, &dx2_ss, &ex_dd3);  // (2 d x - e x, s^2 - 3 d^2) = (x', y'), [-1, 1]
}

// r += a, where r is not infinity, a or -a. r is reduced, before and after. 5M + 1S.
//
// On r's z, the point a is (ax z^2, ay z^3). The chord rule, from the same paper, with
//   h = ax z^2 - x,   s = ay z^3 - y,   v = x h^2,   is
//   x' = s^2 - h^3 - 2v,   y' = s (v - x') - y h^3,   z' = z h.
// Again y' need not wait for x'. With w = s^2 - h^3,
//   x' = w - 2v,   y' = s (3v - w) - y h^3 = 3 v s - w s - y h^3.
NOINLINE void jacobian_add_affine(jacobian *r, const affine *a) {
  const fe *x_y = &r->x_y, *ax_ay = &a->x_y;

  fe z, z_ay, zz_ayz, ax_ayz, zz, axzz_ayzzz, h_s, hh_ss;
  fe_spread(&z, &r->any_z, RIGHT);   // (z, z)
  fe_join(&z_ay, &z, ax_ay);         // (z, ay), [-1, 1]
  fe_mul(&zz_ayz, &z_ay, &z);        // (z^2, ay z)
  fe_join(&ax_ayz, ax_ay, &zz_ayz);  // (ax, ay z)
  fe_spread(&zz, &zz_ayz, LEFT);     // (z^2, z^2)
  fe_mul(&axzz_ayzzz, &ax_ayz, &zz); // (ax z^2, ay z^3)
  fe_sub(&h_s, &axzz_ayzzz, x_y);    // (h, s), [-1, 1]
  CHECK(!fe_is_zero(&h_s));          // h = 0 is the exception
  fe_sqr(&hh_ss, &h_s);              // (h^2, s^2)

  fe s_h, x_h, hh, v_hhh, z_hhh, h_y, zh_yhhh;
  fe_swap(&s_h, &h_s);            // (s, h), [-1, 1]
  fe_join(&x_h, x_y, &s_h);       // (x, h), [-1, 1]
  fe_spread(&hh, &hh_ss, LEFT);   // (h^2, h^2)
  fe_mul(&v_hhh, &x_h, &hh);      // (x h^2, h^3) = (v, h^3)
  fe_join(&z_hhh, &z, &v_hhh);    // (z, h^3)
  fe_join(&h_y, &h_s, x_y);       // (h, y), [-1, 1]
  fe_mul(&zh_yhhh, &z_hhh, &h_y); // (z h, y h^3) = (z', y h^3)

  fe any_w, w, v2_any, newx_any;
  fe_sub(&any_w, &hh_ss, &v_hhh); // (any, s^2 - h^3) = (any, w), [-1, 1]
  fe_spread(&w, &any_w, RIGHT);   // (w, w), [-1, 1]
  fe_twice(&v2_any, &v_hhh);      // (2v, any), [0, 2]
  fe_sub(&newx_any, &w, &v2_any); // (w - 2v, any) = (x', any), [-3, 1]

  fe v3_any, v3_w, s, vs3_ws, ws_vs3, any_difference, any_newy;
  fe_add(&v3_any, &v2_any, &v_hhh);             // (3v, any), [0, 3]
  fe_join(&v3_w, &v3_any, &w);                  // (3v, w), [0, 3] and [-1, 1]
  fe_spread(&s, &h_s, RIGHT);                   // (s, s), [-1, 1]
  fe_mul(&vs3_ws, &v3_w, &s);                   // (3 v s, w s)
  fe_swap(&ws_vs3, &vs3_ws);                    // (w s, 3 v s)
  fe_sub(&any_difference, &ws_vs3, &vs3_ws);    // (any, 3 v s - w s), [-1, 1]
  fe_sub(&any_newy, &any_difference, &zh_yhhh); // (any, 3 v s - w s - y h^3) = (any, y'), [-2, 1]

  fe_join(&r->x_y, &newx_any, &any_newy); // (x', y'), [-3, 1]
  fe_carry(&r->x_y);                      // (x', y')
  fe_swap(&r->any_z, &zh_yhhh);           // (any, z')
}
