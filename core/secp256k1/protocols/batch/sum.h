// One sum that tests many claims (BIP340, "Batch verification").
//
// A signature that fixes its nonce point R claims that its error, a * G + b * P - R, is infinity. Errors
// could be made to cancel, so each is multiplied by its randomizer before they are added up. If every claim
// holds, the sum is infinity. If one does not, its error has the prime order n, so each of the 2^127 values
// of its randomizer gives another sum, and at most one of those is infinity.
#pragma once

#include "workspace.h"

// r = the sum of randomizer * (a * G + b * P - R) over the entries, whose points must be decompressed.
// G is one term, and so is a key that repeats: their scalars are added up first.
NOINLINE void batch_sum_var(jacobian_var *r, batch_workspace *w, const batch_entry *entries, size_t count,
                            const table *g) {
  scalar g_factor = U256_ZERO;
  size_t terms = 0;
  for (const batch_entry *e = entries; e < entries + count; e++) {
    scalar_mul_add(&g_factor, &e->randomizer, &e->claim.a, &g_factor);
    scalar_mul_add(&e->key->factor, &e->randomizer, &e->claim.b, &e->key->factor);
    affine_var minus_nonce;
    affine_from_stored_var(&minus_nonce, &e->nonce->point);
    fe_negate_var(&minus_nonce.y, &minus_nonce.y);
    term_set_var(&w->sum.terms[terms++], &minus_nonce, &e->randomizer);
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
