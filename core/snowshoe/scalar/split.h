// Splits a scalar as k = k1 + k2 * lambda mod q, with halves of about 126 bits. As lambda * P is psi(P),
// which costs one multiplication, k * P then needs half the doublings.
// Galbraith, Lin and Scott, EUROCRYPT 2009.
//
// q = A² + B², and the pairs (m, n) with m + n * lambda = 0 mod q form a lattice, whose basis is
// (A, -B) and (B, A). Taking z1 and z2 times these from (k, 0) changes nothing modulo q. It leaves a short
// pair when z1 is near k * A / q and z2 is near k * B / q.
#pragma once

#include "scalar.h"

// The halves need this many digits: see recode_aligned and wnaf_var.
enum { HALF_DIGITS = 128 };

// A is odd, and B is even.
static const u256 SPLIT_A = U256(0, 0, 0x3fffffffffffffff, 0xffffffffffffffff);
static const u256 SPLIT_B = U256(0, 0, 0, 0x62d2cf00a287a526);

// 2^352 * A / q and 2^352 * B / q, rounded. With them, each quotient is off by less than 2^-100.
static const u256 SPLIT_RECIPROCAL[2] = {
    U256(0x0000000400000000, 0, 0x00000006767afacf, 0xc8de0b0c5925c714),
    U256(0, 0x000000062d2cf00a, 0x287a526000000000, 0x00000022af69bb04),
};

// half[0] = k1 and half[1] = k2, signed, in two's complement.
//
// z2 is rounded to the nearest integer. z1 is rounded up or down so that k1 is odd, as the recoding needs:
// then k1 = 0 cannot happen, and no correction follows.
// That leaves |k1| < 2^126 + 2^63 and |k2| < 2^125 + 2^63.
NOINLINE void scalar_split(u256 half[2], const scalar *k) {
  u256 z[2]; // below 2^127
  u512 product, sum;
  for (uint32_t i = 0; i < 2; i++) {
    u256_mul_add(&product, k, SPLIT_RECIPROCAL[i].word, 8, &U256_ZERO);
    const uint32_t *quotient = &product.word[11];
    // Modulo 2, k1 = k + z1.
    u256 round_up = {{i == 0 ? (quotient[0] + k->word[0] + 1) & 1 : product.word[10] >> 31}};
    u256_add(&z[i], &(u256){{quotient[0], quotient[1], quotient[2], quotient[3]}}, &round_up);
  }

  // k1 = k - z1 A - z2 B and k2 = z1 B - z2 A. They are small, so modulo 2^256 is enough.
  u256_mul_add(&product, &z[0], SPLIT_A.word, 4, &U256_ZERO);
  u256_mul_add(&sum, &z[1], SPLIT_B.word, 2, &product.low);
  u256_sub(&half[0], k, &sum.low);
  u256_mul_add(&sum, &z[0], SPLIT_B.word, 2, &U256_ZERO);
  u256_mul_add(&product, &z[1], SPLIT_A.word, 4, &U256_ZERO);
  u256_sub(&half[1], &sum.low, &product.low);
}
