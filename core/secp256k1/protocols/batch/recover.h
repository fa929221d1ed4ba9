// Recovers the keys of many signatures. Each is P = (s * R - digest * G) / r, as in ecdsa_recover_var.
//
// No two keys share a sum, so each still needs its own product with R. All else is shared or paired: the
// inversions of r and of z, the square roots for R, and the additions of G's table, which are affine here
// and cost about half as much as Jacobian ones.
#pragma once

#include "entries.h"

// Each key of a group has a bucket, which gets one point for R, and one for each row of each half for G.
static_assert(RECOVER_GROUP <= MAX_BUCKETS &&
              RECOVER_GROUP * (1 + 2 * TABLE_MAX_ROWS) <= 2 * PIPPENGER_MAX_TERMS);

// Makes an entry for each item that parses, and whose R is a point. Its claim's factors then give the key, as
// a * G + b * R. Returns how many entries it made.
INLINE size_t recover_read_var(batch_workspace *w, batch_item *items, uint32_t count) {
  size_t formed = 0;
  for (batch_item *item = items; item < items + count; item++) {
    batch_entry *e = &w->entries[formed];
    scalar s;
    item->valid = false;
    if (!ecdsa_parse_var(&e->claim, &s, item->signature, item->digest, ECDSA_HAS_RECOVERY_ID)) continue;
    // The claim has a = digest and b = r, to be divided by s. The key has a = -digest and b = s, divided by
    // r.
    scalar_negate_if(&e->claim.a, 1);
    e->s = e->claim.b;
    e->claim.b = s;
    e->item = item;
    e->nonce = &w->points[formed++];
    claim_nonce_var(e->nonce, &e->claim);
  }
  batch_divide_var(w->entries, formed);
  decompress_many_var(w->points, formed);

  size_t kept = 0;
  for (const batch_entry *e = w->entries; e < w->entries + formed; e++) {
    if (e->nonce->known == KNOWN_POINT) w->entries[kept++] = *e;
  }
  return kept;
}

// Writes the keys of up to RECOVER_GROUP entries.
INLINE void recover_group_var(batch_workspace *w, const batch_entry *entries, size_t count, const table *g) {
  // b * R, which is not infinity, as b is not zero. One inversion serves every z (Montgomery's trick).
  fe_var product;
  fe_set_var(&product, 1);
  for (size_t i = 0; i < count; i++) {
    affine_var nonce;
    affine_from_stored_var(&nonce, &entries[i].nonce->point);
    affine_multiply_var(&w->by_nonce[i], &entries[i].claim.b, &nonce);
    fe_times_var(&w->z_before[i], &product, 1);
    fe_mul_var(&product, &product, &w->by_nonce[i].z);
  }
  fe_invert_var(&product, &product);

  pippenger_state *s = &w->sum.pippenger;
  bucket_point *next = s->points;
  s->job_count = 0;
  for (uint32_t i = (uint32_t)count; i-- > 0;) {
    // `product` is 1 / (z_before * z) of this entry.
    fe_var z_inverse;
    fe_mul_var(&z_inverse, &product, &w->z_before[i]);
    fe_mul_var(&product, &product, &w->by_nonce[i].z);
    affine_set_var(&next->point, &w->by_nonce[i].x, &w->by_nonce[i].y, false);
    rescale_var(&next->point.x, &next->point.y, &z_inverse);
    s->bucket[i] = &next->point;
    next = bucket_add_product_var(s, i, next + 1, &entries[i].claim.a, g);
  }
  buckets_settle_var(s);

  for (size_t i = 0; i < count; i++) {
    if (!s->bucket[i]) continue; // the key would be infinity
    stored_point key;
    affine_to_stored_var(&key, s->bucket[i]);
    public_key_encode(entries[i].item->key, &key);
    entries[i].item->valid = true;
  }
}

// Sets `valid` in each item, and if that is true, `key`: the compressed form's prefix, x and y.
INLINE void batch_recover_var(batch_item *items, uint32_t count, batch_workspace *w, const table *g) {
  CHECK(count <= BATCH_MAX_ITEMS);
  size_t formed = recover_read_var(w, items, count);
  for (size_t start = 0; start < formed; start += RECOVER_GROUP) {
    recover_group_var(w, &w->entries[start], formed - start < RECOVER_GROUP ? formed - start : RECOVER_GROUP,
                      g);
  }
}
