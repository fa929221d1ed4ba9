// Bitcoin's HASH160: RIPEMD-160 of SHA-256. Dobbertin, Bosselaers and Preneel, "RIPEMD-160: a strengthened
// version of RIPEMD" (FSE 1996). Its input here is always one digest, so one block is all that it needs.
#pragma once

#include "sha256.h"

static const uint32_t RIPEMD_INITIAL[5] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0};

// For the left line and the right one, by round.
static const uint32_t RIPEMD_CONSTANTS[2][5] = {
    {0x00000000, 0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xa953fd4e},
    {0x50a28be6, 0x5c4dd124, 0x6d703ef3, 0x7a6d76e9, 0x00000000},
};

// Where one round takes word i, the next takes word RIPEMD_NEXT_WORD[i].
static const uint8_t RIPEMD_NEXT_WORD[16] = {7, 4, 13, 1, 10, 6, 15, 3, 12, 0, 9, 5, 2, 14, 11, 8};

// By round and by word.
static const uint8_t RIPEMD_ROTATIONS[5][16] = {
    {11, 14, 15, 12, 5, 8, 7, 9, 11, 13, 14, 15, 6, 7, 9, 8},
    {12, 13, 11, 15, 6, 9, 9, 7, 12, 15, 11, 13, 7, 8, 7, 7},
    {13, 15, 14, 11, 7, 7, 6, 8, 13, 14, 13, 12, 5, 5, 6, 9},
    {14, 11, 12, 14, 8, 6, 5, 5, 15, 12, 15, 14, 9, 9, 8, 6},
    {15, 12, 13, 13, 9, 5, 8, 6, 14, 11, 12, 11, 8, 6, 5, 5},
};

// Runs the five rounds of one line on v. The right line starts with word 9i + 5 in the place of word i, and
// takes the five functions in reverse.
NOINLINE void ripemd_line(uint32_t v[5], const uint32_t block[16], bool is_right) {
  uint8_t order[16];
  for (uint32_t i = 0; i < 16; i++) order[i] = (uint8_t)(is_right ? (9 * i + 5) % 16 : i);
  for (int i = 0; i < 5; i++) v[i] = RIPEMD_INITIAL[i];
  for (int round = 0; round < 5; round++) {
    for (int i = 0; i < 16; i++) {
      uint32_t b = v[1], c = v[2], d = v[3], e = v[4];
      uint32_t functions[5] = {b ^ c ^ d, (b & c) | (~b & d), (b | ~c) ^ d, (b & d) | (c & ~d), b ^ (c | ~d)};
      uint32_t sum = v[0] + functions[is_right ? 4 - round : round] + block[order[i]] +
                     RIPEMD_CONSTANTS[is_right][round];
      v[0] = e;
      v[1] = __builtin_rotateleft32(sum, RIPEMD_ROTATIONS[round][order[i]]) + e;
      v[2] = b;
      v[3] = __builtin_rotateleft32(c, 10);
      v[4] = d;
      order[i] = RIPEMD_NEXT_WORD[order[i]];
    }
  }
}

NOINLINE void hash160(uint8_t digest[20], const uint8_t *bytes, size_t length) {
  uint32_t block[16] = {[8] = 0x80, [14] = 256}, left[5], right[5], state[5]; // 256 bits, then their padding
  sha256 hash;
  sha256_start(&hash);
  sha256_update(&hash, bytes, length);
  sha256_finish((uint8_t *)block, &hash);
  ripemd_line(left, block, false);
  ripemd_line(right, block, true);
  UNROLL
  for (int i = 0; i < 5; i++) state[i] = RIPEMD_INITIAL[(i + 1) % 5] + left[(i + 2) % 5] + right[(i + 3) % 5];
  bytes_copy(digest, (const uint8_t *)state, 20);
}
