// ristretto255's operations, from encodings to an encoding (RFC 9496, section 4). Elements may be secret, as
// an OPRF's hashed password is. A flag says whether the elements that came in were valid.
#pragma once

#include "../encoding/ristretto.h"
#include "../scalar/scalar.h"
#include "../secret/multiply.h"

// r = a + b, or a - b.
NOINLINE flag ristretto_sum(u256 *r, const u256 *a, const u256 *b, bool subtract) {
  point p, q;
  flag valid = ristretto_decode(&p, a) & ristretto_decode(&q, b);
  if (subtract) point_negate(&q, &q);
  point_add(&p, &p, &q);
  ristretto_encode(r, &p);
  return valid;
}

INLINE flag ristretto_multiply(u256 *r, const u256 *k, const u256 *element) {
  scalar reduced;
  point p;
  scalar_from_u256(&reduced, k);
  flag valid = ristretto_decode(&p, element);
  point_multiply(&p, &reduced, &p);
  ristretto_encode(r, &p);
  return valid;
}

INLINE void ristretto_multiply_base(u256 *r, const u256 *k, const base_table *table) {
  scalar reduced;
  point p;
  scalar_from_u256(&reduced, k);
  base_multiply(&p, &reduced, table);
  ristretto_encode(r, &p);
}

// The element that 64 uniform bytes give. Nobody knows its logarithm.
INLINE void ristretto_from_hash(u256 *r, const u512 *hash) {
  point p, q;
  ristretto_map(&p, &hash->low);
  ristretto_map(&q, &hash->high);
  point_add(&p, &p, &q);
  ristretto_encode(r, &p);
}
