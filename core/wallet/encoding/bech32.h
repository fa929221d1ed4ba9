// Writes Bech32 (BIP173) and Bech32m (BIP350): a prefix, the digit 1, words of five bits, and six more words
// of checksum. For public values.
#pragma once

#include "../../common/status.h"

// The two differ only in the remainder that a right checksum leaves.
typedef enum { BECH32 = 1, BECH32M = 0x2bc830a3 } bech32_variant;

enum { BECH32_CHECKSUM_WORDS = 6, NO_WITNESS_VERSION = 32 };

// Appends a word to a polynomial over GF(32), of which only the remainder by the code's generator is kept.
INLINE uint32_t bech32_append_var(uint32_t remainder, uint32_t word) {
  static const uint32_t GENERATOR[5] = {0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3};
  uint32_t next = (remainder & 0x1ffffff) << 5 ^ word;
  UNROLL
  for (int bit = 0; bit < 5; bit++) next ^= GENERATOR[bit] & -(remainder >> (25 + bit) & 1);
  return next;
}

// The words are a witness's version, if there is one, and then the bytes. The status is the text's length.
NOINLINE status bech32_write_var(uint8_t *text, const char *prefix, uint32_t version, const uint8_t *bytes,
                                 size_t length, bech32_variant variant) {
  // The checksum takes the high three bits of each letter of the prefix, a zero, and then their low five.
  uint32_t remainder = 1;
  size_t end = 0;
  for (; prefix[end]; end++) {
    text[end] = (uint8_t)prefix[end];
    remainder = bech32_append_var(remainder, text[end] >> 5);
  }
  remainder = bech32_append_var(remainder, 0);
  for (size_t i = 0; i < end; i++) remainder = bech32_append_var(remainder, text[i] & 31);
  text[end++] = '1';

  // The words stand in the text as numbers, until the last step. Zeros fill the last one, and the checksum.
  size_t start = end;
  if (version != NO_WITNESS_VERSION) text[end++] = (uint8_t)version;
  for (size_t bit = 0; bit < 8 * length; bit += 5) {
    uint32_t pair = (uint32_t)bytes[bit / 8] << 8 | (bit / 8 + 1 < length ? bytes[bit / 8 + 1] : 0);
    text[end++] = pair >> (11 - bit % 8) & 31;
  }
  for (int i = 0; i < BECH32_CHECKSUM_WORDS; i++) text[end++] = 0;
  for (size_t i = start; i < end; i++) remainder = bech32_append_var(remainder, text[i]);
  for (size_t i = 0; i < BECH32_CHECKSUM_WORDS; i++) text[end - 1 - i] = (remainder ^ variant) >> 5 * i & 31;
  for (size_t i = start; i < end; i++) text[i] = (uint8_t)"qpzry9x8gf2tvdw0s3jn54khce6mua7l"[text[i]];
  return (status)end;
}
