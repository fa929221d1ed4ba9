// The width-w non-adjacent form (wNAF) of a public number, which makes a multiplication add as seldom as it
// can. Guide to Elliptic Curve Cryptography, algorithm 3.35.
#pragma once

#include "u256.h"

enum { WNAF_MAX_WINDOW = 15 };

// How many odd multiples, P, 3P, 5P and so on, the digits of this window call for.
#define WNAF_TABLE_SIZE(window) (1 << ((window) - 2))

// Writes n as the sum of digit[i] * 2^i, for i below `length`. Each digit is 0, or odd and strictly within
// 2^(window - 1). After one that is not 0 come window - 1 zeros, so on average one in window + 1 is not 0.
//
// n is in two's complement, and |n| < 2^(length - 1). If n may be negative, length + window <= 257, so that
// each digit's window ends among the sign bits.
//
// What is left to write is always (n >> position) + carry. While that is even, the digits are 0. Once it is
// odd, its low `window` bits are the digit, unless the highest of them is set: then the digit is 2^window
// less, and the carry makes up for it. Past the top of a negative n, its ones and the carry cancel.
NOINLINE void wnaf_var(int16_t *digit, uint32_t length, const u256 *n, uint32_t window) {
  CHECK(length <= 256 && window >= 2 && window <= WNAF_MAX_WINDOW);
  // One read of n's bits covers this many zeros, and a window after them.
  enum { MAX_ZEROS = 40 };
  __builtin_memset(digit, 0, length * sizeof *digit);
  uint32_t carry = 0;
  for (uint32_t position = 0; position < length;) {
    // Skipping zeros leaves the carry as it is: it has either not been there, or run through ones.
    uint64_t rest = u256_bits(n, position, MAX_ZEROS + WNAF_MAX_WINDOW) + carry;
    uint32_t zeros = (uint32_t)__builtin_ctzll(rest | UINT64_C(1) << MAX_ZEROS);
    position += zeros;
    if (zeros == MAX_ZEROS || position >= length) continue;
    uint32_t low_bits = (uint32_t)((rest >> zeros) & ((UINT64_C(1) << window) - 1));
    carry = low_bits >> (window - 1);
    digit[position] = (int16_t)((int32_t)low_bits - (int32_t)(carry << window));
    position += window;
  }
}
