// Gives each entry its verdict, by searching a failed sum for the false claims.
//
// An entry is accepted if it lies in a range whose sum is infinity, or if it passes a check of its own. It is
// refused only by a check of its own. So the policy below decides how long that takes, and no verdict.
//
// A range whose sum has failed is cut in two. The first half is summed anew, and the second half's sum is the
// difference, which is nearly free. Each half is then treated in the same way. A range is checked one by one
// instead if:
//
// - It is shorter than BATCH_MIN_CUT. Short sums save too little to pay for the ones that fail.
// - The budget is spent. Among n entries, one false claim costs sums of n/2 + n/4 + ... < n entries. Two cost
//   at most n/2 to part them, and then n/2 each. The budget is those 3n/2. So however many claims are false,
//   the search adds no more than 1.5 times the entries of the first sum.
// - A sample shows that false claims are common. Nearly every sum would fail, so the budget is zero.
//
// Where a range is cut depends only on the count. An entry lies in at most 8 ranges, from 2,048 entries down
// to 16, so a false claim has at most 8 chances in 2^127 to be accepted.
#pragma once

#include "../claim_from_x.h"
#include "sum.h"

enum { BATCH_MIN_CUT = 24, BATCH_MAX_SAMPLES = 8 };

NOINLINE void batch_judge_singly_var(const batch_entry *entries, size_t count, const table *g) {
  for (const batch_entry *e = entries; e < entries + count; e++) {
    e->item->valid = claim_holds_for_key_var(&e->claim, e->key->point, g);
  }
}

// Checks one entry in eight, and BATCH_MAX_SAMPLES at most. One false claim among them may be the only one
// that there is, so it takes two to say no.
INLINE bool batch_is_mostly_good_var(const batch_workspace *w, size_t count, const table *g) {
  size_t samples = count / 8 < BATCH_MAX_SAMPLES ? count / 8 : BATCH_MAX_SAMPLES;
  size_t stride = count / samples, bad = 0;
  for (size_t i = 0; i < samples && bad < 2; i++) {
    // One from each stretch of `stride` entries. The seed picks it: its first 8 bytes serve the table of
    // keys.
    const batch_entry *e = &w->entries[i * stride + w->seed[8 + i] % stride];
    bad += !claim_holds_for_key_var(&e->claim, e->key->point, g);
  }
  return bad < 2;
}

// The budget for the workspace's first `count` entries, which have this sum.
INLINE size_t batch_budget_var(const batch_workspace *w, size_t count, const jacobian_var *sum,
                               const table *g) {
  if (sum->infinity || count < BATCH_MIN_CUT) return 0; // nothing will be cut, so take no samples
  return batch_is_mostly_good_var(w, count, g) ? count + count / 2 : 0;
}

// r -= a. It negates a in place and back again, which saves a copy in each level of the search.
INLINE void batch_subtract_var(jacobian_var *r, jacobian_var *a) {
  if (a->infinity) return;
  fe_negate_var(&a->y, &a->y);
  jacobian_add_var(r, a);
  fe_negate_var(&a->y, &a->y);
}

// Judges a range of entries whose sum is given, and spoils that sum.
// NOLINTNEXTLINE(misc-no-recursion): each level halves the count, so there are at most 8
NOINLINE void batch_judge_var(batch_workspace *w, const batch_entry *entries, size_t count, jacobian_var *sum,
                              const table *g) {
  // `sum` is always that of the `count` entries that are left.
  while (!sum->infinity) {
    size_t half = count / 2;
    if (count < BATCH_MIN_CUT || half > w->budget) {
      batch_judge_singly_var(entries, count, g);
      return;
    }
    w->budget -= half;
    jacobian_var first_half;
    batch_sum_var(&first_half, w, entries, half, g);
    batch_subtract_var(sum, &first_half);
    batch_judge_var(w, entries, half, &first_half, g);
    entries += half;
    count -= half;
  }
  for (size_t i = 0; i < count; i++) entries[i].item->valid = true;
}
