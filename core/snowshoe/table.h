// Tables of points, and reading one entry without showing which.
#pragma once

#include "../common/lookup.h"
#include "point.h"

// An addend in 128 bytes.
typedef struct {
  stored_fp2 x, y, dt, z;
} table_entry;

NOINLINE void entry_from_point(table_entry *r, const point *a) {
  addend b;
  point_to_addend(&b, a);
  fp2_to_stored(&r->x, &b.x);
  fp2_to_stored(&r->y, &b.y);
  fp2_to_stored(&r->dt, &b.dt);
  fp2_to_stored(&r->z, &b.z);
}

// The same with Z = 1, for the price of an inversion.
NOINLINE void entry_from_point_normalized(table_entry *r, const point *a) {
  affine p;
  point normalized;
  point_to_affine(&p, a);
  point_from_affine(&normalized, &p);
  entry_from_point(r, &normalized);
}

// r = r ± entry.
NOINLINE void point_add_entry(point *r, const table_entry *entry, flag minus, addend_kind kind) {
  addend b;
  fp2_from_stored(&b.x, &entry->x);
  fp2_from_stored(&b.y, &entry->y);
  fp2_from_stored(&b.dt, &entry->dt);
  if (kind == Z_IS_ANY) fp2_from_stored(&b.z, &entry->z);
  addend_negate_if(&b, minus);
  point_add(r, &b, kind);
}

// r = table[index], where count is even. If every entry's Z is 1, r's z is not written.
INLINE void table_lookup(table_entry *r, const table_entry *table, uint32_t count, uint32_t index,
                         addend_kind kind) {
  size_t vectors = VECTORS_IN(table_entry) - (kind == Z_IS_ONE ? VECTORS_IN(stored_fp2) : 0);
  word_lanes kept[VECTORS_IN(table_entry)];
  masked_lookup(kept, vectors, table, VECTORS_IN(table_entry), count, index);
  UNROLL
  for (size_t i = 0; i < vectors; i++) ((word_lanes *)r)[i] = kept[i];
}
