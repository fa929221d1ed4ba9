// HMAC-SHA-256 (RFC 2104) under a 32-byte key: hmac_start, sha256_update for the message, hmac_finish.
#pragma once

#include "sha256.h"

// A key, as the states after its two padded blocks. Each use of the key then saves two compressions.
typedef struct {
  sha256_state inner, outer;
} hmac_key;

// What hmac_set_key makes of 32 zero bytes.
static const hmac_key HMAC_ZERO_KEY = {
    {{0xf454dead, 0x9725214f, 0x90daf2a0, 0xdf1228ea, 0x64e5750f, 0xa3924181, 0x824a932b, 0xf8e04e32}},
    {{0xd385480f, 0x7abb6477, 0x37c9c538, 0x5dd82467, 0x8e043a72, 0x753434b0, 0xdeb82818, 0x361d45a6}}};

NOINLINE void hmac_absorb_key(sha256_state *state, const uint8_t key[32], uint8_t pad) {
  sha256 hash;
  sha256_start(&hash);
  bytes_copy(hash.block, key, 32);
  for (int i = 0; i < 64; i += 16) *(byte_lanes *)&hash.block[i] ^= pad;
  sha256_compress(&hash);
  *state = hash.state;
}

INLINE void hmac_set_key(hmac_key *r, const uint8_t key[32]) {
  hmac_absorb_key(&r->inner, key, 0x36);
  hmac_absorb_key(&r->outer, key, 0x5c);
}

INLINE void hmac_start(sha256 *hash, const hmac_key *key) {
  sha256_resume(hash, &key->inner);
}

NOINLINE void hmac_finish(uint8_t tag[32], sha256 *hash, const hmac_key *key) {
  sha256_finish(tag, hash);
  sha256_resume(hash, &key->outer);
  sha256_update(hash, tag, 32);
  sha256_finish(tag, hash);
}
