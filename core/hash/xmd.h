// expand_message_xmd with SHA-256 (RFC 9380, section 5.3.1): stretches a message to any length, under a
// domain separation tag. The caller feeds the message to the hash between the two steps.
#pragma once

#include "sha256.h"

enum { XMD_MAX_TAG = 255 };

// A tag of more than XMD_MAX_TAG bytes is replaced by the digest of this hash, once it has taken the tag
// (section 5.3.3).
NOINLINE void xmd_start_long_tag(sha256 *hash) {
  static const uint8_t PREFIX[] = "H2C-OVERSIZE-DST-";
  sha256_start(hash);
  sha256_update(hash, PREFIX, sizeof PREFIX - 1);
}

NOINLINE void xmd_start(sha256 *hash) {
  static const uint8_t ZERO_BLOCK[64] = {};
  sha256_start(hash);
  sha256_update(hash, ZERO_BLOCK, 64);
}

// Each hash ends with its own number, the tag, and the tag's length.
NOINLINE void xmd_close(uint8_t digest[32], sha256 *hash, size_t number, const uint8_t *tag,
                        size_t tag_length) {
  sha256_update(hash, &(uint8_t){(uint8_t)number}, 1);
  sha256_update(hash, tag, tag_length);
  sha256_update(hash, &(uint8_t){(uint8_t)tag_length}, 1);
  sha256_finish(digest, hash);
}

// Writes `length` bytes, which are 255 * 32 at most. `out` has room for the whole of the last 32.
NOINLINE void xmd_finish(uint8_t *out, size_t length, sha256 *hash, const uint8_t *tag, size_t tag_length) {
  uint8_t first[32], mixed[32]; // b_0, and b_0 xor the block before
  sha256_update(hash, (uint8_t[2]){(uint8_t)(length >> 8), (uint8_t)length}, 2);
  xmd_close(first, hash, 0, tag, tag_length);
  bytes_copy(mixed, first, 32);
  for (size_t at = 0; at < length; at += 32) {
    sha256_start(hash);
    sha256_update(hash, mixed, 32);
    xmd_close(out + at, hash, at / 32 + 1, tag, tag_length);
    for (size_t i = 0; i < 32; i++) mixed[i] = first[i] ^ out[at + i];
  }
}
