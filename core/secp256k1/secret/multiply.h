// k * P for a secret k, which may be zero. Each method ends by checking its product: see fault.h.
#pragma once

#include "../../common/fault.h"
#include "../../common/lookup.h"
#include "../scalar/split.h"
#include "jacobian.h"

// Records a fault unless `product` could be k times a finite point. A wrong entry is off the curve, and so is
// a sum that includes it. Zeros in the wrong place can give infinity instead, which only k = 0 may. 1M + 2S.
NOINLINE void check_product(const point *product, const scalar *k) {
  flag infinity_is_right = point_is_infinity(product) ^ u256_is_zero(k) ^ 1;
  fault_unless(point_is_on_curve(product) & infinity_is_right);
}

// r = digit * B, from a row that holds B, 3B, 5B and so on.
NOINLINE void row_lookup(affine *r, const stored_point *row, uint32_t columns, odd_digit digit) {
  word_lanes kept[VECTORS_IN(stored_point)];
  masked_lookup(kept, VECTORS_IN(stored_point), row, VECTORS_IN(stored_point), columns, digit.index);
  wide_lanes x[2] = {(wide_lanes)kept[0], (wide_lanes)kept[1]},
             y[2] = {(wide_lanes)kept[2], (wide_lanes)kept[3]};
  fe_from_vectors(&r->x_y, x, y);
  fe_negate_sides_if(&r->x_y, 0, digit.negative);
}

// r = k * P, from P's table: one addition for each digit of each half, and no doubling.
//
// Each half has a sum of its own. With B = 2^(window * i), the sum before row i is m * P and the entry is
// e * P, where m is odd and |m| < B <= |e|. So m, m + e and m - e are not zero, and they are far below n:
// the sum is not infinity or ± the entry.
NOINLINE void table_multiply(point *r, const scalar *k, const table *p) {
  split_scalar split;
  scalar_split(&split, k, SPLIT_ODD);
  uint32_t window = p->window, rows = TABLE_ROWS(window), columns = TABLE_COLUMNS(window);
  point part[2];
  for (int half = 0; half < 2; half++) {
    jacobian sum;
    for (uint32_t row = 0; row < rows; row++) {
      affine entry;
      row_lookup(&entry, &p->entry[row * columns], columns, half_odd_digit(&split.half[half], window, row));
      if (row == 0) {
        jacobian_from_affine(&sum, &entry);
      } else {
        jacobian_add_affine(&sum, &entry);
      }
    }
    point_from_pair(&part[half], &sum);
  }
  apply_endomorphism(&part[1].x);
  point_add(r, &part[0], &part[1]);
  check_product(r, k);
}

// r = digit number `row` of k1 times P, and that of k2 times lambda * P. `beta_one` is (beta, 1).
NOINLINE void multiples_lookup(affine r[2], const multiples *p, const split_scalar *k, uint32_t row,
                               const fe *beta_one) {
  for (int half = 1; half >= 0; half--) {
    row_lookup(&r[half], p->entry, MULTIPLES_COUNT, half_odd_digit(&k->half[half], MULTIPLES_WINDOW, row));
  }
  fe_mul(&r[1].x_y, &r[1].x_y, beta_one);
}

// r = k * P, from P's odd multiples: 125 doublings that both halves share, and 51 additions.
//
// The sum starts as an entry, and doubling never makes it infinity, since n is odd. So an addition has an
// exception only if sum ± entry is infinity. That point is (a + b * lambda) * P, where a or b is odd because
// every digit is. So (a, b) would be a pair of the lattice in split.h other than (0, 0), and each of those
// has a part beyond 2^127. But before the last row, a and b are within 2^125.
//
// The last row could reach such a pair. So its two entries are added to each other, where a and b are just
// the digits, and their sum joins the rest by the complete addition.
NOINLINE void multiples_multiply(point *r, const scalar *k, const multiples *p) {
  split_scalar split;
  scalar_split(&split, k, SPLIT_ODD);
  fe beta_one, shared_z;
  fe_from_two_u256(&beta_one, &CURVE_BETA, &U256_ONE);
  fe_from_u256(&shared_z, &p->z);

  jacobian sum, last;
  affine entry[2];
  uint32_t top = TABLE_ROWS(MULTIPLES_WINDOW) - 1;
  for (uint32_t row = top; row > 0; row--) {
    multiples_lookup(entry, p, &split, row, &beta_one);
    if (row == top) {
      jacobian_from_affine(&sum, &entry[0]);
    } else {
      jacobian_add_affine(&sum, &entry[0]);
    }
    jacobian_add_affine(&sum, &entry[1]);
    for (int i = 0; i < MULTIPLES_WINDOW; i++) jacobian_double(&sum);
    fe_carry(&sum.x_y);
  }
  multiples_lookup(entry, p, &split, 0, &beta_one);
  jacobian_from_affine(&last, &entry[0]);
  jacobian_add_affine(&last, &entry[1]);

  point addend;
  fe_mul(&sum.any_z, &sum.any_z, &shared_z);
  fe_mul(&last.any_z, &last.any_z, &shared_z);
  point_from_pair(r, &sum);
  point_from_pair(&addend, &last);
  point_add(r, r, &addend);
  check_product(r, k);
}

// r = k * a, where a is secret too, and may be infinity.
NOINLINE void point_multiply(point *r, const scalar *k, const point *a) {
  // G stands in for infinity, so that the argument above holds.
  flag infinity = point_is_infinity(a);
  point odd[MULTIPLES_COUNT], twice;
  point_from_stored(&odd[0], &CURVE_G);
  fe_move_if(&odd[0].x, &a->x, infinity ^ 1);
  fe_move_if(&odd[0].y, &a->y, infinity ^ 1);
  fe_move_if(&odd[0].z, &a->z, infinity ^ 1);
  point_add(&twice, &odd[0], &odd[0]);
  for (int i = 1; i < MULTIPLES_COUNT; i++) point_add(&odd[i], &odd[i - 1], &twice);

  multiples p;
  points_to_stored(p.entry, odd, MULTIPLES_COUNT);
  p.z = U256_ONE;
  multiples_multiply(r, k, &p);
  point_clear_if(r, infinity);
}
