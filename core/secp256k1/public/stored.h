// Variable-time arithmetic on stored points, for protocols that hash each result.
// Here (0, 0) stands for infinity. No point of the curve has y = 0.
#pragma once

#include "sum.h"

NOINLINE void jacobian_to_stored_var(stored_point *r, const jacobian_var *a) {
  if (a->infinity) {
    r->x = r->y = U256_ZERO;
    return;
  }
  affine_var p;
  jacobian_to_affine_var(&p, a);
  affine_to_stored_var(r, &p);
}

// r += a
NOINLINE void jacobian_add_stored_var(jacobian_var *r, const stored_point *a) {
  if (u256_is_zero(&a->y)) return;
  affine_var addend;
  affine_from_stored_var(&addend, a);
  jacobian_add_affine_var(r, &addend);
}

// p is not infinity.
NOINLINE void term_from_stored_var(term *r, const scalar *k, const stored_point *p) {
  affine_var loaded;
  affine_from_stored_var(&loaded, p);
  term_set_var(r, &loaded, k);
}

// r = the sum of one or two terms, with no workspace but the stack.
NOINLINE void sum_few_var(jacobian_var *r, const term *terms, size_t count) {
  CHECK(count == 1 || count == 2);
  strauss_term state[2];
  coz_entry multiple[2 * WNAF_MULTIPLES];
  strauss_sum_var(r, terms, count, state, multiple);
}
