// A sum of many terms, by Pippenger's bucket method.
// Bernstein, Doumen, Lange and Oosterwijk, ePrint 2012/549, section 4.
//
// For each window of bits, points with the same digit are first added together in a bucket. So a point costs
// one addition a window, and needs no multiples.
#pragma once

#include "strauss.h"

enum { PIPPENGER_MAX_TERMS = 8192, PIPPENGER_MAX_WINDOW = 10, MAX_BUCKETS = 1 << (PIPPENGER_MAX_WINDOW - 1) };

// A scalar has 253 bits, and signed digits need one more.
enum { PIPPENGER_BITS = 254 };

typedef struct {
  addend_var addend[PIPPENGER_MAX_TERMS];
  point_var bucket[MAX_BUCKETS]; // for the digits ±1, ±2 and so on
  bool filled[MAX_BUCKETS];
} pippenger_state;

// Booth's signed digit: a window whose top bit is set counts as 2^window less, and the next window makes up
// for it by adding the bit below itself. So the digit is within 2^(window - 1).
INLINE int32_t signed_digit_var(const u256 *k, uint32_t position, uint32_t window) {
  uint64_t bits = position == 0 ? 2 * u256_bits(k, 0, window) : u256_bits(k, position - 1, window + 1);
  return (int32_t)((bits + 1) / 2) - (int32_t)(bits >> window << window);
}

// Leaves in each bucket the sum of the points that have its digit at this position.
INLINE void buckets_fill_var(pippenger_state *s, const term *terms, size_t count, uint32_t position,
                             uint32_t window) {
  __builtin_memset(s->filled, 0, sizeof s->filled);
  for (size_t n = 0; n < count; n++) {
    int32_t digit = signed_digit_var(&terms[n].k, position, window), i = __builtin_abs(digit) - 1;
    if (digit == 0) continue;
    if (s->filled[i]) {
      point_add_var(&s->bucket[i], &s->addend[n], ADDEND_AFFINE | digit_sign_var(digit));
    } else {
      point_copy_var(&s->bucket[i], terms[n].point, digit < 0);
      s->filled[i] = true;
    }
  }
}

// r += each bucket times its digit. The bucket of digit d is in the last d running sums. 20M a bucket.
INLINE void buckets_add_up_var(point_var *r, const pippenger_state *s, uint32_t window) {
  size_t used = (size_t)1 << (window - 1);
  while (used > 0 && !s->filled[used - 1]) used--;
  point_var running;
  point_set_identity_var(&running);
  for (size_t i = used; i-- > 0;) {
    if (s->filled[i]) point_add_point_var(&running, &s->bucket[i]);
    point_add_point_var(r, &running);
  }
}

// The window with the least cost, for scalars with this many bits in all. A digit costs 7M. A bucket costs
// 20M, but saves the 7M of its first digit.
INLINE uint32_t pippenger_window_var(size_t bits) {
  uint32_t window = 1;
  for (size_t least = SIZE_MAX; window < PIPPENGER_MAX_WINDOW; window++) {
    size_t cost =
        (7 * bits + ((size_t)13 * PIPPENGER_BITS << window)) / (window + 1); // of the next wider one
    if (cost >= least) break;
    least = cost;
  }
  return window;
}

// r = the sum of the terms.
NOINLINE void pippenger_sum_var(point_var *r, const term *terms, size_t count, pippenger_state *s) {
  CHECK(count <= PIPPENGER_MAX_TERMS);
  size_t bits = 0;
  for (size_t n = 0; n < count; n++) {
    addend_from_point_var(&s->addend[n], terms[n].point);
    bits += u256_bit_length_var(&terms[n].k);
  }
  uint32_t window = pippenger_window_var(bits);
  point_set_identity_var(r);
  for (uint32_t row = (PIPPENGER_BITS + window - 1) / window; row-- > 0;) {
    for (uint32_t i = 0; i < window; i++) point_double_var(r);
    buckets_fill_var(s, terms, count, row * window, window);
    buckets_add_up_var(r, s, window);
  }
}
