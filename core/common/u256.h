// Unsigned 256-bit integers: the form in which scalars and stored coordinates are kept.
#pragma once

#include "flag.h"

// Least significant word first.
typedef struct {
  uint32_t word[8];
} u256;

typedef union {
  uint32_t word[16];
  struct {
    u256 low, high;
  };
} u512;

// A constant, written as it is printed: the most significant 64 bits first.
#define U256_WORDS(x) (uint32_t)(x), (uint32_t)((uint64_t)(x) >> 32)
#define U256(a, b, c, d)                                                                                     \
  {                                                                                                          \
    {                                                                                                        \
      U256_WORDS(d), U256_WORDS(c), U256_WORDS(b), U256_WORDS(a)                                             \
    }                                                                                                        \
  }

static const u256 U256_ZERO = U256(0, 0, 0, 0);
static const u256 U256_ONE = U256(0, 0, 0, 1);

INLINE void reverse_32_bytes(byte_lanes r[2], const byte_lanes a[2]) {
  byte_lanes first = a[0], second = a[1];
  r[0] = __builtin_shufflevector(second, second, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  r[1] = __builtin_shufflevector(first, first, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
}

// Bytes are big-endian.
NOINLINE void u256_from_bytes(u256 *r, const uint8_t bytes[32]) {
  reverse_32_bytes((byte_lanes *)r, (const byte_lanes *)bytes);
}

NOINLINE void u256_to_bytes(uint8_t bytes[32], const u256 *a) {
  reverse_32_bytes((byte_lanes *)bytes, (const byte_lanes *)a);
}

// The `count` bits of a from `position` up; bits past the end are zero. position < 256 and count <= 57.
INLINE uint64_t u256_bits(const u256 *a, uint32_t position, uint32_t count) {
  CHECK(position < 256 && count <= 57);
  uint32_t byte = position < 192 ? position / 8 : 24;
  uint64_t bits;
  __builtin_memcpy(&bits, (const uint8_t *)a + byte, 8);
  return (bits >> (position - 8 * byte)) & ((UINT64_C(1) << count) - 1);
}

// r = the sum of limb[i] * 2^(width * i), which must be below 2^256, with each limb in [0, 2^width).
INLINE void u256_from_limbs(u256 *r, const int64_t *limb, uint32_t count, uint32_t width) {
  uint64_t quarter[4] = {};
  UNROLL
  for (uint32_t i = 0; i < count; i++) {
    CHECK(limb[i] >> width == 0);
    uint32_t index = width * i / 64, shift = width * i % 64;
    quarter[index] |= (uint64_t)limb[i] << shift;
    if (shift + width > 64 && index < 3) quarter[index + 1] |= (uint64_t)limb[i] >> (64 - shift);
  }
  __builtin_memcpy(r, quarter, 32);
}

// r = a + b mod 2^256. Returns the carry.
NOINLINE flag u256_add(u256 *r, const u256 *a, const u256 *b) {
  uint64_t sum = 0;
  UNROLL
  for (int i = 0; i < 8; i++) {
    sum += (uint64_t)a->word[i] + b->word[i];
    r->word[i] = (uint32_t)sum;
    sum = opaque(sum) >> 32; // or LLVM finds the first carry with a comparison
  }
  return (flag)opaque(sum);
}

// r = a - b mod 2^256. Returns the borrow.
NOINLINE flag u256_sub(u256 *r, const u256 *a, const u256 *b) {
  int64_t difference = 0;
  UNROLL
  for (int i = 0; i < 8; i++) {
    difference += (int64_t)a->word[i] - b->word[i];
    r->word[i] = (uint32_t)difference;
    difference >>= 32;
  }
  return (flag)(mask_if_negative(difference) & 1);
}

INLINE flag u256_less(const u256 *a, const u256 *b) {
  u256 unused;
  return u256_sub(&unused, a, b);
}

NOINLINE flag u256_is_zero(const u256 *a) {
  uint32_t bits = 0;
  for (int i = 0; i < 8; i++) bits |= a->word[i];
  return flag_is_zero(bits);
}

INLINE flag u256_is_odd(const u256 *a) {
  return a->word[0] & 1;
}

// r = a if `move` is set; otherwise r stays.
NOINLINE void u256_move_if(u256 *r, const u256 *a, flag move) {
  uint32_t mask = (uint32_t)mask_if_odd(move);
  UNROLL
  for (int i = 0; i < 8; i++) r->word[i] ^= (r->word[i] ^ a->word[i]) & mask;
}

// r = c + a * b, where b has `count` words, 8 at most. Schoolbook. r shares no memory with an input.
// No sum overflows: (2^32 - 1)^2 + 2 * (2^32 - 1) = 2^64 - 1.
NOINLINE void u256_mul_add(u512 *r, const u256 *a, const uint32_t *b, int count, const u256 *c) {
  CHECK(count <= 8);
  r->low = *c;
  r->high = U256_ZERO;
  for (int i = 0; i < count; i++) {
    uint64_t factor = b[i], sum = 0;
    uint32_t *row = &r->word[i];
    UNROLL
    for (int j = 0; j < 8; j++) {
      sum += factor * a->word[j] + row[j];
      row[j] = (uint32_t)sum;
      sum >>= 32;
    }
    row[8] = (uint32_t)sum;
  }
}
