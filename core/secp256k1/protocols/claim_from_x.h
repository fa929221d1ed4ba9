// Checks a claim under a key of which only x and the parity of y are known, and saves the square root that y
// would cost: a tenth of a verification.
//
// With y^2 = x^3 + 7, the Jacobian point (x y^2, y^4, y) is the key, and only its z needs y itself. So b * P
// can be computed but for a factor y in its z. The claim then is a linear equation for y.
//
// That solution is only a guess. It counts once it has passed the test that a computed root must pass, and
// the claim is then checked in the ordinary way. If anything fails, the root is computed after all. So a
// verdict never rests on guess_y_var. And if x belongs to no point, x^3 + 7 has no root: no guess passes, and
// whatever was computed from that x is thrown away.
#pragma once

#include "claim.h"

typedef struct {
  fe_var top, bottom;
} fraction_var;

// a * G, and b * P with a z that lacks the factor y. If x belongs to no point, by_key means nothing.
typedef struct {
  jacobian_var by_g, by_key;
  fe_var y_squared;
} claim_parts;

// The y for which the parts sum to a point with this x. Neither part is infinity. 14M + 6S.
// On one common Z, let the parts be (x1, u y) and (x2, y2), and their sum have x3. The chord rule is
//   (y2 - u y)^2 = (x1 + x2 + x3)(x2 - x1)^2,
// and as y^2 is known, that leaves
//   y = (y2^2 + u^2 y^2 - (x1 + x2 + x3)(x2 - x1)^2) / (2 u y2).
NOINLINE void guess_y_var(fraction_var *y, const claim_parts *parts, const u256 *x) {
  affine_var first, second;
  affine_set_var(&first, &parts->by_g.x, &parts->by_g.y, false);
  affine_set_var(&second, &parts->by_key.x, &parts->by_key.y, false);
  rescale_var(&first.x, &first.y, &parts->by_key.z);
  rescale_var(&second.x, &second.y, &parts->by_g.z);
  fe_mul_var(&first.x, &first.x, &parts->y_squared);
  fe_mul_var(&first.y, &first.y, &parts->y_squared); // u

  fe_var sum_x, t;
  fe_mul_var(&t, &parts->by_g.z, &parts->by_key.z);
  fe_sqr_var(&t, &t);
  fe_mul_var(&t, &t, &parts->y_squared);
  fe_load_var(&sum_x, x);
  fe_mul_add_var(&sum_x, &sum_x, &t, &first.x);
  fe_add_var(&sum_x, &sum_x, &second.x); // 2
  fe_negate_var(&sum_x, &sum_x);
  fe_sub_var(&t, &second.x, &first.x); // 2
  fe_sqr_var(&t, &t);
  fe_sqr_var(&y->top, &first.y);
  fe_mul_add_mul_var(&t, &y->top, &parts->y_squared, &sum_x, &t);
  fe_sqr_add_var(&y->top, &second.y, &t);
  fe_add_var(&t, &first.y, &first.y); // 2
  fe_mul_var(&y->bottom, &t, &second.y);
}

// Whether y is the key's y, and the claim holds.
// One inversion serves the parities of both the key and the sum.
NOINLINE bool claim_holds_with_y_var(const claim *c, const claim_parts *parts, const fraction_var *y,
                                     bool odd) {
  fe_var left, right;
  fe_sqr_var(&left, &y->top);
  fe_sqr_var(&right, &y->bottom);
  fe_mul_var(&right, &right, &parts->y_squared);
  if (fe_is_zero_slowly_var(&y->bottom) || !fe_equal_var(&left, &right)) return false;

  // Multiplying z by top / bottom gives the same point as multiplying it by top, and rescaling x and y.
  jacobian_var sum;
  sum.infinity = true;
  jacobian_add_var(&sum, &parts->by_g);
  if (!parts->by_key.infinity) {
    jacobian_var by_key = parts->by_key;
    rescale_var(&by_key.x, &by_key.y, &y->bottom);
    fe_mul_var(&by_key.z, &by_key.z, &y->top);
    jacobian_add_var(&sum, &by_key);
  }
  if (!claim_has_x_var(c, &sum)) return false;

  fe_var inverse, key_y, z_inverse;
  fe_mul_var(&inverse, &y->bottom, &sum.z);
  fe_invert_var(&inverse, &inverse);
  fe_mul_var(&z_inverse, &inverse, &y->bottom);
  fe_mul_var(&key_y, &inverse, &sum.z);
  fe_mul_var(&key_y, &key_y, &y->top);
  return fe_is_odd_var(&key_y) == odd && claim_has_parity_var(c, &sum, &z_inverse);
}

// Whether the key is a point and the claim holds under it. It may decompress the key.
NOINLINE bool claim_holds_for_key_var(const claim *c, partial_point *key, const table *g) {
  if (key->known == KNOWN_INVALID) return false;
  if (key->known == KNOWN_POINT) return claim_holds_var(c, &(table){&key->point, 0}, g);

  claim_parts parts;
  affine_var scaled;
  fe_load_var(&scaled.x, &key->point.x);
  curve_right_side_var(&parts.y_squared, &scaled.x);
  fe_mul_var(&scaled.x, &scaled.x, &parts.y_squared);
  fe_sqr_var(&scaled.y, &parts.y_squared);
  affine_multiply_var(&parts.by_key, &c->b, &scaled);
  parts.by_g.infinity = true;
  table_multiply_add_var(&parts.by_g, &c->a, g);

  bool odd = key->known == KNOWN_ODD_Y;
  fraction_var y;
  if (!parts.by_g.infinity && !parts.by_key.infinity) {
    guess_y_var(&y, &parts, &c->x);
    if (claim_holds_with_y_var(c, &parts, &y, odd)) return true;
  }
  if (!decompress_var(key)) return false;
  fe_load_var(&y.top, &key->point.y);
  fe_set_var(&y.bottom, 1);
  return claim_holds_with_y_var(c, &parts, &y, odd);
}
