// Reads one entry of a table without showing which: it loads every entry, and keeps one with a mask.
#pragma once

#include "lanes.h"

// All ones in each lane where a and b are equal, else zero. Every lane is in [0, 2^31), so (a ^ b) - 1 is
// negative only if a ^ b is zero. There is no comparison, since an engine may compile one to a branch.
INLINE narrow_lanes lanes_equal_mask(narrow_lanes a, narrow_lanes b) {
  return lanes_as_written(lanes_as_written((a ^ b) - 1) >> 31);
}

// r = entry number `index` of the table, where index < count and count is a multiple of 4.
// An entry is `vectors` times 16 bytes, of any type. `vectors` should be a constant and r a local of the
// caller, so that r stays in registers.
INLINE void masked_lookup(word_lanes *r, const void *table, size_t vectors, uint32_t count, uint32_t index) {
  CHECK(count % 4 == 0 && index < count);
  UNROLL
  for (size_t j = 0; j < vectors; j++) r[j] = (word_lanes){};

  // Four entries go at a time, so that one vector makes the masks of all four.
  narrow_lanes wanted = (narrow_lanes){} + (int32_t)index, numbers = {0, 1, 2, 3};
  const word_lanes *end = (const word_lanes *)table + count * vectors;
  for (const word_lanes *group = table; group < end; group += 4 * vectors, numbers += 4) {
    __asm__("" : "+r"(group)); // or LLVM computes each address apart, instead of using offsets
    narrow_lanes masks = lanes_equal_mask(numbers, wanted);
    UNROLL
    for (size_t i = 0; i < 4; i++) {
      word_lanes mask = (word_lanes)((narrow_lanes){} + masks[i]);
      UNROLL
      for (size_t j = 0; j < vectors; j++) r[j] |= group[i * vectors + j] & mask;
    }
  }
}
