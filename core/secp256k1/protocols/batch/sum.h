// One sum that tests many claims (BIP340, "Batch verification").
//
// A signature that fixes its nonce point R claims that its error, a * G + b * P - R, is infinity. Errors
// could be made to cancel, so each is multiplied by its randomizer before they are added up. If every claim
// holds, the sum is infinity. If one does not, its error has the prime order n, so each of the 2^127 values
// of its randomizer gives another sum, and at most one of those is infinity.
#pragma once

#include "randomizers.h"

// Finds each y that a range of entries needs. That waits for their first sum, since a single check needs
// none.
INLINE void batch_decompress_var(const batch_entry *entries, size_t count) {
  // The points lie in the order of the entries, and a new key lies just before its nonce. So this takes all
  // the nonces, and the keys that are new here, two at a time.
  bool key_is_new = entries->key->first_item == entries->item;
  partial_point *first = entries->nonce - key_is_new;
  decompress_many_var(first, (size_t)(entries[count - 1].nonce - first) + 1);
  for (const batch_entry *e = entries; e < entries + count; e++) decompress_var(e->key->point);
}

// For an entry that has been in a sum. Without both points its claim is false, and sums leave it out.
INLINE bool batch_has_points_var(const batch_entry *e) {
  return e->nonce->known == KNOWN_POINT && e->key->point->known == KNOWN_POINT;
}

// r = the sum of randomizer * (a * G + b * P - R) over one or more entries.
// G is one term, and so is a key that repeats: their scalars are added up first.
NOINLINE void batch_sum_var(jacobian_var *r, batch_workspace *w, const batch_entry *entries, size_t count,
                            const table *g) {
  batch_decompress_var(entries, count);
  scalar g_factor = U256_ZERO;
  size_t terms = 0;
  for (const batch_entry *e = entries; e < entries + count; e++) {
    if (!batch_has_points_var(e)) continue;
    scalar randomizer;
    batch_randomizer_var(&randomizer, w->seed, (uint32_t)(e - w->entries));
    scalar_mul_add(&g_factor, &randomizer, &e->claim.a, &g_factor);
    scalar_mul_add(&e->key->factor, &randomizer, &e->claim.b, &e->key->factor);
    affine_var minus_nonce;
    affine_from_stored_var(&minus_nonce, &e->nonce->point);
    fe_negate_var(&minus_nonce.y, &minus_nonce.y);
    term_set_var(&w->sum.terms[terms++], &minus_nonce, &randomizer);
  }
  for (const batch_entry *e = entries; e < entries + count; e++) {
    if (u256_is_zero(&e->key->factor)) continue; // an earlier entry has added this key, or it cancels
    affine_var key;
    affine_from_stored_var(&key, &e->key->point->point);
    term_set_var(&w->sum.terms[terms++], &key, &e->key->factor);
    e->key->factor = U256_ZERO;
  }
  sum_terms_var(r, &w->sum, terms);
  table_multiply_add_var(r, &g_factor, g);
}
