// Writes scalars with digits that make every step of a multiplication add a point.
// GLV-SAC: Faz-Hernández, Longa and Sánchez, ePrint 2013/158, here in closed form and for signed scalars.
#pragma once

#include "scalar.h"

// Writes an odd m, with |m| < 2^length, as the sum of ±2^j for j below `length`. Bit j of `minus` is set
// where the sign is minus. All plus signs would sum to 2^length - 1, so minus = (2^length - 1 - m) / 2.
NOINLINE void recode_signs(u256 *minus, const u256 *m, uint32_t length) {
  u256 t = {};
  t.word[length / 32] = UINT32_C(1) << length % 32;
  u256_sub(&t, &t, m); // odd, so the shift drops the 1
  for (uint32_t i = 0; i < 8; i++) minus->word[i] = (uint32_t)u256_bits(&t, 32 * i + 1, 32);
}

// Rewrites n as the sum of ±2^j, with the signs of `minus`, over the bits j that are set in the result.
//
// Call the result b. Then n + minus = (b & ~minus) - (b & minus) + minus = b ^ minus. So b has no more bits
// than `minus` if n + minus is in [0, 2^length), which holds if |m| / 2 + |n| < 2^(length - 1).
NOINLINE void recode_aligned(u256 *n, const u256 *minus) {
  u256_add(n, n, minus);
  for (int i = 0; i < 8; i++) n->word[i] ^= minus->word[i];
}

INLINE uint32_t digit_at(const u256 *digits, uint32_t position) {
  return digits->word[position / 32] >> position % 32 & 1;
}
