// Verifies many signatures at once, and still judges each one, as verify.h would. The steps are in batch/:
// entries.h, sum.h and plan.h.
//
// An entry is accepted if it lies in a sum that holds, or if it passes a check of its own. It is refused only
// by a check of its own. A batch takes fewer than 2^9 sums, so it accepts a bad entry with a chance below
// 2^-118.
#pragma once

#include "batch/plan.h"
#include "batch/sum.h"

// Returns whether all were good.
INLINE bool batch_judge_singly_var(const batch_workspace *w, const batch_entry *entries, uint32_t count,
                                   const base_multiples *base) {
  bool clean = true;
  for (const batch_entry *e = entries; e < entries + count; e++) {
    bool valid =
        equation_holds_var(e->nonce, &e->item->signature.s, &w->keys[e->key].point, &e->challenge, base);
    e->item->valid = valid;
    clean &= valid;
  }
  return clean;
}

// Sets `valid` in each item.
NOINLINE void batch_verify_var(batch_item *items, uint32_t count, bool zip215, batch_workspace *w,
                               const base_multiples *base) {
  CHECK(count <= BATCH_MAX_ITEMS);
  batch_plan plan = {};
  const batch_entry *next = w->entries;
  for (uint32_t left = batch_read_var(w, items, count, zip215); left > 0;) {
    uint32_t length = plan_length_var(&plan, left);
    bool clean = plan_sums_var(&plan, length) && batch_sum_holds_var(w, next, length, base);
    if (clean) {
      for (uint32_t i = 0; i < length; i++) next[i].item->valid = true;
    } else if (length <= PLAN_BLOCK) {
      clean = batch_judge_singly_var(w, next, length, base);
    } else {
      length = 0; // too many to check one by one: the plan goes over them again, in blocks
    }
    plan_learn_var(&plan, length, clean);
    next += length;
    left -= length;
  }
}
