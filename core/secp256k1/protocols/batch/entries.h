// Turns a batch's items into entries: the claims of those that are well formed.
#pragma once

#include "../ecdsa.h"
#include "../schnorr.h"
#include "workspace.h"

// Finds the item's key among those seen, or reads it. The slot depends on the seed, so that nobody can aim
// many keys at one.
INLINE batch_key *batch_find_key_var(batch_workspace *w, const batch_item *item) {
  uint64_t multiplier, mixed = 0;
  __builtin_memcpy(&multiplier, w->seed, 8);
  for (size_t i = 0; i < item->key_length; i++) mixed = (mixed + item->key[i]) * (multiplier | 1);
  size_t slot = (mixed >> 40) % BATCH_KEY_SLOTS; // high bits, since a product mixes only upwards
  for (; w->key_slots[slot]; slot = (slot + 1) % BATCH_KEY_SLOTS) {
    const batch_item *other = w->key_slots[slot]->first_item;
    if (other->key_length == item->key_length && bytes_equal_var(other->key, item->key, item->key_length)) {
      return w->key_slots[slot];
    }
  }
  batch_key *key = w->key_slots[slot] = &w->keys[w->key_count++];
  key->first_item = item;
  key->point = &w->points[w->point_count++];
  public_key_read_var(key->point, item->key, item->key_length);
  key->factor = U256_ZERO;
  key->uses = 0;
  return key;
}

// Divides each ECDSA claim by its s, with one inversion for all (Montgomery's trick). No s is zero.
NOINLINE void batch_divide_var(batch_entry *entries, size_t count) {
  scalar product = U256_ONE;
  for (size_t i = 0; i < count; i++) {
    entries[i].s_before = product;
    scalar_mul(&product, &product, &entries[i].s);
  }
  scalar_invert_var(&product, &product);
  for (size_t i = count; i-- > 0;) {
    // `product` is 1 / (s_before * s) of this entry.
    scalar s_inverse;
    scalar_mul(&s_inverse, &product, &entries[i].s_before);
    scalar_mul(&product, &product, &entries[i].s);
    claim_scale_var(&entries[i].claim, &s_inverse);
  }
}

// Marks every item as not valid, and makes an entry for each whose signature parses. Returns how many it
// made. The workspace must have its seed.
INLINE size_t batch_read_var(batch_workspace *w, batch_item *items, uint32_t count, uint32_t options) {
  __builtin_memset((void *)w->key_slots, 0, sizeof w->key_slots);
  w->key_count = w->point_count = 0;

  size_t formed = 0;
  for (uint32_t i = 0; i < count; i++) {
    batch_item *item = &items[i];
    batch_entry *e = &w->entries[formed];
    item->valid = false;
    bool parsed = options & BATCH_SCHNORR
                      ? schnorr_parse_var(&e->claim, item->signature + 1, item->digest)
                      : ecdsa_parse_var(&e->claim, &e->s, item->signature, item->digest, options);
    if (!parsed) continue;
    e->item = item;
    e->key = batch_find_key_var(w, item);
    e->nonce = &w->points[w->point_count++];
    claim_nonce_var(e->nonce, &e->claim);
    formed++;
  }
  if (!(options & BATCH_SCHNORR)) batch_divide_var(w->entries, formed);
  return formed;
}
