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

// r = `vectors` vectors of table[index], from its vector number `first` on.
INLINE void table_lookup_part(table_entry *r, const table_entry *table, uint32_t count, uint32_t index,
                              size_t first, size_t vectors) {
  word_lanes kept[VECTORS_IN(table_entry)];
  masked_lookup(kept, vectors, (const word_lanes *)table + first, VECTORS_IN(table_entry), count, index);
  UNROLL
  for (size_t i = 0; i < vectors; i++) ((word_lanes *)r)[first + i] = kept[i];
}

// r = table[index], where count is even. If every entry's Z is 1, r's z is not written.
// It takes two passes, since the registers cannot hold a whole entry beside those that are being read.
INLINE void table_lookup(table_entry *r, const table_entry *table, uint32_t count, uint32_t index,
                         addend_kind kind) {
  size_t coordinate = VECTORS_IN(stored_fp2);
  table_lookup_part(r, table, count, index, 0, 2 * coordinate);
  table_lookup_part(r, table, count, index, 2 * coordinate, kind == Z_IS_ONE ? coordinate : 2 * coordinate);
}
