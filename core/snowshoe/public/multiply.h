// a * 4G + b * Q for public values, in variable time: four halves in width-w NAF, on one chain of doublings.
// Guide to Elliptic Curve Cryptography, algorithms 3.35 and 3.51.
#pragma once

#include "../encoding/encoding.h"
#include "../secret/multiply.h"

// A window of w bits needs the odd multiples below 2^(w - 1), and adds once in w + 1 digits on average.
enum { BASE_WINDOW = 9, BASE_ENTRIES = 1 << (BASE_WINDOW - 2) };
enum { POINT_WINDOW = 5, POINT_ENTRIES = 1 << (POINT_WINDOW - 2) };

// The odd multiples of 4G, and then those of psi(4G).
typedef struct {
  table_entry entry[2 * BASE_ENTRIES];
} base_multiples;

// r = P, 3P, 5P and so on, `count` of them, and then psi of each.
NOINLINE void odd_multiples_var(table_entry *r, const point *p, int count, addend_kind kind) {
  table_entry step;
  point odd[2] = {*p, *p};
  point_double(&odd[1]);
  entry_from_point(&step, &odd[1]);
  for (int i = 0; i < count; i++) {
    if (i > 0) point_add_entry(&odd[0], &step, 0, Z_IS_ANY);
    point_endomorphism(&odd[1], &odd[0]);
    for (int half = 0; half < 2; half++) {
      if (kind == Z_IS_ONE) {
        entry_from_point_normalized(&r[half * count + i], &odd[half]);
      } else {
        entry_from_point(&r[half * count + i], &odd[half]);
      }
    }
  }
}

NOINLINE void base_multiples_build_var(base_multiples *r) {
  point g;
  point_decode_times_4(&g, &CURVE_G);
  odd_multiples_var(r->entry, &g, BASE_ENTRIES, Z_IS_ONE);
}

// Writes a half as the sum of digit[j] * 2^j, where each digit is zero, or odd and within 2^(window - 1).
// The half is within 2^127, so from there up its bits all equal its sign. The carry cancels them, and leaves
// no digit beyond the array.
NOINLINE void recode_naf_var(int16_t digit[HALF_DIGITS], const u256 *half, uint32_t window) {
  uint32_t carry = 0, next = 0;
  for (uint32_t j = 0; j < HALF_DIGITS; j++) {
    digit[j] = 0;
    if (j < next || digit_at(half, j) == carry) continue;
    uint32_t value = (uint32_t)u256_bits(half, j, window) + carry;
    carry = value >> (window - 1);
    digit[j] = (int16_t)((int32_t)value - (int32_t)(carry << window));
    next = j + window;
  }
}

INLINE void add_digit_var(point *r, const table_entry *odd, int digit, addend_kind kind) {
  if (digit != 0) point_add_entry(r, &odd[(digit < 0 ? -digit : digit) / 2], digit < 0, kind);
}

// r = a * 4G + b * q, where q is a multiple of G. 128 doublings and about 75 additions.
NOINLINE void point_multiply_two_var(point *r, const scalar *a, const base_multiples *g, const scalar *b,
                                     const point *q) {
  table_entry odd[2 * POINT_ENTRIES];
  odd_multiples_var(odd, q, POINT_ENTRIES, Z_IS_ANY);

  u256 half[4];
  int16_t digits[4][HALF_DIGITS];
  scalar_split(&half[0], a);
  scalar_split(&half[2], b);
  for (int i = 0; i < 4; i++) recode_naf_var(digits[i], &half[i], i < 2 ? BASE_WINDOW : POINT_WINDOW);

  point_set_identity(r);
  for (int j = HALF_DIGITS - 1;; j--) {
    for (size_t i = 0; i < 2; i++) {
      add_digit_var(r, &g->entry[i * BASE_ENTRIES], digits[i][j], Z_IS_ONE);
      add_digit_var(r, &odd[i * POINT_ENTRIES], digits[2 + i][j], Z_IS_ANY);
    }
    if (j == 0) break;
    point_double(r);
  }
}
