// Gives each entry its verdict, by sums of blocks and by single checks. common/batch_plan.h chooses between
// them.
//
// An entry is accepted if it passes a check of its own, or if it lies in a set whose sum is infinity. It is
// refused if it fails a check of its own, or if its key or its nonce is no point. So the plan decides how
// long that takes, and no verdict.
//
// A block whose sum fails is searched in the same way, and its sum helps: take away each part that has been
// judged, and what remains is the sum of the rest. Once that is infinity, the rest is accepted for nothing.
//
// As long as each sum tells the truth, which sets are tested depends only on which claims are false, and not
// on the randomizers. An entry lies in at most 8 blocks, from 2,048 entries down to 16, so there are at most
// 1,024 blocks. Each gives two tests, and each single check one. Each test errs with a chance of 2^-127 (see
// sum.h), so the chance that any of the 2^12 does is at most 2^-115.
#pragma once

#include "../claim_from_x.h"
#include "sum.h"

// A key's square root costs as much as three checks without it save. See claim_from_x.h.
enum { BATCH_USES_FOR_ROOT = 3 };

INLINE bool batch_check_singly_var(const batch_entry *e, const table *g) {
  if (++e->key->uses == BATCH_USES_FOR_ROOT) decompress_var(e->key->point);
  return claim_holds_for_key_var(&e->claim, e->key->point, g);
}

// r -= a. It negates a in place and back again, which saves a copy in each level of the search.
NOINLINE void batch_subtract_var(jacobian_var *r, jacobian_var *a) {
  if (a->infinity) return;
  fe_negate_var(&a->y, &a->y);
  jacobian_add_var(r, a);
  fe_negate_var(&a->y, &a->y);
}

// Judges a range of entries. `sum` is theirs, and is spoilt; or it is null, if that is not known.
// NOLINTNEXTLINE(misc-no-recursion): below the first failed sum, each level at least halves the count
NOINLINE void batch_judge_var(batch_workspace *w, const batch_entry *entries, size_t count, jacobian_var *sum,
                              const table *g) {
  const batch_entry *e = entries, *end = entries + count;
  // `sum` is always that of the entries from e on.
  while (e < end && !(sum && sum->infinity)) {
    size_t size = w->is_summed ? plan_block_var(&w->plan, (size_t)(end - e)) : 1;
    jacobian_var part;
    if (size > 1) {
      batch_sum_var(&part, w, e, size, g);
      if (sum) batch_subtract_var(sum, &part);
      w->plan.has_failed |= !part.infinity;
      batch_judge_var(w, e, size, &part, g);
    } else {
      e->item->valid = batch_check_singly_var(e, g);
      // A true claim adds nothing to a sum. Taking a false one away costs another check, which pays only if
      // the rest is likely to be good. Otherwise the sum is given up.
      if (!e->item->valid && !plan_expects_good_var(&w->plan)) sum = nullptr;
      if (!e->item->valid && sum) {
        batch_sum_var(&part, w, e, 1, g);
        batch_subtract_var(sum, &part);
      }
      plan_note_verdict_var(&w->plan, e->item->valid);
    }
    e += size;
  }
  for (; e < end; e++) {
    e->item->valid = batch_has_points_var(e);
    plan_note_verdict_var(&w->plan, true); // the others cost no failed sum
  }
}
