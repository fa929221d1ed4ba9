// Many public products from one table, side by side.
//
// Each is a sum of the table's entries, so each can be one of Pippenger's buckets. The additions are then
// affine and share their inversions: 5M + 1S each, against 8M + 3S in table_multiply_add_var, and no
// inversion at the end.
#pragma once

#include "pippenger.h"
#include "table.h"

// More would save little, and their points would no longer stay in a cache.
enum { TABLE_MANY_MAX = 32 };

static_assert(TABLE_MANY_MAX * (2 * TABLE_MAX_ROWS + 1) <= 2 * PIPPENGER_MAX_TERMS);

// points[i] += k[i] * P, from P's table. No point is infinity. Returns whether no result is either, and else
// the points mean nothing. A flipped bit in an entry takes a result off the curve, which is a fault.
NOINLINE bool table_multiply_add_many_var(stored_point *points, const scalar *k, size_t count, const table *p,
                                          pippenger_state *s) {
  CHECK(count <= TABLE_MANY_MAX && p->window > 0);
  uint32_t window = p->window, rows = TABLE_ROWS(window), columns = TABLE_COLUMNS(window);
  bucket_point *next = s->points;
  s->job_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    split_scalar split;
    scalar_split(&split, &k[i], SPLIT_ODD);
    affine_from_stored_var(&next->point, &points[i]);
    s->bucket[i] = &next++->point; // it waits there for the first entry, which takes the sum
    for (int half = 0; half < 2; half++) {
      for (uint32_t row = 0; row < rows; row++) {
        odd_digit digit = half_odd_digit(&split.half[half], window, row);
        affine_from_stored_var(&next->point, &p->entry[row * columns + digit.index]);
        affine_set_var(&next->point, &next->point.x, &next->point.y, digit.negative);
        if (half == 1) endomorphism_var(&next->point.x, &next->point.x);
        next->bucket = i;
        bucket_insert_var(s, next++);
      }
    }
  }
  buckets_settle_var(s);
  for (size_t i = 0; i < count; i++) {
    if (!s->bucket[i]) return false;
    fault_unless(affine_is_on_curve_var(s->bucket[i]));
    affine_to_stored_var(&points[i], s->bucket[i]);
  }
  return true;
}
