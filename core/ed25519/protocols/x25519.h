// X25519 (RFC 7748, sections 5 and 6.1).
#pragma once

#include "../encoding/edwards.h"
#include "../scalar/scalar.h"
#include "../secret/ladder.h"
#include "../secret/multiply.h"

// B matches the base point u = 9, so its table is a shorter way than the ladder.
INLINE void x25519_public_key(u256 *r, const u256 *secret, const base_table *table) {
  u256 k = *secret;
  point product;
  u256_clamp(&k);
  base_multiply(&product, &k, table);
  point_to_montgomery(r, &product);
}

// Returns whether the result is not 0. It is 0 if the other side sent a point of small order, and so chose
// it.
INLINE flag x25519_shared_secret(u256 *r, const u256 *secret, const u256 *public_key) {
  u256 k = *secret, u;
  u256_clamp(&k);
  u256_take_top_bit(&u, public_key);
  ladder_multiply(r, &k, &u);
  return u256_is_zero(r) ^ 1;
}
