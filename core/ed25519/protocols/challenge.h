// What signing and verifying share: a signature, and the hash that binds it to a key and a message.
#pragma once

#include "../../hash/sha512.h"
#include "../scalar/scalar.h"

// The encoded point R, and s. Under the key A, it claims s B = R + k A, where k is the *challenge*.
typedef struct {
  u256 nonce, s;
} signature;

INLINE void hash_u256(sha512 *hash, const u256 *a) {
  sha512_update(hash, (const uint8_t *)a, sizeof *a);
}

// k is SHA-512(R || A || message) modulo l. This leaves the hash open for the message.
NOINLINE void challenge_start(sha512 *hash, const u256 *nonce, const u256 *key) {
  sha512_start(hash);
  hash_u256(hash, nonce);
  hash_u256(hash, key);
}
