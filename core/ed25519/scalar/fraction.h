// Writes a public scalar as a fraction of two numbers of half its length, which halves the doublings of a
// verification. Antipa, Brown, Gallant, Lambert, Struik and Vanstone, "Accelerated verification of ECDSA
// signatures" (SAC 2005).
//
// Euclid's algorithm on (l, k) makes falling remainders r and rising cofactors t, with r = ±t k modulo l. The
// sign alternates. Neighbours keep r[0] t[1] + r[1] t[0] = l. So at the first remainder below 2^127, the
// cofactor is below 2^126. Wherever it stops, the cofactor is in (0, l).
#pragma once

#include "scalar.h"

enum { FRACTION_BITS = 127, LEADING_BITS = 57 };

// k = numerator / denominator modulo l, or the negative of that.
typedef struct {
  u256 numerator, denominator;
  bool negative;
} fraction;

// Several steps of Euclid's algorithm at once: (a, b) <- ±(u[0] a - v[0] b, v[1] b - u[1] a). The sign is
// minus after an odd count. The factors are below 2^29.
typedef struct {
  int32_t u[2], v[2];
  uint32_t count;
} euclid_steps;

NOINLINE uint32_t u256_bit_length_var(const u256 *a) {
  for (uint32_t i = 8; i-- > 0;) {
    if (a->word[i] != 0) return 32 * (i + 1) - (uint32_t)__builtin_clz(a->word[i]);
  }
  return 0;
}

// Lehmer's method: runs the algorithm on the leading bits a >= b of two numbers, while b is `least` or more,
// and for as long as the quotients must be those of the whole numbers. The test for that is Jebelean's, from
// "Improving the multiprecision Euclidean algorithm" (DISCO 1993). It keeps v <= b, and v b <= 2^57.
INLINE euclid_steps euclid_lead_var(uint64_t a, uint64_t b, uint64_t least) {
  uint64_t u0 = 1, v0 = 0, u1 = 0, v1 = 1;
  uint32_t count = 0;
  for (; b >= least; count++) {
    uint64_t quotient = a / b, rest = a - quotient * b, u2 = u0 + quotient * u1, v2 = v0 + quotient * v1;
    if (rest < v2 || b - rest < v1 + v2) break;
    a = b, u0 = u1, v0 = v1;
    b = rest, u1 = u2, v1 = v2;
  }
  return (euclid_steps){{(int32_t)u0, (int32_t)u1}, {(int32_t)v0, (int32_t)v1}, count};
}

// (n[0], n[1]) <- (u0 n[0] + v0 n[1], u1 n[0] + v1 n[1]). Each result must be in [0, 2^256).
NOINLINE void euclid_apply_var(u256 n[2], int32_t u0, int32_t v0, int32_t u1, int32_t v1) {
  int64_t first = 0, second = 0;
  for (int i = 0; i < 8; i++) {
    int64_t a = n[0].word[i], b = n[1].word[i];
    first += u0 * a + v0 * b;
    second += u1 * a + v1 * b;
    n[0].word[i] = (uint32_t)first;
    n[1].word[i] = (uint32_t)second;
    first >>= 32;
    second >>= 32;
  }
}

// The numerator is below 2^127 and the denominator below 2^126, unless the leading bits fail to decide a
// quotient, as they do for one of about 2^28. That is rare, and only leaves the numerator longer.
NOINLINE void scalar_to_fraction_var(fraction *f, const scalar *k) {
  u256 r[2] = {CURVE_L.value, *k}, t[2] = {U256_ZERO, U256_ONE};
  f->negative = false;
  while (u256_bit_length_var(&r[1]) > FRACTION_BITS) {
    uint32_t position = u256_bit_length_var(&r[0]) - LEADING_BITS;
    uint64_t least = position < FRACTION_BITS ? UINT64_C(1) << (FRACTION_BITS - position) : 1;
    euclid_steps s = euclid_lead_var(u256_bits(&r[0], position, LEADING_BITS),
                                     u256_bits(&r[1], position, LEADING_BITS), least);
    if (s.count == 0) break;
    int32_t sign = s.count % 2 ? -1 : 1;
    euclid_apply_var(r, sign * s.u[0], -sign * s.v[0], -sign * s.u[1], sign * s.v[1]);
    euclid_apply_var(t, s.u[0], s.v[0], s.u[1], s.v[1]);
    f->negative ^= sign < 0;
  }
  f->numerator = r[1];
  f->denominator = t[1];
}
