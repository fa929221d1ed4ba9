// A sum of a few terms, by Strauss's method: they all share one chain of doublings, and each half adds an odd
// multiple of its point wherever its non-adjacent form (wNAF) has a digit.
// Möller, "Algorithms for multi-exponentiation" (SAC 2001).
#pragma once

#include "../../common/wnaf.h"
#include "odd_multiples.h"
#include "term.h"

enum { WNAF_WINDOW = 5, WNAF_MULTIPLES = WNAF_TABLE_SIZE(WNAF_WINDOW) };

// What one term needs beside its odd multiples.
typedef struct {
  fe_var lambda_x[WNAF_MULTIPLES]; // x of lambda times each multiple
  int16_t digit[2][HALF_BITS];
} strauss_term;

// Fills in WNAF_MULTIPLES odd multiples for each term, all on one Z, and gives that Z.
INLINE void strauss_multiples_var(fe_var *z, coz_entry *multiple, const term *terms, size_t count) {
  fe_set_var(z, 1);
  for (size_t i = 0; i < count; i++) {
    // Each point starts on the Z at which the one before it ended, so that the ratios form one chain.
    coz_entry *first = &multiple[i * WNAF_MULTIPLES];
    affine_set_var(&first->point, &terms[i].point.x, &terms[i].point.y, false);
    if (i > 0) {
      for (const coz_entry *before = first - WNAF_MULTIPLES; before < first; before++)
        fe_mul_var(z, z, &before->ratio);
      rescale_var(&first->point.x, &first->point.y, z);
    }
    coz_odd_multiples_var(first, WNAF_MULTIPLES);
  }
  coz_share_z_var(z, multiple, count * WNAF_MULTIPLES);
}

// r = the sum of the terms.
// `state` has room for `count` elements, and `multiple` for WNAF_MULTIPLES times as many.
NOINLINE void strauss_sum_var(jacobian_var *r, const term *terms, size_t count, strauss_term *state,
                              coz_entry *multiple) {
  fe_var z;
  strauss_multiples_var(&z, multiple, terms, count);
  for (size_t i = 0; i < count; i++) {
    for (int half = 0; half < 2; half++)
      wnaf_var(state[i].digit[half], HALF_BITS, &terms[i].k.half[half], WNAF_WINDOW);
    if (u256_is_zero(&terms[i].k.half[1])) continue;
    for (size_t j = 0; j < WNAF_MULTIPLES; j++) {
      endomorphism_var(&state[i].lambda_x[j], &multiple[i * WNAF_MULTIPLES + j].point.x);
    }
  }

  r->infinity = true;
  for (int position = HALF_BITS - 1; position >= 0; position--) {
    jacobian_double_var(r);
    for (size_t i = 0; i < count; i++) {
      for (int half = 0; half < 2; half++) {
        int digit = state[i].digit[half][position];
        if (digit == 0) continue;
        size_t index = (size_t)__builtin_abs(digit) / 2;
        const affine_var *entry = &multiple[i * WNAF_MULTIPLES + index].point;
        affine_var addend;
        affine_set_var(&addend, half == 0 ? &entry->x : &state[i].lambda_x[index], &entry->y, digit < 0);
        jacobian_add_affine_var(r, &addend);
      }
    }
  }
  if (!r->infinity) fe_mul_var(&r->z, &r->z, &z);
}

// r = k * p
NOINLINE void affine_multiply_var(jacobian_var *r, const scalar *k, const affine_var *p) {
  term only;
  strauss_term state;
  coz_entry multiple[WNAF_MULTIPLES];
  term_set_var(&only, p, k);
  strauss_sum_var(r, &only, 1, &state, multiple);
}
