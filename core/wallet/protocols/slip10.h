// The tree of keys on Ed25519 (SLIP-10). Any 32 bytes are a key, and every step is hardened.
#pragma once

#include "../../hash/hmac_sha512.h"
#include "../root.h"

STATUS(NOT_HARDENED, 229, Error, ERR_INVALID_PATH,
       "step {number} of the path must be hardened, as in 0', like every step on Ed25519");
STATUS(NO_SEED, 230, Error, ERR_KEY_MISMATCH,
       "Ed25519's keys come from a phrase or a seed, and this wallet was made from an extended key");

typedef struct {
  uint8_t key[32], chain_code[32];
} slip10_node;

NOINLINE status slip10_check_var(size_t seed_size, const uint8_t *path, size_t length) {
  TRY(path_check_var(length));
  if (seed_size == 0) return NO_SEED;
  for (size_t at = 0; at < length; at += 4) {
    if (!step_is_hardened(path + at)) return refuse(NOT_HARDENED, path, at / 4 + 1);
  }
  return OK;
}

// r = the master node of a wallet. It refuses a path that cannot follow.
NOINLINE status slip10_start(slip10_node *r, uint32_t root_slot, const uint8_t *path, size_t length) {
  wallet_root root;
  TRY(root_read(&root, root_slot));
  TRY(slip10_check_var(root.seed_size, path, length));
  hmac_sha512((uint8_t *)r, TEXT("ed25519 seed"), root.seed, root.seed_size);
  return OK;
}

// Takes the steps from `step` up to `end`.
NOINLINE void slip10_descend(slip10_node *r, const uint8_t *step, const uint8_t *end) {
  uint8_t message[37] = {}; // 0, the key and the step
  for (; step < end; step += 4) {
    bytes_copy(message + 1, r->key, 32);
    bytes_copy(message + 33, step, 4);
    hmac_sha512((uint8_t *)r, r->chain_code, 32, message, sizeof message);
  }
}
