// The low-level API's variable-time multiplications, for public points and scalars. Results are affine bytes.
#pragma once

#include "../public/sum.h"
#include "coordinates.h"

NOINLINE void jacobian_write_var(uint8_t bytes[64], const jacobian_var *a) {
  stored_point stored = {};
  if (!a->infinity) {
    affine_var p;
    jacobian_to_affine_var(&p, a);
    affine_to_stored_var(&stored, &p);
  }
  stored_to_bytes(bytes, &stored);
}

// Returns false for infinity.
NOINLINE bool product_read_var(affine_var *p, scalar *k, const uint8_t xy[64], const uint8_t k_bytes[32]) {
  stored_point stored;
  u256_from_bytes(&stored.x, xy);
  u256_from_bytes(&stored.y, xy + 32);
  affine_from_stored_var(p, &stored);
  scalar_from_bytes(k, k_bytes);
  return !u256_is_zero(&stored.y);
}

INLINE void product_base_var(uint8_t result[64], const uint8_t k_bytes[32], const table *g) {
  scalar k;
  jacobian_var product;
  scalar_from_bytes(&k, k_bytes);
  product.infinity = true;
  table_multiply_add_var(&product, &k, g);
  jacobian_write_var(result, &product);
}

// The point comes from point_write, so it is on the curve or infinity.
INLINE void product_var(uint8_t result[64], const uint8_t xy[64], const uint8_t k_bytes[32]) {
  affine_var p;
  scalar k;
  jacobian_var product;
  product.infinity = true;
  if (product_read_var(&p, &k, xy, k_bytes)) affine_multiply_var(&product, &k, &p);
  jacobian_write_var(result, &product);
}

// The sum of `count` products. The points, 64 bytes each, come from points_write_affine.
INLINE void product_sum_var(uint8_t result[64], const uint8_t *points, const uint8_t *scalars, size_t count,
                            sum_workspace *w) {
  CHECK(count <= SUM_MAX_TERMS);
  size_t terms = 0;
  for (size_t i = 0; i < count; i++) {
    affine_var p;
    scalar k;
    if (product_read_var(&p, &k, points + 64 * i, scalars + 32 * i)) term_set_var(&w->terms[terms++], &p, &k);
  }
  jacobian_var sum;
  sum_terms_var(&sum, w, terms);
  jacobian_write_var(result, &sum);
}
