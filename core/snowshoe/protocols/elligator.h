// Maps 32 secret bytes to a point: Elligator 2 (Bernstein, Hamburg, Krasnova and Lange, ePrint 2013/325),
// with the choices of the original Snowshoe library, which decide the output. 1 / 0 is 0 throughout.
#pragma once

#include "../point.h"

NOINLINE void fp2_divide(fp2 *r, const fp2 *a, const fp2 *b) {
  fp2 inverse;
  fp2_invert(&inverse, b);
  fp2_mul(r, a, &inverse);
}

// An element is a square exactly if its norm is one in Fp. Zero counts.
NOINLINE flag fp2_is_square(const fp2 *a) {
  fp2 norm, unused;
  fp2_norm(&norm, a);
  return parts_sqrt(&unused, &norm);
}

// r = c + (im / 2c) i, where c² = (re ± sqrt(norm)) / 2, with a plus if that has a root.
// The result is a root of a if there is one whose real part is not zero.
NOINLINE void fp2_sqrt(fp2 *r, const fp2 *a) {
  // 1/2 modulo p, which is 2^126, in both parts.
  static const stored_fp2 HALVES = {{.high = UINT64_C(1) << 62}, {.high = UINT64_C(1) << 62}};
  // Until the end, each of these has equal parts.
  fp2 halves, t, alpha, c, other;
  fp2_from_stored(&halves, &HALVES);
  fp2_norm(&t, a);
  parts_sqrt(&alpha, &t);
  fp2_spread_real(&t, a);
  fp2_sub(&t, &t, &alpha);
  parts_mul(&t, &t, &halves);
  parts_sqrt(&c, &t);
  fp2_add(&t, &t, &alpha);
  flag has_root = parts_sqrt(&other, &t);
  fp2_move_if(&c, &other, has_root);
  fp2_add(&t, &c, &c);
  real_invert(&t, &t);
  parts_mul(&t, &t, a); // its imaginary part is im / 2c
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = __builtin_shufflevector(c.limb[i], t.limb[i], 0, 5, 2, 7);
}

// r = s (s + u) (s - d): the right side of a Weierstrass form of the curve. r is not s.
NOINLINE void elligator_cubic(fp2 *r, const fp2 *s) {
  fp2 factor;
  fp2_add(&factor, s, &FP2_U);
  fp2_mul(r, s, &factor);
  fp2_times_d(&factor, &FP2_ONE);
  fp2_sub(&factor, s, &factor);
  fp2_mul(r, r, &factor);
}

// Returns whether the result is a valid point. It is not if the key reads as zero.
NOINLINE flag elligator_map(affine *r, const stored_fp2 *key) {
  // Bit 0 of each high word is dropped. The second one picks the sign of x.
  fp2 n, u108, s, cubic, t, numerator, denominator;
  fp2_from_stored(&n, &(stored_fp2){{key->re.low, key->re.high >> 1}, {key->im.low, key->im.high >> 1}});

  // s = 108u / (1 + u n²) if its cubic is a square, and otherwise 108u minus that.
  fp2_scale(&u108, &FP2_U, 108);
  fp2_sqr(&t, &n);
  fp2_mul(&t, &t, &FP2_U);
  fp2_add(&t, &t, &FP2_ONE);
  fp2_divide(&s, &u108, &t);
  elligator_cubic(&cubic, &s);
  fp2_sub(&t, &u108, &s);
  fp2_move_if(&s, &t, fp2_is_square(&cubic) ^ 1);
  elligator_cubic(&cubic, &s);

  // y = (cubic + 110u s²) / (cubic - 110u s²)
  fp2_sqr(&t, &s);
  fp2_times_u(&t, &t);
  fp2_scale(&t, &t, 110);
  fp2_add(&numerator, &cubic, &t);
  fp2_sub(&denominator, &cubic, &t);
  fp2_divide(&r->y, &numerator, &denominator);

  // x² = (y² - 1) / (d y² + u)
  fp2_sqr(&t, &r->y);
  fp2_sub(&numerator, &t, &FP2_ONE);
  fp2_times_d(&t, &t);
  fp2_add(&denominator, &t, &FP2_U);
  fp2_divide(&t, &numerator, &denominator);
  fp2_sqrt(&r->x, &t);
  fp2_negate_if(&r->x, key->im.high & 1);
  return affine_is_valid(r);
}
