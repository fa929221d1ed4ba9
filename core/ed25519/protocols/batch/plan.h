// Chooses which entries of a batch to sum, and which to check one by one. It decides how long the batch
// takes, and no verdict.
//
// Where a check of one entry costs 1, a sum costs about 0.5 an entry for a block of 16, and 0.25 for
// thousands. A sum that fails is wasted. So the plan goes through the entries in order, and learns as it
// goes:
//
// - A block is summed if most recent blocks were clean. `trust` counts that, between -3 and 3. Otherwise, or
// if
//   its sum fails, its entries are checked one by one.
// - If the first three blocks are clean, the batch probably is, and all the rest is summed at once. If one
//   entry in ten is bad, that happens to one batch in 150.
// - If that sum fails, sums grow to half the length of the clean run before them. So a long sum that fails
//   wastes less than that run has saved.
//
// At worst, the great sum fails and every other block is summed in vain: 1.5 an entry.
#pragma once

#include "../../../common/base.h"

enum { PLAN_BLOCK = 16, PLAN_TRIAL = 3 * PLAN_BLOCK, PLAN_MAX_TRUST = 3, PLAN_MIN_SUM = 3 };

// It starts as zeros.
typedef struct {
  uint32_t clean_run; // how many entries in a row have been good
  int32_t trust;
  bool has_seen_bad;
} batch_plan;

// How many of the entries that are left to take next.
INLINE uint32_t plan_length_var(const batch_plan *plan, uint32_t left) {
  if (!plan->has_seen_bad && plan->clean_run >= PLAN_TRIAL) return left;
  uint32_t length = plan->clean_run / 2 > PLAN_BLOCK ? plan->clean_run / 2 : PLAN_BLOCK;
  return length < left ? length : left;
}

// Whether to begin with their sum.
INLINE bool plan_sums_var(const batch_plan *plan, uint32_t length) {
  return length > PLAN_BLOCK || (length >= PLAN_MIN_SUM && plan->trust >= 0);
}

INLINE void plan_learn_var(batch_plan *plan, uint32_t length, bool clean) {
  plan->clean_run = clean ? plan->clean_run + length : 0;
  plan->has_seen_bad |= !clean;
  if (plan->trust != (clean ? PLAN_MAX_TRUST : -PLAN_MAX_TRUST)) plan->trust += clean ? 1 : -1;
}
