// The 128-bit numbers by which a batch multiplies its claims. They come from a hash of all the items, so a
// forger cannot choose signatures to suit them: any change to a signature draws them all anew.
#pragma once

#include "../../../hash/sha256.h"
#include "workspace.h"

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

// randomizer = the low 128 bits of SHA-256(seed || the entry's index as 4 little-endian bytes).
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
