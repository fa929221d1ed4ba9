// What follows from public keys alone: the children of an xpub (BIP32), and Taproot's output key (BIP341).
#pragma once

#include "../../hash/hmac_sha512.h"
#include "../../hash/tagged.h"
#include "../../secp256k1/encoding/keys.h"
#include "../../secp256k1/encoding/tables.h"
#include "../../secp256k1/public/checked.h"
#include "../root.h"

STATUS(WATCH_ONLY, 224, Error, ERR_WATCH_ONLY,
       "an xpub has no secret key, which signing, ECDH, exporting and a hardened step need");
// About one step or tweak in 2^127 has no key, and nobody knows one.
STATUS(NO_SUCH_KEY, 225, Error, ERR_CANCELLED_KEY, "this path or tweak gives no key: use the next index");

// What a child adds to its parent's key, and then its chain code. `key` is the parent's secret key for a
// hardened step, and else its public key.
NOINLINE void step_hash(uint8_t digest[64], const hmac_sha512_key *chain_code, const uint8_t key[33],
                        const uint8_t step[4]) {
  uint8_t message[37];
  bytes_copy(message, key, 33);
  bytes_copy(message + 33, step, 4);
  hmac_sha512_with(digest, chain_code, message, sizeof message);
}

// What the output key adds to the internal one. With no Merkle root it has no scripts, as in BIP86.
NOINLINE void taproot_hash(uint8_t tweak[32], const uint8_t key_x[32], const uint8_t *merkle_root) {
  sha256 hash;
  tagged_hash_start(&hash, TAG("TapTweak"));
  sha256_update(&hash, key_x, 32);
  if (merkle_root) sha256_update(&hash, merkle_root, 32);
  sha256_finish(tweak, &hash);
}

NOINLINE status tweak_read_var(scalar *r, const uint8_t tweak[32]) {
  return scalar_from_bytes(r, tweak) ? OK : NO_SUCH_KEY;
}

// r = key + tweak * G. It borrows the table for signing: a wallet lists too few keys to repay a larger one.
NOINLINE status public_key_add_var(stored_point *r, const stored_point *key, const uint8_t tweak[32]) {
  scalar t;
  jacobian_var sum = {.infinity = true};
  TRY(tweak_read_var(&t, tweak));
  jacobian_add_stored_var(&sum, key);
  table_multiply_add_var(&sum, &t, signing_table_var(1));
  jacobian_to_checked_var(r, &sum);
  return sum.infinity ? NO_SUCH_KEY : OK;
}

// The same, for a compressed key, in place.
NOINLINE status compressed_add_var(uint8_t key[33], const uint8_t tweak[32]) {
  stored_point p;
  TRY(key_read_var(&p, key, 33));
  TRY(public_key_add_var(&p, &p, tweak));
  return key_write(key, &p, KEY_COMPRESSED);
}

// An xpub, made ready for many children.
typedef struct {
  hmac_sha512_key chain_code;
  stored_point key;
  uint8_t compressed[33];
} public_node;

NOINLINE void public_node_set_var(public_node *r, const stored_point *key, const uint8_t chain_code[32]) {
  hmac_sha512_set_key(&r->chain_code, chain_code, 32);
  r->key = *key;
  key_write(r->compressed, key, KEY_COMPRESSED);
}

NOINLINE status public_child_var(stored_point *key, uint8_t chain_code[32], const public_node *parent,
                                 const uint8_t step[4]) {
  uint8_t digest[64];
  if (step_is_hardened(step)) return WATCH_ONLY;
  step_hash(digest, &parent->chain_code, parent->compressed, step);
  bytes_copy(chain_code, digest + 32, 32);
  return public_key_add_var(key, &parent->key, digest);
}

// Makes an internal key ready for its tweak, and gives that. The key counts by its x alone, so it is negated
// if its y is odd.
NOINLINE void taproot_prepare_var(stored_point *key, uint8_t tweak[32], const uint8_t *merkle_root) {
  uint8_t x[32];
  if (u256_is_odd(&key->y)) u256_sub(&key->y, &CURVE_P.value, &key->y);
  u256_to_bytes(x, &key->x);
  taproot_hash(tweak, x, merkle_root);
}

// Turns an internal key into the output key.
NOINLINE status taproot_key_var(stored_point *key, const uint8_t *merkle_root) {
  uint8_t tweak[32];
  taproot_prepare_var(key, tweak, merkle_root);
  return public_key_add_var(key, key, tweak);
}
