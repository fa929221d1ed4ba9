// ECDSA (SEC 1, section 4.1). A signature is 65 bytes: a recovery id, r and s.
// Bit 0 of the id is the parity of the nonce point's y; bit 1 says that its x is r + n.
#pragma once

#include "../encoding/keys.h"
#include "rfc6979.h"
#include "sum_from_x.h"

typedef enum { ECDSA_LOW_S = 1, ECDSA_HAS_RECOVERY_ID = 2 } ecdsa_option;

// r = (nonce * G).x mod n and s = (digest + r * secret) / nonce. Returns whether the nonce was usable: in
// range, and giving neither r = 0 nor s = 0. The caller has checked the secret key.
NOINLINE flag ecdsa_sign_with_nonce(uint8_t signature[65], const uint8_t digest[32], const uint8_t secret[32],
                                    const uint8_t nonce[32], uint32_t options, const table *g) {
  scalar k, d, z, r, s;
  stored_point nonce_point;
  flag usable = scalar_from_nonzero_bytes(&k, nonce);
  scalar_from_bytes(&d, secret);
  scalar_from_bytes(&z, digest);
  table_multiply_stored(&nonce_point, &k, g);
  flag wrapped = scalar_reduce(&r, &nonce_point.x);
  scalar_mul_add(&s, &r, &d, &z);
  scalar_invert(&k, &k);
  scalar_mul(&s, &s, &k);

  // -s is the signature made with -nonce, whose point has the other y.
  flag negate = scalar_is_high(&s) & options & ECDSA_LOW_S;
  scalar_negate_if(&s, negate);
  signature[0] = (uint8_t)(wrapped << 1 | (u256_is_odd(&nonce_point.y) ^ negate));
  u256_to_bytes(signature + 1, &r);
  u256_to_bytes(signature + 33, &s);
  return usable & (u256_is_zero(&r) ^ 1) & (u256_is_zero(&s) ^ 1);
}

// Seeds the nonces. Returns whether the secret key is valid.
NOINLINE flag ecdsa_sign_start(rfc6979 *nonces, const uint8_t digest[32], const uint8_t secret[32]) {
  scalar d, z;
  flag valid = scalar_from_nonzero_bytes(&d, secret);
  scalar_from_bytes(&z, digest);
  u256_to_bytes(nonces->seed, &d);
  u256_to_bytes(nonces->seed + 32, &z);
  rfc6979_start(nonces);
  return valid;
}

// Signs with the next nonce. Returns whether it was usable; if not, which happens once in 2^128, call again.
// A fault ends the attempts too, since a spoilt table might give r = 0 for every nonce.
INLINE flag ecdsa_sign_attempt(uint8_t signature[65], rfc6979 *nonces, uint32_t options, const table *g) {
  rfc6979_next(nonces);
  flag usable = ecdsa_sign_with_nonce(signature, nonces->seed + 32, nonces->seed, nonces->v, options, g);
  return usable | fault_found;
}

// Reads a signature as the claim (digest * G + r * P) / s = the nonce point, but leaves the division to the
// caller. Returns whether it is well formed.
NOINLINE bool ecdsa_parse_var(claim *c, scalar *s, const uint8_t signature[65], const uint8_t digest[32],
                              uint32_t options) {
  if (!scalar_from_nonzero_bytes(&c->b, signature + 1) || !scalar_from_nonzero_bytes(s, signature + 33))
    return false;
  if ((options & ECDSA_LOW_S) && scalar_is_high(s)) return false;
  scalar_from_bytes(&c->a, digest);
  c->x = c->b;
  c->kind = CLAIM_X_MOD_N;
  if (!(options & ECDSA_HAS_RECOVERY_ID)) return true;
  uint8_t id = signature[0];
  c->kind = id & 1 ? CLAIM_ODD : CLAIM_EVEN;
  return id < 2 || (id < 4 && coordinate_add_n_var(&c->x, &c->x));
}

NOINLINE void claim_scale_var(claim *c, const scalar *factor) {
  scalar_mul(&c->a, &c->a, factor);
  scalar_mul(&c->b, &c->b, factor);
}

// Reads a signature as ecdsa_parse_var does, and divides the claim by s.
NOINLINE bool ecdsa_claim_var(claim *c, const uint8_t signature[65], const uint8_t digest[32],
                              uint32_t options) {
  scalar s;
  if (!ecdsa_parse_var(c, &s, signature, digest, options)) return false;
  scalar_invert_var(&s, &s);
  claim_scale_var(c, &s);
  return true;
}

INLINE bool ecdsa_verify_var(const uint8_t signature[65], const uint8_t digest[32], uint32_t options,
                             partial_point *key, const table *g) {
  claim c;
  return ecdsa_claim_var(&c, signature, digest, options) && claim_holds_for_key_var(&c, key, g);
}

INLINE bool ecdsa_verify_prepared_var(const uint8_t signature[65], const uint8_t digest[32], uint32_t options,
                                      const table *key, const table *g) {
  claim c;
  return ecdsa_claim_var(&c, signature, digest, options) && claim_holds_var(&c, key, g);
}

// Solves the claim for the key: P = (s * nonce point - digest * G) / r. Returns whether there is such a key.
NOINLINE bool ecdsa_recover_var(uint8_t key[65], const uint8_t signature[65], const uint8_t digest[32],
                                const table *g) {
  claim c;
  scalar s, r_inverse;
  if (!ecdsa_parse_var(&c, &s, signature, digest, ECDSA_HAS_RECOVERY_ID)) return false;
  scalar_invert_var(&r_inverse, &c.b);
  scalar_negate_if(&c.a, 1);
  c.b = s;
  claim_scale_var(&c, &r_inverse);

  partial_point nonce;
  affine_var p;
  stored_point stored;
  claim_nonce_var(&nonce, &c);
  if (!sum_from_x_var(&p, &c, &nonce, g)) return false;
  affine_to_stored_var(&stored, &p);
  public_key_encode(key, &stored);
  return true;
}
