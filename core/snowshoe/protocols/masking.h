// Hides a point behind a secret point E, and takes E off again. E may be any valid point, of order q or 2q.
#pragma once

#include "../encoding/encoding.h"

// r = r + mask. Returns whether the sum has affine coordinates.
//
// The usual addition fails if the operands differ by a point at infinity. The dual addition, from the paper
// that point.h cites, fails only if they differ by (0, ±1). So both run, and one is kept. The dual has
//   x = (T1 Z2 + Z1 T2) / (Y1 Y2 - u X1 X2)  and  y = (T1 Z2 - Z1 T2) / (X1 Y2 - Y1 X2).
NOINLINE flag point_mask(point *r, const encoded_point *mask) {
  affine m;
  extended a;
  point dual;
  fp2 left, right;
  affine_decode(&m, mask);
  point_to_extended(&a, r);
  fp2_mul(&right, &m.x, &m.y);
  fp2_mul(&right, &right, &a.z);
  fp2_add(&dual.e, &a.t, &right);
  fp2_sub(&dual.h, &a.t, &right);
  fp2_mul(&left, &a.y, &m.y);
  fp2_mul(&right, &a.x, &m.x);
  fp2_mul(&right, &right, &FP2_U);
  fp2_sub(&dual.g, &left, &right);
  fp2_mul(&left, &a.x, &m.y);
  fp2_mul(&right, &a.y, &m.x);
  fp2_sub(&dual.f, &left, &right);

  point whole;
  addend b;
  point_from_affine(&whole, &m);
  point_to_addend(&b, &whole);
  point_add(r, &b, Z_IS_ONE);

  flag failed = point_is_finite(r) ^ 1;
  fp2_move_if(&r->e, &dual.e, failed);
  fp2_move_if(&r->f, &dual.f, failed);
  fp2_move_if(&r->g, &dual.g, failed);
  fp2_move_if(&r->h, &dual.h, failed);
  return point_is_finite(r);
}

// r = 4 * masked - 4 * mask. In that order, the addition cannot fail.
NOINLINE void point_unmask_times_4(point *r, const encoded_point *masked, const encoded_point *mask) {
  addend b;
  point_decode_times_4(r, mask);
  point_to_addend(&b, r);
  addend_negate_if(&b, 1);
  point_decode_times_4(r, masked);
  point_add(r, &b, Z_IS_ANY);
}
