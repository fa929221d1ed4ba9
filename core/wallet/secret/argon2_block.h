// Argon2's compression function G (RFC 9106, sections 3.5 and 3.6), on two 64-bit words at a time.
#pragma once

#include "../../common/lanes.h"

typedef union __attribute__((may_alias)) {
  uint64_t word[128];
  wide_lanes pair[64];
} argon2_block;

// a += b + 2 * low(a) * low(b) in each of four words, where `low` is the low 32 bits.
INLINE void argon2_add(wide_lanes a[2], const wide_lanes b[2]) {
  wide_lanes product[2];
#ifdef __wasm__
  // The instructions are named for the reason in lanes.h.
  narrow_lanes x = lanes_narrow(a[0], a[1]), y = lanes_narrow(b[0], b[1]);
  __asm__("local.get %1\nlocal.get %2\ni64x2.extmul_low_i32x4_u\nlocal.set %0"
          : "=r"(product[0])
          : "r"(x), "r"(y));
  __asm__("local.get %1\nlocal.get %2\ni64x2.extmul_high_i32x4_u\nlocal.set %0"
          : "=r"(product[1])
          : "r"(x), "r"(y));
#else
  for (int i = 0; i < 2; i++) product[i] = (a[i] & UINT32_MAX) * (b[i] & UINT32_MAX);
#endif
  // In this order, only two additions wait for the product.
  UNROLL
  for (int i = 0; i < 2; i++) {
    lanes_accumulate(&a[i], b[i]);
    lanes_accumulate(&a[i], product[i]);
    a[i] += product[i];
  }
}

// Each word of `x`, rotated right by whole bytes.
#define BYTE_AT(word, i, bytes) (8 * (word) + ((i) + (bytes)) % 8)
#define WORD_ROTATED(word, n)                                                                                \
  BYTE_AT(word, 0, n), BYTE_AT(word, 1, n), BYTE_AT(word, 2, n), BYTE_AT(word, 3, n), BYTE_AT(word, 4, n),   \
      BYTE_AT(word, 5, n), BYTE_AT(word, 6, n), BYTE_AT(word, 7, n)
#define ROTATED(x, bytes)                                                                                    \
  (wide_lanes) __builtin_shufflevector((byte_lanes)(x), (byte_lanes)(x), WORD_ROTATED(0, bytes),             \
                                       WORD_ROTATED(1, bytes))

// a = a xor b, rotated right by 16, 24, 32 or 63 bits, in each of four words. The last doubles x by an
// addition, since a processor has fewer units for shifts.
INLINE void argon2_xor_rotate(wide_lanes a[2], const wide_lanes b[2], int bits) {
  UNROLL
  for (int i = 0; i < 2; i++) {
    wide_lanes x = a[i] ^ b[i];
    a[i] = bits == 16   ? ROTATED(x, 2)
           : bits == 24 ? ROTATED(x, 3)
           : bits == 32 ? ROTATED(x, 4)
                        : x >> 63 | (x + (wide_lanes)lanes_as_written((narrow_lanes)x));
  }
}

#undef ROTATED
#undef WORD_ROTATED
#undef BYTE_AT

// Turns one row of four words to the left by one word, and another to the right.
INLINE void argon2_turn(wide_lanes left[2], wide_lanes right[2]) {
  wide_lanes l0 = left[0], l1 = left[1], r0 = right[0], r1 = right[1];
  left[0] = __builtin_shufflevector(l0, l1, 1, 2), left[1] = __builtin_shufflevector(l1, l0, 1, 2);
  right[0] = __builtin_shufflevector(r1, r0, 1, 2), right[1] = __builtin_shufflevector(r0, r1, 1, 2);
}

// A quarter of the permutation P, on 8 pairs that are `stride` apart. They are a square of 4 by 4 words, with
// the rows a, b, c and d, and quarters 0 and 1 are GB on each column. Quarters 2 and 3 are on the diagonals,
// which become columns once b, c and d have turned left by 1, 2 and 3 words. So quarter 1 ends by turning b
// and d, and quarter 3 turns them back. c turns by swapping its pairs' places.
INLINE void argon2_quarter(wide_lanes *pairs, size_t stride, int quarter) {
  wide_lanes v[8], *a = v, *b = v + 2, *c = v + 4, *d = v + 6;
  bool is_diagonal = quarter >= 2, ends_gb = quarter % 2;
  const size_t place[8] = {0, 1, 2, 3, 4U + is_diagonal, 5U - is_diagonal, 6, 7};
  UNROLL
  for (size_t i = 0; i < 8; i++) v[i] = pairs[place[i] * stride];
  argon2_add(a, b), argon2_xor_rotate(d, a, ends_gb ? 16 : 32);
  argon2_add(c, d), argon2_xor_rotate(b, c, ends_gb ? 63 : 24);
  if (ends_gb) argon2_turn(is_diagonal ? d : b, is_diagonal ? b : d);
  UNROLL
  for (size_t i = 0; i < 8; i++) pairs[place[i] * stride] = v[i];
}

// r = G(x, y) xor z. A block is a square of 8 by 8 pairs. P takes each row of x xor y, and then each column,
// and G is that xor x xor y. Each quarter is one long chain of steps, so eight independent ones follow each
// other, and overlap.
NOINLINE void argon2_compress(argon2_block *r, const argon2_block *x, const argon2_block *y,
                              const argon2_block *z) {
  argon2_block mixed;
  // y is seldom in a cache. With one read from each of its lines first, all those misses overlap too.
  UNROLL
  for (size_t i = 0; i < 128; i += 8) (void)*(const volatile uint64_t *)&y->word[i];
  for (size_t row = 0; row < 64; row += 8) {
    UNROLL
    for (size_t i = 0; i < 8; i++) {
      wide_lanes sum = x->pair[row + i] ^ y->pair[row + i];
      mixed.pair[row + i] = sum;
      r->pair[row + i] = sum ^ z->pair[row + i];
    }
    argon2_quarter(&mixed.pair[row], 1, 0);
  }
  UNROLL
  for (int quarter = 1; quarter < 4; quarter++) {
    for (size_t row = 0; row < 64; row += 8) argon2_quarter(&mixed.pair[row], 1, quarter);
  }
  UNROLL
  for (int quarter = 0; quarter < 3; quarter++) {
    for (size_t column = 0; column < 8; column++) argon2_quarter(&mixed.pair[column], 8, quarter);
  }
  for (size_t column = 0; column < 8; column++) {
    argon2_quarter(&mixed.pair[column], 8, 3);
    UNROLL
    for (size_t row = 0; row < 64; row += 8) r->pair[row + column] ^= mixed.pair[row + column];
  }
}
