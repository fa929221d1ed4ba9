// Verifies a chunk of signatures at once, and still judges each one. One large sum is far cheaper than many
// small ones. The steps are in batch/, in this order: workspace.h, randomizers.h, entries.h, sum.h, search.h.
#pragma once

#include "batch/entries.h"
#include "batch/search.h"

// Fewer claims are faster one by one.
enum { BATCH_MIN_SUM = 4 };

// Sets `valid` in each item.
NOINLINE void batch_verify_var(batch_item *items, uint32_t count, uint32_t options, batch_workspace *w,
                               const table *g) {
  CHECK(count <= BATCH_MAX_ITEMS);
  // Plain ECDSA does not fix R, so it only shares inversions and keys.
  bool summed = (options & (BATCH_SCHNORR | ECDSA_HAS_RECOVERY_ID)) && count >= BATCH_MIN_SUM;
  batch_seed_var(w->seed, items, count);
  size_t formed = batch_read_var(w, items, count, options, summed);
  if (!summed) {
    batch_judge_singly_var(w->entries, formed, g);
    return;
  }
  formed = batch_decompress_var(w, formed);
  jacobian_var sum;
  batch_sum_var(&sum, w, w->entries, formed, g);
  w->budget = batch_budget_var(w, formed, &sum, g);
  batch_judge_var(w, w->entries, formed, &sum, g);
}
