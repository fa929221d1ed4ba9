// One term k * P of a sum of public points, in the form that Strauss's and Pippenger's methods both read.
#pragma once

#include "../scalar/split.h"
#include "point.h"

// k.half[0] * point + k.half[1] * lambda * point. Both halves are strictly within 2^128.
typedef struct {
  affine_var point;
  split_scalar k;
} term;

NOINLINE void term_set_var(term *r, const affine_var *p, const scalar *k) {
  affine_set_var(&r->point, &p->x, &p->y, false);
  // A scalar that is already short needs no second half.
  if ((k->word[4] | k->word[5] | k->word[6] | k->word[7]) == 0) {
    r->k.half[0] = *k;
    r->k.half[1] = U256_ZERO;
  } else {
    scalar_split(&r->k, k, SPLIT_SHORTEST);
  }
}
