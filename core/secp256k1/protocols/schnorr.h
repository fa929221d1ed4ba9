// Schnorr signatures (BIP340). A signature is the nonce point's x, then s.
//
// A message may have any length, so the caller streams it into the open hash between the steps.
#pragma once

#include "../../hash/sha256.h"
#include "../encoding/keys.h"
#include "claim_from_x.h"

// A tagged hash begins with SHA-256(tag) twice. These are the states after that block, for the tags
// "BIP0340/aux", "BIP0340/nonce" and "BIP0340/challenge".
static const sha256_state SCHNORR_AUX_TAG = {
    {0x24dd3219, 0x4eba7e70, 0xca0fabb9, 0x0fa3166d, 0x3afbe4b1, 0x4c44df97, 0x4aac2739, 0x249e850a}};
static const sha256_state SCHNORR_NONCE_TAG = {
    {0x46615b35, 0xf4bfbff7, 0x9f8dc671, 0x83627ab3, 0x60217180, 0x57358661, 0x21a29e54, 0x68b07b4c}};
static const sha256_state SCHNORR_CHALLENGE_TAG = {
    {0x9cecba11, 0x23925381, 0x11679112, 0xd1627e0f, 0x97c87550, 0x003cc765, 0x90f61164, 0x33e9b66a}};

typedef struct {
  sha256 hash;
  scalar secret, nonce; // each negated if need be, so that its point has an even y
  uint8_t key_x[32], nonce_x[32];
} schnorr_signer;

// Opens the tagged hash of first || key || the message.
NOINLINE void schnorr_open_hash(sha256 *hash, const sha256_state *tag, const uint8_t first[32],
                                const uint8_t key_x[32]) {
  sha256_resume(hash, tag);
  sha256_update(hash, first, 32);
  sha256_update(hash, key_x, 32);
}

// Opens the nonce's hash. Returns whether the secret key is valid.
NOINLINE flag schnorr_sign_start(schnorr_signer *s, const uint8_t secret[32], const uint8_t aux[32],
                                 const table *g) {
  flag valid = scalar_from_nonzero_bytes(&s->secret, secret);
  secret_key_make_even(&s->secret, s->key_x, g);

  uint8_t masked[32], mask[32];
  sha256_resume(&s->hash, &SCHNORR_AUX_TAG);
  sha256_update(&s->hash, aux, 32);
  sha256_finish(mask, &s->hash);
  u256_to_bytes(masked, &s->secret);
  for (int i = 0; i < 32; i++) masked[i] ^= mask[i];
  schnorr_open_hash(&s->hash, &SCHNORR_NONCE_TAG, masked, s->key_x);
  return valid;
}

// Closes the nonce's hash and opens the challenge's. Returns whether the nonce is usable: not zero.
NOINLINE flag schnorr_sign_commit(schnorr_signer *s, const table *g) {
  uint8_t digest[32];
  sha256_finish(digest, &s->hash);
  scalar_from_bytes(&s->nonce, digest);
  secret_key_make_even(&s->nonce, s->nonce_x, g);
  schnorr_open_hash(&s->hash, &SCHNORR_CHALLENGE_TAG, s->nonce_x, s->key_x);
  return u256_is_zero(&s->nonce) ^ 1;
}

// s = challenge * secret + nonce
NOINLINE void schnorr_sign_finish(uint8_t signature[64], schnorr_signer *s) {
  uint8_t digest[32];
  scalar e;
  sha256_finish(digest, &s->hash);
  scalar_from_bytes(&e, digest);
  scalar_mul_add(&e, &e, &s->secret, &s->nonce);
  bytes_copy(signature, s->nonce_x, 32);
  u256_to_bytes(signature + 32, &e);
}

// Reads a signature as the claim s * G - challenge * P = the nonce point. Returns whether it is well formed.
// Like @noble/secp256k1 it refuses s = 0, which BIP340 allows but nobody can reach.
NOINLINE bool schnorr_parse_var(claim *c, const uint8_t signature[64], const uint8_t challenge[32]) {
  scalar_from_bytes(&c->b, challenge);
  scalar_negate_if(&c->b, 1);
  c->kind = CLAIM_EVEN;
  return coordinate_from_bytes(&c->x, signature) && scalar_from_nonzero_bytes(&c->a, signature + 32);
}

INLINE bool schnorr_verify_var(const uint8_t signature[64], const uint8_t challenge[32],
                               const uint8_t key_x[32], const table *g) {
  claim c;
  partial_point key;
  public_key_read_var(&key, key_x, 32);
  return schnorr_parse_var(&c, signature, challenge) && claim_holds_for_key_var(&c, &key, g);
}

// The key's y may be odd: its x then stands for the opposite point.
INLINE bool schnorr_verify_prepared_var(const uint8_t signature[64], const uint8_t challenge[32],
                                        const table *key, const table *g) {
  claim c;
  if (!schnorr_parse_var(&c, signature, challenge)) return false;
  scalar_negate_if(&c.b, u256_is_odd(&key->entry->y));
  return claim_holds_var(&c, key, g);
}
