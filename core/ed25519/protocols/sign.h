// Ed25519's keys and signatures (RFC 8032, sections 5.1.5 and 5.1.6).
//
// The nonce depends on the message alone, but the challenge depends on the public key too. So two signatures
// of one message under different public keys would give away the secret. The public key is therefore always
// derived here, and a key that is kept between calls carries a check.
#pragma once

#include "../encoding/edwards.h"
#include "../secret/multiply.h"
#include "challenge.h"

// `head` is the secret multiplier, and `prefix` makes the nonces. `check` is the xor of the other three.
typedef struct {
  u256 head, prefix, public_key, check;
} expanded_key;

// The message is hashed twice: for the nonce, and then for the challenge.
typedef struct {
  sha512 hash; // first, so that the caller can stream the message into it
  u256 head, public_key, nonce_point;
  scalar nonce;
  bool has_public_key;
} signer;

// r = (head, prefix)
NOINLINE void seed_expand(u512 *r, const uint8_t seed[32]) {
  sha512 hash;
  sha512_start(&hash);
  sha512_update(&hash, seed, 32);
  sha512_finish((uint8_t *)r, &hash);
  u256_clamp(&r->low);
}

NOINLINE void key_checksum(u256 *r, const expanded_key *key) {
  for (int i = 0; i < 8; i++) r->word[i] = key->head.word[i] ^ key->prefix.word[i] ^ key->public_key.word[i];
}

NOINLINE void key_expand(expanded_key *key, const uint8_t seed[32], const base_table *table) {
  u512 halves;
  point product;
  seed_expand(&halves, seed);
  key->head = halves.low;
  key->prefix = halves.high;
  base_multiply(&product, &key->head, table);
  point_encode(&key->public_key, &product);
  key_checksum(&key->check, key);
}

// The nonce is SHA-512(prefix || message) modulo l. This leaves the hash open for the message.
NOINLINE void signer_start(signer *s, const u256 *head, const u256 *prefix) {
  s->head = *head;
  sha512_start(&s->hash);
  hash_u256(&s->hash, prefix);
}

// The public key waits until the nonce is known, so that the two points share an inversion.
INLINE void signer_start_from_seed(signer *s, const uint8_t seed[32]) {
  u512 halves;
  seed_expand(&halves, seed);
  signer_start(s, &halves.low, &halves.high);
  s->has_public_key = false;
}

INLINE void signer_start_from_key(signer *s, const expanded_key *key) {
  u256 difference;
  key_checksum(&difference, key);
  u256_sub(&difference, &difference, &key->check);
  fault_unless(u256_is_zero(&difference));
  signer_start(s, &key->head, &key->prefix);
  s->public_key = key->public_key;
  s->has_public_key = true;
}

NOINLINE void hash_finish_scalar(scalar *r, sha512 *hash) {
  u512 digest;
  sha512_finish((uint8_t *)&digest, hash);
  scalar_reduce(r, &digest);
}

// Fixes the nonce, and opens the challenge's hash. The same message must follow: another one would sign with
// the nonce of the first.
INLINE void signer_commit(signer *s, const base_table *table) {
  point nonce_point;
  hash_finish_scalar(&s->nonce, &s->hash);
  base_multiply(&nonce_point, &s->nonce, table);
  if (s->has_public_key) {
    point_normalize(&nonce_point);
  } else {
    point key_point;
    base_multiply(&key_point, &s->head, table);
    point_normalize_two(&nonce_point, &key_point);
    point_encode_normal(&s->public_key, &key_point);
  }
  point_encode_normal(&s->nonce_point, &nonce_point);
  challenge_start(&s->hash, &s->nonce_point, &s->public_key);
}

// s = challenge * head + nonce
INLINE void signer_finish(signature *r, signer *s) {
  scalar challenge;
  hash_finish_scalar(&challenge, &s->hash);
  r->nonce = s->nonce_point;
  scalar_mul_add(&r->s, &challenge, &s->head, &s->nonce);
}
