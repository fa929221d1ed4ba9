// Points of the twisted Edwards curve -u x² + y² = 1 + d x² y² over Fp², where d = 109u.
//
// The formulas are those of Hisil, Wong, Carter and Dawson, "Twisted Edwards curves revisited" (ePrint
// 2008/522). M and S are a product and a square in Fp². Each type states its magnitudes.
//
// Doubling is always right. Addition is wrong only if the sum or the difference of its operands is one of the
// two points of order 2 that lie at infinity. That cannot happen among multiples of G. There are 4q points,
// so four times any point is a multiple of G.
#pragma once

#include "../common/fault.h"
#include "extension.h"

// Of magnitude 1.
typedef struct {
  fp2 x, y;
} affine;

// x = e / g and y = h / f. Doubling and addition both end in this form. It leaves their last products to the
// next step, which knows whether it needs T. Magnitudes: e 2, f 5, g 3, h 4.
typedef struct {
  fp2 e, f, g, h;
} point;

// Extended coordinates: x = X / Z, y = Y / Z and T = X Y / Z. Of magnitude 1.
typedef struct {
  fp2 x, y, t, z;
} extended;

// The second operand of an addition: extended coordinates, with d T in place of T. Of magnitude 1.
typedef struct {
  fp2 x, y, dt, z;
} addend;

// Whether an addend's Z is 1. If so, its z is not read.
typedef enum { Z_IS_ONE, Z_IS_ANY } addend_kind;

// r = d * a, reduced.
INLINE void fp2_times_d(fp2 *r, const fp2 *a) {
  fp2_times_u(r, a);
  fp2_scale(r, r, 109);
}

// Whether a is on the curve and has x != 0, which rules out the identity and (0, -1).
NOINLINE flag affine_is_valid(const affine *a) {
  fp2 xx, yy, error;
  fp2_sqr(&xx, &a->x);
  fp2_sqr(&yy, &a->y);
  fp2_mul(&error, &xx, &yy);
  fp2_times_d(&error, &error);
  fp2_times_u(&xx, &xx);
  fp2_add(&error, &error, &xx);
  fp2_add(&error, &error, &FP2_ONE);
  fp2_sub(&error, &error, &yy);
  return fp2_is_zero(&error) & (fp2_is_zero(&a->x) ^ 1);
}

// Whether a has affine coordinates. Every multiple of G has.
INLINE flag point_is_finite(const point *a) {
  return (fp2_is_zero(&a->f) | fp2_is_zero(&a->g)) ^ 1;
}

// Records a fault (fault.h) unless `product` is a finite point of the curve. 2M + 4S.
// With x = e / g and y = h / f, the curve's equation times f² g² is
//   -u e² f² + h² g² = f² g² + 109u e² h²,  or  g² (h² - f²) = u e² (f² + 109 h²).
// Zeros meet it too, but are not finite.
NOINLINE void check_product(const point *product) {
  fp2 ee, ff, gg, hh, left, right, error;
  fp2_sqr(&ee, &product->e);
  fp2_sqr(&ff, &product->f);
  fp2_sqr(&gg, &product->g);
  fp2_sqr(&hh, &product->h);
  fp2_sub(&left, &hh, &ff);
  fp2_mul(&left, &left, &gg);
  fp2_scale(&right, &hh, 109);
  fp2_add(&right, &right, &ff); // magnitude 2
  fp2_times_u(&ee, &ee);        // magnitude 3
  fp2_mul(&right, &right, &ee);
  fp2_sub(&error, &left, &right);
  fault_unless(fp2_is_zero(&error) & point_is_finite(product));
}

NOINLINE void point_from_affine(point *r, const affine *a) {
  *r = (point){.e = a->x, .g = FP2_ONE, .h = a->y, .f = FP2_ONE};
}

NOINLINE void point_set_identity(point *r) {
  *r = (point){.e = FP2_ZERO, .g = FP2_ONE, .h = FP2_ONE, .f = FP2_ONE};
}

// 4M.
NOINLINE void point_to_extended(extended *r, const point *a) {
  fp2_mul(&r->x, &a->e, &a->f);
  fp2_mul(&r->y, &a->g, &a->h);
  fp2_mul(&r->t, &a->e, &a->h);
  fp2_mul(&r->z, &a->f, &a->g);
}

NOINLINE void point_to_affine(affine *r, const point *a) {
  extended p;
  point_to_extended(&p, a);
  fp2_invert(&p.z, &p.z);
  fp2_mul(&r->x, &p.x, &p.z);
  fp2_mul(&r->y, &p.y, &p.z);
}

NOINLINE void point_to_addend(addend *r, const point *a) {
  extended p;
  point_to_extended(&p, a);
  r->x = p.x;
  r->y = p.y;
  fp2_times_d(&r->dt, &p.t);
  r->z = p.z;
}

INLINE void addend_negate_if(addend *r, flag negate) {
  fp2_negate_if(&r->x, negate);
  fp2_negate_if(&r->dt, negate);
}

// r = 2r. 3M + 4S.
NOINLINE void point_double(point *r) {
  fp2 x, y, z, sum;
  fp2_mul(&x, &r->e, &r->f);
  fp2_mul(&y, &r->g, &r->h);
  fp2_mul(&z, &r->f, &r->g);
  fp2_add(&sum, &x, &y); // magnitude 2
  fp2_sqr(&sum, &sum);
  fp2_sqr(&x, &x);
  fp2_sqr(&y, &y);
  fp2_sqr(&z, &z);
  fp2_sub(&sum, &sum, &x);
  fp2_sub(&r->e, &sum, &y); // e = 2XY
  fp2_times_u(&x, &x);
  fp2_sub(&r->g, &y, &x); // g = Y² - uX²
  fp2_add(&r->h, &y, &x); // h = Y² + uX²
  fp2_add(&z, &z, &z);
  fp2_sub(&r->f, &z, &r->g); // f = 2Z² - g
}

// r = r + b. 9M, or 8M if b's Z is 1.
NOINLINE void point_add(point *r, const addend *b, addend_kind kind) {
  extended a;
  fp2 sum, b_sum, uxx;
  point_to_extended(&a, r);
  fp2_add(&sum, &a.x, &a.y);
  fp2_add(&b_sum, &b->x, &b->y);
  fp2_mul(&sum, &sum, &b_sum);
  fp2_mul(&a.x, &a.x, &b->x);
  fp2_mul(&a.y, &a.y, &b->y);
  fp2_mul(&a.t, &a.t, &b->dt);
  if (kind == Z_IS_ANY) fp2_mul(&a.z, &a.z, &b->z);
  fp2_sub(&sum, &sum, &a.x);
  fp2_sub(&r->e, &sum, &a.y); // e = X1 Y2 + Y1 X2
  fp2_times_u(&uxx, &a.x);
  fp2_add(&r->h, &a.y, &uxx); // h = Y1 Y2 + u X1 X2
  fp2_add(&r->g, &a.z, &a.t); // g = Z1 Z2 + d T1 T2
  fp2_sub(&r->f, &a.z, &a.t); // f = Z1 Z2 - d T1 T2
}

// r = 4a, which is a multiple of G whatever the order of a.
NOINLINE void point_clear_cofactor(point *r, const affine *a) {
  point_from_affine(r, a);
  point_double(r);
  point_double(r);
}

// r = psi(a) = (w conj(x), conj(y)), where w² = conj(u) / u. For a multiple of G, that is lambda * a.
NOINLINE void point_endomorphism(point *r, const point *a) {
  // The factor w of the endomorphism.
  static const stored_fp2 W = {{.high = 0x59f30c694ed33218, .low = 0x695ab4d883de0b89},
                               {.high = 0x33e618d29da66430, .low = 0xd2b569b107bc1713}};
  fp2 w;
  fp2_from_stored(&w, &W);
  fp2_conjugate(&r->e, &a->e);
  fp2_conjugate(&r->f, &a->f);
  fp2_conjugate(&r->g, &a->g);
  fp2_conjugate(&r->h, &a->h);
  fp2_mul(&r->e, &r->e, &w);
}
