// a * G + b * P in affine form, for a P of which only x and the parity of y are known. That needs a square
// root for P's y, called Y, and an inversion for the sum's z. One exponentiation gives both.
//
// claim_from_x.h computes the two products without Y, and puts them on one z, which is z_over_y * Y. Adding
// them multiplies that by h = x2 - x1, which has no Y in it. So the sum's z will be d Y, where d = z_over_y *
// h is known, and so is its square d^2 Y^2. The inverse root of that square is ±1 / (d Y). Times d Y^2, it is
// ±Y, with the same sign, and the parity of Y says which.
#pragma once

#include "claim_from_x.h"

// Gives Y and 1 / (d Y), if Y^2 has a root. Returns whether it has. d is not zero.
INLINE bool root_and_inverse_var(fe_var *y, fe_var *inverse, const fe_var *y_squared, bool odd,
                                 const fe_var *d) {
  fe_var d_y_squared, t;
  fe_mul_var(&d_y_squared, d, y_squared);
  fe_mul_var(&t, &d_y_squared, d);
  inverse_root_candidates_var(inverse, &t, 1);
  fe_mul_var(y, inverse, &d_y_squared);
  if (fe_is_odd_var(y) != odd) {
    fe_negate_var(y, y);
    fe_negate_var(inverse, inverse);
  }
  fe_sqr_var(&t, y);
  return fe_equal_var(&t, y_squared);
}

// The same sum by a root and then an inversion, for parts that the chord rule cannot add.
INLINE bool sum_from_x_slowly_var(affine_var *r, const claim_parts *parts, partial_point *p) {
  if (!decompress_var(p)) return false;
  fraction_var y;
  fe_load_var(&y.top, &p->point.y);
  fe_set_var(&y.bottom, 1);
  jacobian_var sum;
  claim_parts_sum_var(&sum, parts, &y);
  if (sum.infinity) return false;
  jacobian_to_affine_var(r, &sum);
  return true;
}

// r = c's a * G + b * P. Returns whether P is a point and the sum is not infinity. Only P's parity is known
// of its y, and this may decompress it.
INLINE bool sum_from_x_var(affine_var *r, const claim *c, partial_point *p, const table *g) {
  claim_parts parts;
  claim_parts_from_x_var(&parts, c, &p->point.x, g);
  if (parts.by_g.infinity || parts.by_key.infinity) return sum_from_x_slowly_var(r, &parts, p);

  aligned_parts aligned;
  fe_var h, d;
  claim_parts_align_var(&aligned, &parts);
  fe_sub_var(&h, &aligned.x2, &aligned.x1); // 2
  fe_mul_var(&d, &aligned.z_over_y, &h);
  if (fe_is_zero_slowly_var(&d)) return sum_from_x_slowly_var(r, &parts, p);

  fe_var y, z_inverse;
  if (!root_and_inverse_var(&y, &z_inverse, &parts.y_squared, p->known == KNOWN_ODD_Y, &d)) return false;
  affine_var by_g, by_p;
  coz_entry sum;
  fe_mul_var(&y, &y, &aligned.u); // y1
  affine_set_var(&by_g, &aligned.x1, &y, false);
  affine_set_var(&by_p, &aligned.x2, &aligned.y2, false);
  coz_add_var(&sum, &by_g, &by_p);
  affine_set_var(r, &sum.point.x, &sum.point.y, false);
  rescale_var(&r->x, &r->y, &z_inverse);
  return true;
}
