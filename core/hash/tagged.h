// BIP340's tagged hash: SHA-256 of SHA-256(tag), twice, and then the message.
#pragma once

#include "sha256.h"

// A string literal as the two arguments `tag` and `length`.
#define TAG(text) (const uint8_t *)(text), sizeof(text) - 1

// Two compressions. A loop can start the hash once, and copy it.
NOINLINE void tagged_hash_start(sha256 *hash, const uint8_t *tag, size_t length) {
  uint8_t digest[32];
  sha256_start(hash);
  sha256_update(hash, tag, length);
  sha256_finish(digest, hash);
  sha256_start(hash);
  sha256_update(hash, digest, 32);
  sha256_update(hash, digest, 32);
}

// masked = secret xor the tagged hash of `random`: how BIP327 and BIP374 hedge a nonce.
NOINLINE void tagged_mask(uint8_t masked[32], const uint8_t secret[32], const uint8_t random[32],
                          const uint8_t *tag, size_t length) {
  sha256 hash;
  uint8_t mask[32];
  tagged_hash_start(&hash, tag, length);
  sha256_update(&hash, random, 32);
  sha256_finish(mask, &hash);
  for (size_t i = 0; i < 32; i++) masked[i] = secret[i] ^ mask[i];
}
