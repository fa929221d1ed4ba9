// Sums of multiples of public points, each by the method that suits it.
#pragma once

#include "pippenger.h"

// The two methods cost about the same at this many terms.
enum { SUM_MAX_TERMS = PIPPENGER_MAX_TERMS, STRAUSS_MAX_TERMS = 128 };

typedef struct {
  term terms[SUM_MAX_TERMS];
  strauss_term strauss[STRAUSS_MAX_TERMS];
  pippenger_state pippenger;
} sum_workspace;

// r = b * B + the first `count` terms of the workspace.
NOINLINE void sum_terms_var(point_var *r, const u256 *b, const base_multiples *base, sum_workspace *w,
                            size_t count) {
  bool few = count <= STRAUSS_MAX_TERMS;
  strauss_sum_var(r, b, base, w->terms, few ? count : 0, w->strauss);
  if (few) return;
  point_var many;
  pippenger_sum_var(&many, w->terms, count, &w->pippenger);
  point_add_point_var(r, &many);
}
