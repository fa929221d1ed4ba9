// Fp²: the numbers re + im * i, where i² = -1. An element's weight is the larger of its parts' weights.
#pragma once

#include "field.h"

typedef struct {
  fp re, im;
} fp2;

typedef struct {
  stored_fp re, im;
} stored_fp2;

static const fp2 FP2_ZERO = {};
static const fp2 FP2_ONE = {.re = {{1}}};
// u = 2 + i, which is not a square.
static const fp2 FP2_U = {.re = {{2}}, .im = {{1}}};

INLINE bool fp2_has_weight(const fp2 *a, int64_t weight) {
  return fp_has_weight(&a->re, weight) && fp_has_weight(&a->im, weight);
}

NOINLINE void fp2_from_stored(fp2 *r, const stored_fp2 *a) {
  fp_from_stored(&r->re, &a->re);
  fp_from_stored(&r->im, &a->im);
}

NOINLINE void fp2_to_stored(stored_fp2 *r, const fp2 *a) {
  fp_to_stored(&r->re, &a->re);
  fp_to_stored(&r->im, &a->im);
}

NOINLINE void fp2_add(fp2 *r, const fp2 *a, const fp2 *b) {
  fp_add(&r->re, &a->re, &b->re);
  fp_add(&r->im, &a->im, &b->im);
}

NOINLINE void fp2_sub(fp2 *r, const fp2 *a, const fp2 *b) {
  fp_sub(&r->re, &a->re, &b->re);
  fp_sub(&r->im, &a->im, &b->im);
}

// r = u * a = (2 re - im) + (re + 2 im) i. The weight triples.
NOINLINE void fp2_times_u(fp2 *r, const fp2 *a) {
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    int64_t re = a->re.limb[i], im = a->im.limb[i];
    r->re.limb[i] = 2 * re - im;
    r->im.limb[i] = re + 2 * im;
  }
}

// r = factor * a, reduced. The factor times a's weight is at most 1024.
NOINLINE void fp2_scale(fp2 *r, const fp2 *a, int64_t factor) {
  fp_scale(&r->re, &a->re, factor);
  fp_scale(&r->im, &a->im, factor);
}

// r = re - im * i, which is a^p.
NOINLINE void fp2_conjugate(fp2 *r, const fp2 *a) {
  fp_times(&r->re, &a->re, 1);
  fp_times(&r->im, &a->im, -1);
}

NOINLINE void fp2_negate_if(fp2 *r, flag negate) {
  int64_t mask = mask_if_odd(negate);
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    r->re.limb[i] = (r->re.limb[i] ^ mask) - mask;
    r->im.limb[i] = (r->im.limb[i] ^ mask) - mask;
  }
}

// r = a if `move` is set; otherwise r stays.
NOINLINE void fp2_move_if(fp2 *r, const fp2 *a, flag move) {
  fp_move_if(&r->re, &a->re, move);
  fp_move_if(&r->im, &a->im, move);
}

NOINLINE flag fp2_is_zero(const fp2 *a) {
  return fp_is_zero(&a->re) & fp_is_zero(&a->im);
}

// Karatsuba: three products in Fp, and two reductions.
NOINLINE void fp2_mul(fp2 *r, const fp2 *a, const fp2 *b) {
  fp_wide re, im, both;
  fp a_sum, b_sum;
  fp_wide_mul(&re, &a->re, &b->re);
  fp_wide_mul(&im, &a->im, &b->im);
  fp_add(&a_sum, &a->re, &a->im);
  fp_add(&b_sum, &b->re, &b->im);
  fp_wide_mul(&both, &a_sum, &b_sum);
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    both.column[i] -= re.column[i] + im.column[i];
    re.column[i] -= im.column[i];
  }
  fp_reduce(&r->re, &re);
  fp_reduce(&r->im, &both);
}

// r = (re + im)(re - im) + 2 re im i: two products in Fp.
NOINLINE void fp2_sqr(fp2 *r, const fp2 *a) {
  fp sum, difference, twice;
  fp_wide re, im;
  fp_times(&twice, &a->re, 2);
  fp_wide_mul(&im, &twice, &a->im);
  fp_add(&sum, &a->re, &a->im);
  fp_sub(&difference, &a->re, &a->im);
  fp_reduce(&r->im, &im);
  fp_wide_mul(&re, &sum, &difference);
  fp_reduce(&r->re, &re);
}

// r = re² + im², which is a times its conjugate.
NOINLINE void fp2_norm(fp *r, const fp2 *a) {
  fp2 product;
  fp2_conjugate(&product, a);
  fp2_mul(&product, &product, a);
  fp_times(r, &product.re, 1);
}

// r = conjugate / norm; 0 gives 0.
NOINLINE void fp2_invert(fp2 *r, const fp2 *a) {
  fp scale;
  fp2_norm(&scale, a);
  fp_invert(&scale, &scale);
  fp2_conjugate(r, a);
  fp_mul(&r->re, &r->re, &scale);
  fp_mul(&r->im, &r->im, &scale);
}
