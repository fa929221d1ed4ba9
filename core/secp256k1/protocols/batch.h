// Verifies a chunk of signatures at once, and still judges each one.
//
// A signature that fixes its nonce point R claims a * G + b * P - R = infinity. Multiply each claim by a
// 128-bit randomizer and add them up: that is one large sum, far cheaper than many small ones, and if any
// claim is false it is infinity only with probability 2^-127 (BIP340, "Batch verification"). The randomizers
// come from a hash of the whole chunk, so a forger cannot choose signatures to suit them.
#pragma once

#include "ecdsa.h"
#include "schnorr.h"

enum {
  BATCH_MAX_ITEMS = SUM_MAX_TERMS / 2,
  BATCH_KEY_SLOTS = 2 * BATCH_MAX_ITEMS,
  BATCH_MIN_SUM = 4,    // fewer claims are faster one by one
  BATCH_MIN_SPLIT = 24, // and so are fewer, once their sum has failed
  BATCH_MAX_SAMPLES = 8,
  BATCH_USES_FOR_ROOT = 3, // a key's square root costs as much as three checks without it save
};

// An option beside ecdsa_option's.
enum { BATCH_SCHNORR = 4 };

typedef struct {
  uint8_t signature[65]; // a Schnorr signature starts at the second byte
  uint8_t digest[32];    // or Schnorr's challenge, which is a hash of the message too
  uint8_t key_length;    // 0 marks an item that the caller has already refused
  uint8_t key[65];
  bool valid; // the verdict
} batch_item;

// A key that one or more items use.
typedef struct {
  const batch_item *first_item;
  partial_point *point;
  uint32_t uses;
  scalar factor; // its scalar in the sum being built, and zero between sums
} batch_key;

// The claim of a well-formed item.
typedef struct {
  claim claim;
  batch_item *item;
  batch_key *key;
  scalar s, s_before; // ECDSA's s, and the product of those before it
  scalar randomizer;
  partial_point *nonce;
} batch_entry;

typedef struct {
  batch_entry entries[BATCH_MAX_ITEMS];
  batch_key keys[BATCH_MAX_ITEMS];
  batch_key *key_slots[BATCH_KEY_SLOTS]; // a hash table, at most half full
  partial_point
      points[2 * BATCH_MAX_ITEMS]; // keys and nonces, in one list so that they are decompressed together
  size_t key_count, point_count;
  size_t budget; // how many more claims may go into sums that search for the bad ones
  uint8_t seed[32];
  sum_workspace sum;
} batch_workspace;

// seed = SHA-256(count as 4 little-endian bytes || each item's signature, digest, key length and key)
NOINLINE void batch_seed_var(uint8_t seed[32], const batch_item *items, uint32_t count) {
  sha256 hash;
  sha256_start(&hash);
  sha256_update(&hash, (const uint8_t *)&count, 4);
  for (const batch_item *item = items; item < items + count; item++) {
    CHECK(item->key_length <= sizeof item->key);
    sha256_update(&hash, (const uint8_t *)item, offsetof(batch_item, key) + item->key_length);
  }
  sha256_finish(seed, &hash);
}

// randomizer = the low 128 bits of SHA-256(seed || index as 4 little-endian bytes).
// It is made odd, so that it is not zero.
NOINLINE void batch_randomizer_var(scalar *randomizer, const uint8_t seed[32], uint32_t index) {
  sha256 hash;
  uint8_t digest[32];
  sha256_start(&hash);
  sha256_update(&hash, seed, 32);
  sha256_update(&hash, (const uint8_t *)&index, 4);
  sha256_finish(digest, &hash);
  u256_from_bytes(randomizer, digest);
  for (int i = 4; i < 8; i++) randomizer->word[i] = 0;
  randomizer->word[0] |= 1;
}

// Finds the item's key among those seen, or reads it. The slot depends on the seed, so that nobody can aim
// many keys at one.
INLINE batch_key *batch_find_key_var(batch_workspace *w, const batch_item *item) {
  uint64_t multiplier, mixed = 0;
  __builtin_memcpy(&multiplier, w->seed, 8);
  for (size_t i = 0; i < item->key_length; i++) mixed = (mixed + item->key[i]) * (multiplier | 1);
  size_t slot = (mixed >> 40) % BATCH_KEY_SLOTS;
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

// Divides each ECDSA claim by its s, with one inversion for all (Montgomery's trick).
INLINE void batch_divide_var(batch_entry *entries, size_t count) {
  scalar product = U256_ONE;
  for (size_t i = 0; i < count; i++) {
    entries[i].s_before = product;
    scalar_mul(&product, &product, &entries[i].s);
  }
  scalar_invert_var(&product, &product);
  for (size_t i = count; i-- > 0;) {
    scalar s_inverse;
    scalar_mul(&s_inverse, &product, &entries[i].s_before);
    scalar_mul(&product, &product, &entries[i].s);
    claim_scale_var(&entries[i].claim, &s_inverse);
  }
}

// Finds every y, and drops the entries whose key or nonce is no point. Returns how many are left.
INLINE size_t batch_decompress_var(batch_workspace *w, size_t count) {
  decompress_many_var(w->points, w->point_count);
  size_t kept = 0;
  for (const batch_entry *e = w->entries; e < w->entries + count; e++) {
    if (e->nonce->known == KNOWN_POINT && e->key->point->known == KNOWN_POINT) w->entries[kept++] = *e;
  }
  return kept;
}

// r = the sum of randomizer * (a * G + b * P - R) over the entries. A key that repeats is one term.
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
    if (u256_is_zero(&e->key->factor)) continue;
    affine_var key;
    affine_from_stored_var(&key, &e->key->point->point);
    term_set_var(&w->sum.terms[terms++], &key, &e->key->factor);
    e->key->factor = U256_ZERO;
  }
  sum_terms_var(r, &w->sum, terms);
  table_multiply_add_var(r, &g_factor, g);
}

NOINLINE void batch_judge_singly_var(const batch_entry *entries, size_t count, const table *g) {
  for (const batch_entry *e = entries; e < entries + count; e++) {
    e->item->valid = claim_holds_for_key_var(&e->claim, e->key->point, g);
  }
}

// Judges entries whose sum is known, and spoils that sum. If it fails, the first half is summed anew, and the
// second half's sum is the difference. The budget ends that search when so many are bad that it does not pay.
// NOLINTNEXTLINE(misc-no-recursion): each level halves the count, so there are at most 8
NOINLINE void batch_judge_var(batch_workspace *w, const batch_entry *entries, size_t count, jacobian_var *sum,
                              const table *g) {
  while (!sum->infinity) {
    size_t half = count / 2;
    if (count < BATCH_MIN_SPLIT || half > w->budget) {
      batch_judge_singly_var(entries, count, g);
      return;
    }
    w->budget -= half;
    jacobian_var first;
    batch_sum_var(&first, w, entries, half, g);
    if (!first.infinity) fe_negate_var(&first.y, &first.y);
    jacobian_add_var(sum, &first);
    if (!first.infinity) fe_negate_var(&first.y, &first.y);
    batch_judge_var(w, entries, half, &first, g);
    entries += half;
    count -= half;
  }
  for (size_t i = 0; i < count; i++) entries[i].item->valid = true;
}

// Whether a search for the bad entries may pay, judging by a few that the seed picks: two bad ones say no.
// This affects only speed, and no verdict.
INLINE bool batch_is_mostly_good_var(const batch_workspace *w, size_t count, const table *g) {
  if (count < BATCH_MIN_SPLIT) return false;
  size_t samples = count / 8 < BATCH_MAX_SAMPLES ? count / 8 : BATCH_MAX_SAMPLES, stride = count / samples,
         bad = 0;
  for (size_t i = 0; i < samples && bad < 2; i++) {
    const batch_entry *e = &w->entries[i * stride + w->seed[8 + i] % stride];
    bad += !claim_holds_for_key_var(&e->claim, e->key->point, g);
  }
  return bad < 2;
}

// Sets `valid` in each item.
NOINLINE void batch_verify_var(batch_item *items, uint32_t count, uint32_t options, batch_workspace *w,
                               const table *g) {
  CHECK(count <= BATCH_MAX_ITEMS);
  // Plain ECDSA does not fix R, so it only shares inversions and keys.
  bool summed = (options & (BATCH_SCHNORR | ECDSA_HAS_RECOVERY_ID)) && count >= BATCH_MIN_SUM;
  batch_seed_var(w->seed, items, count);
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
    if (summed) {
      e->nonce = &w->points[w->point_count++];
      claim_nonce_var(e->nonce, &e->claim);
      batch_randomizer_var(&e->randomizer, w->seed, i);
    } else if (++e->key->uses == BATCH_USES_FOR_ROOT) {
      decompress_var(e->key->point);
    }
    formed++;
  }
  if (!(options & BATCH_SCHNORR)) batch_divide_var(w->entries, formed);

  if (!summed) {
    batch_judge_singly_var(w->entries, formed, g);
    return;
  }
  formed = batch_decompress_var(w, formed);
  jacobian_var sum;
  batch_sum_var(&sum, w, w->entries, formed, g);
  w->budget = !sum.infinity && batch_is_mostly_good_var(w, formed, g) ? formed + formed / 2 : 0;
  batch_judge_var(w, w->entries, formed, &sum, g);
}
