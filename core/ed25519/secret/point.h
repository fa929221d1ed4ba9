// Secret points, with their four coordinates in the four lanes of one element. The formulas are the parallel
// ones of "Twisted Edwards curves revisited" (see curve.h), and are complete. M and S count products of four.
//
// A variable's name lists its lanes, and the margin gives them again with the magnitude, unless that is 1.
#pragma once

#include "field.h"

// (x, y, z, t), of magnitude 1.
typedef struct {
  fe xyzt;
} point;

// A point that is ready to be added: ((y - x) / 2, (y + x) / 2, d t, z), of magnitude 2.
typedef struct {
  fe lanes;
} addend;

INLINE void point_from_coordinates(point *r, const coordinates *a) {
  fe_from_four_u256(&r->xyzt, &a->x, &a->y, &a->z, &a->t);
}

NOINLINE void point_to_coordinates(coordinates *r, const point *a) {
  fe x, y, z, t;
  fe_unzip(&x, &y, &z, &t, &a->xyzt);
  fe_to_u256(&r->x, &x);
  fe_to_u256(&r->y, &y);
  fe_to_u256(&r->z, &z);
  fe_to_u256(&r->t, &t);
}

INLINE void point_set_identity(point *r) {
  fe_set(&r->xyzt, (narrow_lanes){0, 1, 1, 0});
}

// r = the identity if `clear` is set; otherwise r stays.
NOINLINE void point_clear_if(point *r, flag clear) {
  fe_set_if(&r->xyzt, (narrow_lanes){0, 1, 1, 0}, clear);
}

NOINLINE void point_negate(point *r, const point *a) {
  fe_times(&r->xyzt, &a->xyzt, (narrow_lanes){-1, 1, 1, -1});
}

// r = (y - x, y + x, t, z), of magnitude 2.
NOINLINE void point_mix(fe *r, const point *a) {
  fe_mix(r, &a->xyzt, (narrow_lanes){-1, 1, 0, 0});
}

// r = (1/2, 1/2, d, 1), which turns a mixed point into an addend.
NOINLINE void addend_factors(fe *r) {
  static const u256 HALF =
      U256(0x3fffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xfffffffffffffff7);
  fe_from_four_u256(r, &HALF, &HALF, &CURVE_D, &U256_ONE);
}

// `factors` comes from addend_factors. r is reduced. 1M.
NOINLINE void addend_from_point(addend *r, const point *a, const fe *factors) {
  fe mixed;
  point_mix(&mixed, a);
  fe_mul(&r->lanes, &mixed, factors);
}

// Negating x and t exchanges the first two lanes, and negates the third.
INLINE void addend_negate_if(addend *r, flag negate) {
  fe negated;
  fe_shuffle(&negated, &r->lanes, 1, 0, 2, 3);
  fe_times(&negated, &negated, (narrow_lanes){1, 1, -1, 1});
  fe_move_if_inline(&r->lanes, &negated, negate);
}

// r = the point (e / g, h / f), which is (e f, g h, f g, e h). Each formula ends so. 1M.
INLINE void point_from_fractions(point *r, const fe *e_h_f_g) {
  fe e_g_g_e, f_h_f_h;
  fe_shuffle(&e_g_g_e, e_h_f_g, 0, 3, 3, 0);
  fe_shuffle(&f_h_f_h, e_h_f_g, 2, 1, 2, 1);
  fe_mul(&r->xyzt, &e_g_g_e, &f_h_f_h);
}

// r = p + q. 2M.
//
// The addition law is (e / g, h / f), with
//   e = x1 y2 + y1 x2,   h = y1 y2 + x1 x2,   f = z1 z2 - d t1 t2,   g = z1 z2 + d t1 t2.
// With a = (y1 - x1)(y2 - x2) / 2 and b = (y1 + x1)(y2 + x2) / 2, the first two are b - a and b + a.
NOINLINE void point_add_addend(point *r, const point *p, const addend *q) {
  fe mixed, a_b_dtt_zz, e_h_f_g;
  point_mix(&mixed, p);                                        // (y1 - x1, y1 + x1, t1, z1), 2
  fe_mul(&a_b_dtt_zz, &mixed, &q->lanes);                      // (a, b, d t1 t2, z1 z2)
  fe_mix(&e_h_f_g, &a_b_dtt_zz, (narrow_lanes){-1, 1, -1, 1}); // (e, h, f, g), 2
  point_from_fractions(r, &e_h_f_g);
}

// r = p + q. 3M.
NOINLINE void point_add(point *r, const point *p, const point *q) {
  fe factors;
  addend ready;
  addend_factors(&factors);
  addend_from_point(&ready, q, &factors);
  point_add_addend(r, p, &ready);
}

// r = 2p. 1M + 1S.
//
// The curve's equation takes d and t out of the addition law. With the signs of all four turned,
//   h = x^2 + y^2,   e = h - (x + y)^2,   g = x^2 - y^2,   f = g + 2 z^2.
NOINLINE void point_double(point *r, const point *p) {
  fe x_y_z_x, y, x_y_z_s, xx_yy_zz2_ss;
  fe_shuffle(&x_y_z_x, &p->xyzt, 0, 1, 2, 0);
  fe_shuffle(&y, &p->xyzt, 1, 1, 1, 1);
  fe_add_times(&x_y_z_s, &x_y_z_x, &y, (narrow_lanes){0, 0, 0, 1}); // (x, y, z, x + y), 2
  fe_sqr_twice_third(&xx_yy_zz2_ss, &x_y_z_s);                      // (x^2, y^2, 2 z^2, (x + y)^2)

  fe xx, yy, ss_ss_zz2_zz2, h_h_g_g, e_h_f_g;
  fe_shuffle(&xx, &xx_yy_zz2_ss, 0, 0, 0, 0);
  fe_shuffle(&yy, &xx_yy_zz2_ss, 1, 1, 1, 1);
  fe_shuffle(&ss_ss_zz2_zz2, &xx_yy_zz2_ss, 3, 3, 2, 2);
  fe_add_times(&h_h_g_g, &xx, &yy, (narrow_lanes){1, 1, -1, -1});                // (h, h, g, g), 2
  fe_add_times(&e_h_f_g, &h_h_g_g, &ss_ss_zz2_zz2, (narrow_lanes){-1, 0, 1, 0}); // (e, h, f, g), 3
  point_from_fractions(r, &e_h_f_g);
}

// Whether y^2 - x^2 = z^2 + d t^2, x y = z t, and z is not 0.
NOINLINE flag point_is_on_curve(const point *p) {
  fe x, y, z, t, xy, zt;
  fe_unzip(&x, &y, &z, &t, &p->xyzt);
  fe_mul(&xy, &x, &y);
  fe_mul(&zt, &z, &t);

  fe squares, xx, yy, zz, tt, left, right;
  fe_mul(&squares, &p->xyzt, &p->xyzt);
  fe_unzip(&xx, &yy, &zz, &tt, &squares);
  fe_sub(&left, &yy, &xx); // 2
  fe_mul_u256(&right, &tt, &CURVE_D);
  fe_add(&right, &right, &zz); // 2
  return fe_equal(&left, &right) & fe_equal(&xy, &zt) & (fe_is_zero(&z) ^ 1);
}

// Whether x1 z2 = x2 z1 and y1 z2 = y2 z1.
NOINLINE flag point_equal(const point *p, const point *q) {
  fe x1, y1, z1, x2, y2, z2, unused, left, right;
  fe_unzip(&x1, &y1, &z1, &unused, &p->xyzt);
  fe_unzip(&x2, &y2, &z2, &unused, &q->xyzt);
  fe_zip(&left, &x1, &x2, &y1, &y2);
  fe_zip(&right, &z2, &z1, &z2, &z1);
  fe_mul(&left, &left, &right);
  fe_unzip(&x1, &x2, &y1, &y2, &left);
  return fe_equal(&x1, &x2) & fe_equal(&y1, &y2);
}

// r = p's z, as a single element.
NOINLINE void point_z(fe *r, const point *p) {
  fe_shuffle(r, &p->xyzt, 2, 2, 2, 2);
}

// Divides by z, so that x and y are the affine ones. Returns whether it could: z is not 0.
NOINLINE flag point_normalize(point *r) {
  fe inverse;
  point_z(&inverse, r);
  fe_invert(&inverse, &inverse);
  fe_mul(&r->xyzt, &r->xyzt, &inverse);
  return fe_is_zero(&inverse) ^ 1;
}

// The same for two points of the curve, with one inversion: 1 / z1 = z2 / (z1 z2).
NOINLINE void point_normalize_two(point *p, point *q) {
  fe p_z, q_z, inverse;
  point_z(&p_z, p);
  point_z(&q_z, q);
  fe_mul(&inverse, &p_z, &q_z);
  fe_invert(&inverse, &inverse);
  fe_mul(&p_z, &p_z, &inverse); // 1 / z2
  fe_mul(&q_z, &q_z, &inverse); // 1 / z1
  fe_mul(&p->xyzt, &p->xyzt, &q_z);
  fe_mul(&q->xyzt, &q->xyzt, &p_z);
}
