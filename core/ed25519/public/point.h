// Public points. The formulas are those of secret/point.h, one product at a time, and are complete.
#pragma once

#include "field.h"

// Extended coordinates, with t kept as its two factors e and h. Only an addition needs t, so a point that is
// doubled next never pays for it. x, y and z have magnitude 1, and e and h have magnitude 2.
typedef struct {
  fe_var x, y, z, e, h;
} point_var;

// A point that is ready to be added. Each has magnitude 2 at most.
typedef struct {
  fe_var y_minus_x, y_plus_x, z2, dt2;
} addend_var;

// Options of an addition. ADDEND_AFFINE promises that the addend has z = 1.
typedef enum { ADDEND_NEGATED = 1, ADDEND_AFFINE = 2 } addend_option;

// r = (x, y)
NOINLINE void point_from_affine_var(point_var *r, const u256 *x, const u256 *y) {
  fe_from_u256_var(&r->x, x);
  fe_from_u256_var(&r->y, y);
  fe_from_u256_var(&r->z, &U256_ONE);
  fe_from_u256_var(&r->e, x);
  fe_from_u256_var(&r->h, y);
}

INLINE void point_set_identity_var(point_var *r) {
  point_from_affine_var(r, &U256_ZERO, &U256_ONE);
}

// r = p, or -p.
NOINLINE void point_copy_var(point_var *r, const point_var *p, bool negate) {
  fe_copy_var(&r->x, &p->x, negate);
  fe_copy_var(&r->y, &p->y, false);
  fe_copy_var(&r->z, &p->z, false);
  fe_copy_var(&r->e, &p->e, negate);
  fe_copy_var(&r->h, &p->h, false);
}

// 2M.
NOINLINE void addend_from_point_var(addend_var *r, const point_var *p) {
  fe_var t2;
  fe_sub_var(&r->y_minus_x, &p->y, &p->x);
  fe_add_var(&r->y_plus_x, &p->y, &p->x);
  fe_add_var(&r->z2, &p->z, &p->z);
  fe_mul_var(&t2, &p->e, &p->h);
  fe_add_var(&t2, &t2, &t2);
  fe_mul_u256_var(&r->dt2, &t2, &CURVE_D);
}

// Finishes r as the point (e / g, h / f), where r already has e and h. 3M.
INLINE void point_from_fractions_var(point_var *r, const fe_var *f, const fe_var *g) {
  fe_mul_var(&r->x, &r->e, f);
  fe_mul_var(&r->y, &r->h, g);
  fe_mul_var(&r->z, f, g);
}

// r += q. 8M, or 7M if q is affine. e, f, g and h come out twice as large as in the addition law.
// Negating q exchanges y - x with y + x, and f with g.
NOINLINE void point_add_var(point_var *r, const addend_var *q, uint32_t options) {
  bool negated = options & ADDEND_NEGATED;
  fe_var a, b, c, d;
  fe_mul_var(&c, &r->e, &r->h);
  fe_sub_var(&a, &r->y, &r->x); // 2
  fe_add_var(&b, &r->y, &r->x); // 2
  fe_mul_var(&a, &a, negated ? &q->y_plus_x : &q->y_minus_x);
  fe_mul_var(&b, &b, negated ? &q->y_minus_x : &q->y_plus_x);
  fe_mul_var(&c, &c, &q->dt2);
  if (options & ADDEND_AFFINE) {
    fe_add_var(&d, &r->z, &r->z); // 2
  } else {
    fe_mul_var(&d, &r->z, &q->z2);
  }

  fe_var difference, sum;
  fe_sub_var(&r->e, &b, &a);
  fe_add_var(&r->h, &b, &a);       // 2
  fe_sub_var(&difference, &d, &c); // 2
  fe_add_var(&sum, &d, &c);        // 3
  point_from_fractions_var(r, negated ? &sum : &difference, negated ? &difference : &sum);
}

// r += q. 10M.
NOINLINE void point_add_point_var(point_var *r, const point_var *q) {
  addend_var ready;
  addend_from_point_var(&ready, q);
  point_add_var(r, &ready, 0);
}

// r = 2r. 3M + 4S.
NOINLINE void point_double_var(point_var *r) {
  fe_var xx, yy, zz, ss, f, g;
  fe_add_var(&ss, &r->x, &r->y); // 2
  fe_sqr_var(&xx, &r->x);
  fe_sqr_var(&yy, &r->y);
  fe_sqr_var(&ss, &ss);
  fe_sqr_var(&zz, &r->z);
  fe_add_var(&r->h, &xx, &yy);      // 2
  fe_sub_var(&r->e, &r->h, &ss);    // 2
  fe_sub_var(&g, &xx, &yy);         // 1
  fe_add_times_var(&f, &g, 2, &zz); // 3
  point_from_fractions_var(r, &f, &g);
}

// Whether 8p is the identity. That is so if 4p is one of the two points with x = 0, of order 1 and 2.
NOINLINE bool point_has_small_order_var(const point_var *p) {
  point_var multiple;
  point_copy_var(&multiple, p, false);
  point_double_var(&multiple);
  point_double_var(&multiple);
  return fe_is_zero_var(&multiple.x);
}
