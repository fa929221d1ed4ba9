// Integers modulo l = 2^252 + c, where c has 125 bits.
#pragma once

#include "../curve.h"

// Always below l. A function that takes a u256 instead takes any.
typedef u256 scalar;

INLINE flag scalar_is_reduced(const u256 *a) {
  return u256_less(a, &CURVE_L.value);
}

// r = a mod l.
//
// Modulo l, 2^256 is -16c. So a is a.low - first, where first = 16c * a.high. Folding `first` in the same way
// turns the sign back: a is a.low + 16c * first.high - first.low. A last fold at 2^252, which is -c, leaves
// less than 2l.
NOINLINE void scalar_reduce(scalar *r, const u512 *a) {
  static const u256 C_16 = U256(0, 1, 0x4def9dea2f79cd65, 0x812631a5cf5d3ed0);
  const uint32_t *l = CURVE_L.value.word; // its low four words are c
  u512 first, second;
  u256_mul_add(&first, &a->high, C_16.word, 5, &U256_ZERO);  // below 2^385
  u256_mul_add(&second, &C_16, first.high.word, 5, &a->low); // below 2^258

  // t + top * 2^252 = second - first.low + 32 l. That multiple of l makes it positive.
  u256 t;
  int64_t sum = 0;
  UNROLL
  for (int i = 0; i < 8; i++) {
    sum += (int64_t)second.word[i] - first.word[i] + 32 * (int64_t)l[i];
    t.word[i] = (uint32_t)(sum & (i < 7 ? 0xffffffff : 0x0fffffff));
    sum >>= i < 7 ? 32 : 28;
  }
  int64_t top = sum + 16 * (int64_t)(second.word[8] & 3); // in (0, 2^7)

  // t = t - top * c + l, which is in (0, 2l).
  sum = 0;
  UNROLL
  for (int i = 0; i < 8; i++) {
    sum += (int64_t)t.word[i] + l[i] - (i < 4 ? top * l[i] : 0);
    t.word[i] = (uint32_t)sum;
    sum >>= 32;
  }
  flag was_below = u256_sub(r, &t, &CURVE_L.value);
  u256_move_if(r, &t, was_below);
}

// r = a * b + c
NOINLINE void scalar_mul_add(scalar *r, const u256 *a, const u256 *b, const u256 *c) {
  u512 wide;
  u256_mul_add(&wide, a, b->word, 8, c);
  scalar_reduce(r, &wide);
}

INLINE void scalar_mul(scalar *r, const u256 *a, const u256 *b) {
  scalar_mul_add(r, a, b, &U256_ZERO);
}

INLINE void scalar_add(scalar *r, const u256 *a, const u256 *b) {
  scalar_mul_add(r, a, &U256_ONE, b);
}

// r = a - b, as (l - 1) b + a.
NOINLINE void scalar_sub(scalar *r, const u256 *a, const u256 *b) {
  u256 minus_one;
  u256_sub(&minus_one, &CURVE_L.value, &U256_ONE);
  scalar_mul_add(r, &minus_one, b, a);
}

INLINE void scalar_from_u256(scalar *r, const u256 *a) {
  scalar_add(r, a, &U256_ZERO);
}

// Returns whether a has an inverse. If not, r is 0.
NOINLINE flag scalar_invert(scalar *r, const u256 *a) {
  scalar_from_u256(r, a);
  modular_inverse(r, r, &CURVE_L);
  return u256_is_zero(r) ^ 1;
}

// Makes random bytes a secret multiplier: a multiple of 8 in [2^254, 2^255). RFC 7748, section 5.
INLINE void u256_clamp(u256 *r) {
  r->word[0] &= 0xfffffff8;
  r->word[7] = (r->word[7] & 0x3fffffff) | 0x40000000;
}
