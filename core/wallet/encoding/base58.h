// Base58. An extended key is read in constant time, since it may be an xprv. Only public values are written.
#pragma once

#include "../../hash/sha256.h"
#include "../root.h"

// Every version that is in use gives this many characters. 58^111 is below 2^656, so they fit a checked_key.
enum { EXTENDED_KEY_TEXT_SIZE = 111 };

typedef struct {
  extended_key extended;
  uint8_t checksum[4];
} checked_key;

static const uint8_t BASE58_DIGITS[] = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

STATUS(NOT_EXTENDED_KEY_TEXT, 219, Error, ERR_INVALID_KEY,
       "an extended key must be 111 characters of base58, which start with xpub, xprv or the like");
STATUS(EXTENDED_KEY_CHECKSUM, 220, Error, ERR_INVALID_KEY,
       "the extended key fails its checksum: a character is wrong");

// The start of SHA-256 of SHA-256.
NOINLINE void extended_key_checksum(uint8_t checksum[4], const extended_key *key) {
  uint8_t digest[32];
  hash_bytes(&SHA256, digest, (const uint8_t *)key, sizeof *key);
  hash_bytes(&SHA256, digest, digest, sizeof digest);
  bytes_copy(checksum, digest, 4);
}

// It checks the text alone, and not what the bytes mean.
NOINLINE status extended_key_decode(extended_key *r, const uint8_t *text, size_t length) {
  if (length != EXTENDED_KEY_TEXT_SIZE) return NOT_EXTENDED_KEY_TEXT;
  checked_key read = {};
  uint8_t *number = (uint8_t *)&read, checksum[4];
  uint32_t digits = 0;
  for (size_t i = 0; i < length; i++) {
    uint32_t carry = 0;
    for (uint32_t digit = 0; digit < 58; digit++) {
      flag is_it = flag_is_zero(text[i] ^ BASE58_DIGITS[digit]);
      carry |= digit & (uint32_t)mask_if_odd(is_it);
      digits += is_it;
    }
    for (size_t j = sizeof read; j-- > 0; carry >>= 8) {
      carry += 58U * number[j];
      number[j] = (uint8_t)carry;
    }
  }
  if (!reveal(flag_is_zero(digits ^ EXTENDED_KEY_TEXT_SIZE))) return NOT_EXTENDED_KEY_TEXT;
  *r = read.extended;
  extended_key_checksum(checksum, r);
  return reveal(bytes_are_same(checksum, read.checksum, 4)) ? OK : EXTENDED_KEY_CHECKSUM;
}

// Writes an even number of bytes, up to a checked_key. The status is the text's length.
NOINLINE status base58_write_var(uint8_t *text, const uint8_t *bytes, size_t length) {
  uint8_t digits[EXTENDED_KEY_TEXT_SIZE + 1]; // from the lowest; 58^112 is above 2^656
  size_t count = 0, end = 0;
  for (size_t i = 0; i < length; i += 2) {
    uint32_t carry = (uint32_t)bytes[i] << 8 | bytes[i + 1];
    for (size_t j = 0; j < count || carry > 0; j++, carry /= 58) {
      if (j == count) digits[count++] = 0;
      carry += (uint32_t)digits[j] << 16;
      digits[j] = (uint8_t)(carry % 58);
    }
  }
  // Each zero byte in front is a digit 0 of its own.
  while (end < length && bytes[end] == 0) text[end++] = BASE58_DIGITS[0];
  while (count > 0) text[end++] = BASE58_DIGITS[digits[--count]];
  return (status)end;
}
