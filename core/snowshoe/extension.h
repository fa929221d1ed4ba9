// Fp²: the numbers re + im * i, where i² = -1. Here the two parts of field.h meet.
#pragma once

#include "../common/inverse.h"
#include "field.h"

static const fp2 FP2_ZERO = {};
static const fp2 FP2_ONE = {{{1, 0, 1, 0}}};
// u = 2 + i, which is not a square.
static const fp2 FP2_U = {{{2, 1, 2, 1}}};

// r = u * a = (2 re - im) + (re + 2 im) i. The magnitude triples.
INLINE void fp2_times_u(fp2 *r, const fp2 *a) {
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    narrow_lanes limb = a->limb[i];
    r->limb[i] = limb + limb + lanes_negate(LANES(limb, 1, 0, 3, 2), (narrow_lanes){-1, 0, -1, 0});
  }
}

// r = re - im * i, which is a^p.
NOINLINE void fp2_conjugate(fp2 *r, const fp2 *a) {
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = lanes_negate(a->limb[i], (narrow_lanes){0, -1, 0, -1});
}

// r = a's real part, in both parts.
NOINLINE void fp2_spread_real(fp2 *r, const fp2 *a) {
  for (int i = 0; i < FP_LIMBS; i++) r->limb[i] = LANES(a->limb[i], 0, 0, 0, 0);
}

// r = a * b.re + (i a) * b.im. All four products in Fp run at once, under one reduction.
NOINLINE void fp2_mul(fp2 *r, const fp2 *a, const fp2 *b) {
  CHECK(fp2_has_magnitude(a, 7) && fp2_has_magnitude(b, 7));
  fp2 left, right;
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    // The lanes are (re, im, -im, re) of a, and (re, re, im, im) of b.
    left.limb[i] = lanes_as_written(lanes_negate(LANES(a->limb[i], 0, 1, 1, 0), (narrow_lanes){0, 0, -1, 0}));
    right.limb[i] = LANES(b->limb[i], 0, 0, 1, 1);
  }
  fp2_wide w;
  wide_mul(&w, &left, &right, ALL_LANES);
  wide_reduce(r, &w);
}

// r = (re + im) (re - im) + 2 re im i: two products in Fp.
NOINLINE void fp2_sqr(fp2 *r, const fp2 *a) {
  CHECK(fp2_has_magnitude(a, 5));
  fp2 left, right;
  UNROLL
  for (int i = 0; i < FP_LIMBS; i++) {
    narrow_lanes limb = a->limb[i], swapped = LANES(limb, 1, 0, 3, 2);
    left.limb[i] = lanes_as_written(LANES(limb, 0, 0, 0, 0) + swapped);                // re + im, 2 re
    right.limb[i] = lanes_as_written(limb - (swapped & (narrow_lanes){-1, 0, -1, 0})); // re - im, im
  }
  fp2_wide w;
  wide_mul(&w, &left, &right, LOW_LANES);
  wide_reduce(r, &w);
}

// r = re² + im², which is a times its conjugate, in both parts.
NOINLINE void fp2_norm(fp2 *r, const fp2 *a) {
  fp2 conjugate;
  fp2_conjugate(&conjugate, a);
  fp2_mul(r, a, &conjugate);
  fp2_spread_real(r, r);
}

// r = 1 / a.re, in both parts; 0 gives 0.
NOINLINE void real_invert(fp2 *r, const fp2 *a) {
  // p is -1 modulo 2^30, and so is its inverse.
  static const modulus P = {U256(0, 0, 0x7fffffffffffffff, 0xffffffffffffffff), DIVSTEP_MASK};
  stored_fp2 stored;
  u256 value = {};
  fp2_to_stored(&stored, a);
  __builtin_memcpy(&value, &stored.re, sizeof stored.re);
  modular_inverse(&value, &value, &P);
  __builtin_memcpy(&stored.re, &value, sizeof stored.re);
  stored.im = stored.re;
  fp2_from_stored(r, &stored);
}

// r = conjugate / norm; 0 gives 0.
NOINLINE void fp2_invert(fp2 *r, const fp2 *a) {
  fp2 scale;
  fp2_norm(&scale, a);
  real_invert(&scale, &scale);
  fp2_conjugate(r, a);
  parts_mul(r, r, &scale);
}
