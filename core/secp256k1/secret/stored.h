// Constant-time arithmetic from stored points to stored points, for protocols that hash each result.
// Here (0, 0) stands for infinity. No point of the curve has y = 0.
#pragma once

#include "multiply.h"

NOINLINE void point_from_stored_or_infinity(point *r, const stored_point *a) {
  point_from_stored(r, a);
  point_clear_if(r, u256_is_zero(&a->y));
}

// r = a + b. One complete addition, and one inversion.
NOINLINE void stored_add(stored_point *r, const stored_point *a, const stored_point *b) {
  point sum, addend;
  point_from_stored_or_infinity(&sum, a);
  point_from_stored_or_infinity(&addend, b);
  point_add(&sum, &sum, &addend);
  point_to_stored(r, &sum);
}

// r = k * a, where both may be secret.
NOINLINE void stored_multiply(stored_point *r, const scalar *k, const stored_point *a) {
  point product;
  point_from_stored_or_infinity(&product, a);
  point_multiply(&product, k, &product);
  point_to_stored(r, &product);
}
