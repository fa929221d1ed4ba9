// Splits a scalar as k = k1 + k2 * lambda mod n, with halves of about 128 bits. As lambda * P costs one field
// multiplication, k * P then needs half the doublings, or half the table. Gallant, Lambert and Vanstone,
// CRYPTO 2001; Guide to Elliptic Curve Cryptography, algorithm 3.74.
//
// The pairs (a, b) with a + b * lambda = 0 mod n form a lattice, with the short basis (a1, b1), (a2, b2).
// Taking c1 and c2 times these from (k, 0) changes nothing modulo n. It leaves a short pair when c1 is near
// k * b2 / n and c2 is near k * -b1 / n. No pair of the lattice but (0, 0) has both parts within 2^127.
#pragma once

#include "scalar.h"

// k1 and k2, signed, in two's complement.
typedef struct {
  u256 half[2];
} split_scalar;

// b2 equals a1. a1 and b1 are odd; a2 is even.
static const u256 SPLIT_A1 = U256(0, 0, 0x3086d221a7d46bcd, 0xe86c90e49284eb15);
static const u256 SPLIT_MINUS_B1 = U256(0, 0, 0xe4437ed6010e8828, 0x6f547fa90abfe4c3);
static const u256 SPLIT_A2 = U256(0, 1, 0x14ca50f7a8e2f3f6, 0x57c1108d9d44cfd8);

// 2^384 * b2 / n and 2^384 * -b1 / n, rounded: they turn the two divisions into multiplications.
static const u256 SPLIT_RECIPROCAL[2] = {
    U256(0x3086d221a7d46bcd, 0xe86c90e49284eb15, 0x3daa8a1471e8ca7f, 0xe893209a45dbb031),
    U256(0xe4437ed6010e8828, 0x6f547fa90abfe4c4, 0x221208ac9df506c6, 0x1571b4ae8ac47f71),
};

// Rounding c1 and c2 to the nearest integer leaves |k1| < 0.64 * 2^128 and |k2| < 0.55 * 2^128.
// Rounding them so that both halves are odd leaves twice as much.
typedef enum { SPLIT_SHORTEST, SPLIT_ODD } split_kind;

NOINLINE void scalar_split(split_scalar *r, const scalar *k, split_kind kind) {
  u256 c[2]; // below 2^128
  u512 product, sum;
  for (uint32_t i = 0; i < 2; i++) {
    u256_mul_add(&product, k, SPLIT_RECIPROCAL[i].word, 8, &U256_ZERO);
    const uint32_t *quotient = &product.word[12];
    // Modulo 2, k1 = k + c1 and k2 = c1 + c2. So both are odd when c1 = k + 1 and c2 = k.
    uint32_t to_odd = (quotient[0] + k->word[0] + 1 + i) & 1, to_nearest = product.word[11] >> 31;
    // No branch on `kind`, which would be dead code in a module whose secrets all take one of the two.
    u256 round_up = {{to_nearest ^ ((to_nearest ^ to_odd) & (uint32_t)mask_if_odd(kind == SPLIT_ODD))}};
    u256_add(&c[i], &(u256){{quotient[0], quotient[1], quotient[2], quotient[3]}}, &round_up);
  }

  // k1 = k - c1 a1 - c2 a2 and k2 = -c1 b1 - c2 b2. They are small, so modulo 2^256 is enough.
  u256_mul_add(&product, &SPLIT_A1, c[0].word, 4, &U256_ZERO);
  u256_mul_add(&sum, &SPLIT_A2, c[1].word, 4, &product.low);
  u256_sub(&r->half[0], k, &sum.low);
  u256_mul_add(&sum, &SPLIT_MINUS_B1, c[0].word, 4, &U256_ZERO);
  u256_mul_add(&product, &SPLIT_A1, c[1].word, 4, &U256_ZERO);
  u256_sub(&r->half[1], &sum.low, &product.low);
}

// The odd number ±(2 * index + 1).
typedef struct {
  uint32_t index;
  flag negative;
} odd_digit;

// Digit number `row` of an odd half, in base 2^window. Every digit is odd, so none is zero and every step of
// a multiplication adds a point.
// Joye and Tunstall, "Exponent recoding and regular exponentiation algorithms".
//
// With B = window * rows, read each bit of v = (half + 2^B - 1) / 2 as +1 for a one and -1 for a zero: that
// sums to `half`. And v is half >> 1 with bit B - 1 flipped.
INLINE odd_digit half_odd_digit(const u256 *half, uint32_t window, uint32_t row) {
  uint32_t bits = (uint32_t)u256_bits(half, 1 + window * row, window), top_bit = TABLE_COLUMNS(window);
  if (window * (row + 1) >= HALF_BITS) bits ^= top_bit;
  uint32_t negative = (uint32_t)mask_if_negative((int64_t)bits - top_bit);
  return (odd_digit){(bits ^ negative) & (top_bit - 1), negative & 1};
}
