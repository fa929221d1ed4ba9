// Decides how many signatures of a batch to test in the next sum. It knows no curve, and decides no verdict.
//
// Count time in single checks. For each signature, a sum costs about 0.85 in a block of 16, 0.6 in a block of
// 100, and 0.45 in a block of 2,000. A sum that holds settles its whole block. One that fails is wasted, and
// the block must be searched. So a block should be as large as it can be while it is still likely to hold.
//
// The batch is worked from its start, and `trust` tells how far apart the bad signatures have been so far:
// each good one adds 1, and each bad one halves it. If one in k is bad, it moves between k and 2k.
//
// 1. Until a sum fails, short sums go ahead of the long one, to find bad signatures before that is paid for.
//    The first has PLAN_MIN_BLOCK signatures. It costs some 6 single checks more than they would in the long
//    sum, and finds most batches with 5% of bad ones. The second has PLAN_SECOND_BLOCK, costs some 40 more,
//    and finds most with 1%. That is a sixth of the time of 500 signatures, so only a long batch takes it.
// 2. From then on, a block is a quarter of the trust, so most blocks hold. It is also at most half of what is
//    left of the range that is being searched, which therefore shrinks.
// 3. If that is less than PLAN_MIN_BLOCK, the next signature is checked singly. So with more than about 3%
//    of bad signatures, a batch turns into a plain loop, and it turns back when they stop.
//
// A failed sum thus has to be earned by good signatures, which bounds what an attacker can waste. The worst
// known arrangement passes the short sums, fails the long one, and then fails each block of 16 that it
// has earned, at that block's end. bench-web/suites/bad-items.mjs measures it.
#pragma once

#include "base.h"

// A whole batch may be summed from PLAN_MIN_BATCH on, since nothing yet speaks against it.
enum { PLAN_MIN_BATCH = 4, PLAN_MIN_BLOCK = 16, PLAN_TRUST_PER_ITEM = 4 };
enum { PLAN_LONG_BATCH = 1280, PLAN_SECOND_BLOCK = 192 };

// All zero at the start of a batch.
typedef struct {
  size_t trust;
  bool has_failed; // whether any sum has
} batch_plan;

// The size of the next block, of the `left` signatures that remain in a range. 1 means a single check.
INLINE size_t plan_block_var(const batch_plan *plan, size_t left) {
  if (!plan->has_failed) {
    size_t judged = plan->trust; // since each signature so far has lain in a sum that held
    if (left < PLAN_MIN_BATCH) return 1;
    if (judged == 0 && left >= 2 * PLAN_MIN_BLOCK) return PLAN_MIN_BLOCK;
    if (judged == PLAN_MIN_BLOCK && judged + left >= PLAN_LONG_BATCH) return PLAN_SECOND_BLOCK;
    return left;
  }
  size_t size = plan->trust / PLAN_TRUST_PER_ITEM;
  if (size > left / 2) size = left / 2;
  return size < PLAN_MIN_BLOCK ? 1 : size;
}

// Whether bad signatures have been rare enough for sums to pay.
INLINE bool plan_expects_good_var(const batch_plan *plan) {
  return plan->trust / PLAN_TRUST_PER_ITEM >= PLAN_MIN_BLOCK;
}

INLINE void plan_note_verdict_var(batch_plan *plan, bool valid) {
  plan->trust = valid ? plan->trust + 1 : plan->trust / 2;
}
