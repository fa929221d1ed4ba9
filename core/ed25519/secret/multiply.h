// k * P for a secret k below 2^255, which may be zero. k is not reduced, so P may have any order. Each method
// ends by checking its product: see fault.h.
//
// Both write k | 1 as the sum of d_i 32^i, with 51 digits that are all odd, from -31 to 31. So none is zero,
// and 16 multiples of P serve them all. If k is even, they also add -P.
#pragma once

#include "../../common/fault.h"
#include "../../common/lookup.h"
#include "point.h"

enum { SECRET_WINDOW = 5, SECRET_DIGITS = 255 / SECRET_WINDOW, SECRET_MULTIPLES = 1 << (SECRET_WINDOW - 1) };

// P, 3P, ..., 31P, as addends.
typedef struct {
  stored_fe entry[SECRET_MULTIPLES];
} multiples;

// Row i has the multiples of 32^i B, which makes doublings unnecessary.
typedef struct {
  multiples row[SECRET_DIGITS];
} base_table;

// Records a fault unless `product` is a point. A wrong entry is off the curve, and so is a sum that includes
// it. An entry of zeros leaves z = 0.
INLINE void check_product(const point *product) {
  fault_unless(point_is_on_curve(product));
}

// r = the multiples of p, and last = 31p. `factors` comes from addend_factors. 48M + 1S.
NOINLINE void multiples_build(multiples *r, point *last, const point *p, const fe *factors) {
  addend twice, entry;
  point_double(last, p);
  addend_from_point(&twice, last, factors);
  fe_copy(&last->xyzt, &p->xyzt);
  for (int i = 0; i < SECRET_MULTIPLES; i++) {
    if (i > 0) point_add_addend(last, last, &twice);
    addend_from_point(&entry, last, factors);
    fe_store(&r->entry[i], &entry.lanes);
  }
}

NOINLINE void base_table_build(base_table *table) {
  fe factors;
  point p, last;
  addend_factors(&factors);
  point_from_coordinates(&p, &CURVE_B);
  for (int i = 0; i < SECRET_DIGITS; i++) {
    multiples_build(&table->row[i], &last, &p, &factors);
    point_add(&p, &p, &last);
  }
}

// sum += d_i times the point that has these multiples.
//
// Let b_i be the 5-bit windows of (k >> 1) + 2^254. Then the digits d_i = 2 b_i - 31 sum to
//   2 (k >> 1) + 2^255 - (2^255 - 1) = k | 1.
// A digit is negative if b_i is below 16. Its entry is then number 15 - b_i, and otherwise b_i - 16.
NOINLINE void multiples_add_digit(point *sum, const multiples *m, const u256 *k, uint32_t i) {
  uint32_t window = (uint32_t)u256_bits(k, SECRET_WINDOW * i + 1, SECRET_WINDOW);
  if (i == SECRET_DIGITS - 1) window |= SECRET_MULTIPLES; // the 2^254, in the place of k's bit 255
  flag negative = (window >> (SECRET_WINDOW - 1)) ^ 1;
  uint32_t index = (window ^ (uint32_t)mask_if_odd(negative)) & (SECRET_MULTIPLES - 1);

  word_lanes words[FE_LIMBS];
  masked_lookup(words, FE_LIMBS, m->entry, FE_LIMBS, SECRET_MULTIPLES, index);
  addend entry;
  fe_load(&entry.lanes, words);
  addend_negate_if(&entry, negative);
  point_add_addend(sum, sum, &entry);
}

// r = -p if k is even, and else the identity.
NOINLINE void even_correction(point *r, const point *p, const u256 *k) {
  point_negate(r, p);
  point_clear_if(r, u256_is_odd(k));
}

// r = k * B. 51 additions.
NOINLINE void base_multiply(point *r, const u256 *k, const base_table *table) {
  point_from_coordinates(r, &CURVE_B);
  even_correction(r, r, k);
  for (uint32_t i = 0; i < SECRET_DIGITS; i++) multiples_add_digit(r, &table->row[i], k, i);
  check_product(r);
}

// r = k * p, where p is on the curve, and may be secret too. 250 doublings and 52 additions, after the
// multiples.
NOINLINE void point_multiply(point *r, const u256 *k, const point *p) {
  fe factors;
  multiples m;
  point sum, correction;
  addend_factors(&factors);
  multiples_build(&m, &sum, p, &factors);
  point_set_identity(&sum);
  for (uint32_t i = SECRET_DIGITS; i-- > 0;) {
    multiples_add_digit(&sum, &m, k, i);
    for (int j = 0; i > 0 && j < SECRET_WINDOW; j++) point_double(&sum, &sum);
  }
  even_correction(&correction, p, k);
  point_add(r, &sum, &correction);
  check_product(r);
}
