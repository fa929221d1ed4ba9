// Integers modulo q, the order of G: a prime of 252 bits. Their bytes are little-endian, as a u256 is.
#pragma once

#include "../../common/u256.h"

// Always below q.
typedef u256 scalar;

static const u256 SCALAR_Q =
    U256(0x0fffffffffffffff, 0xffffffffffffffff, 0xa6261414c0dc87d3, 0xce9b68e3b09e01a5);

// Whether 0 < a < q.
NOINLINE flag scalar_is_valid(const u256 *a) {
  return u256_less(a, &SCALAR_Q) & (u256_is_zero(a) ^ 1);
}

// r = a mod 2^251, which is how random bytes become a secret key.
INLINE void scalar_truncate(scalar *r) {
  r->word[7] &= 0x07ffffff;
}

// r = a mod q. The high bits fold into the low ones: three times at 2^256, and then once at 2^252.
NOINLINE void scalar_reduce(scalar *r, const u512 *a) {
  static const u256 TWO_256 = U256(0, 5, 0x9d9ebeb3f23782c3, 0x164971c4f61fe5b0); // mod q: 131 bits
  static const u256 TWO_252 = U256(0, 0, 0x59d9ebeb3f23782c, 0x3164971c4f61fe5b); // mod q: 127 bits
  u512 b, c;
  u256_mul_add(&b, &a->high, TWO_256.word, 5, &a->low); // below 2^388
  u256_mul_add(&c, &TWO_256, b.high.word, 5, &b.low);   // below 2^264
  u256_mul_add(&b, &TWO_256, c.high.word, 1, &c.low);   // below 2^257
  uint32_t top = b.word[8] << 4 | b.word[7] >> 28;
  b.word[7] &= 0x0fffffff;
  u256_mul_add(&c, &TWO_252, &top, 1, &b.low); // below 2^252 + 2^132, so below 2q
  flag was_below = u256_sub(r, &c.low, &SCALAR_Q);
  u256_move_if(r, &c.low, was_below);
}

// r = a * b + c mod q, for any a, b and c.
NOINLINE void scalar_mul_add(scalar *r, const u256 *a, const u256 *b, const u256 *c) {
  u512 wide;
  u256_mul_add(&wide, a, b->word, 8, c);
  scalar_reduce(r, &wide);
}
