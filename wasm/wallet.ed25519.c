// The keys of wallet.wasm on Ed25519. This is a translation unit of its own, since each curve has its own
// `fe`, `point` and `scalar`.
#include "../core/ed25519/protocols/sign.h"
#include "../core/wallet/protocols/slip10.h"
#include "export.h"
#include "wallet/ed25519.h"

alignas(64) static base_table ed25519_table;
SEALED static bool has_ed25519_table;

[[gnu::noinline]] void ed25519_build_table_var(void) {
  if (has_ed25519_table) return;
  base_table_build(&ed25519_table);
  constants_unseal_var();
  has_ed25519_table = true;
  constants_seal_var();
}

void ed25519_blind(const uint8_t seed[64]) {
  ed25519_build_table_var();
  blinding_set(seed, &ed25519_table);
}

[[gnu::noinline]] void ed25519_public_key(u256 *r, const uint8_t secret_key[32]) {
  expanded_key expanded;
  point unused;
  ed25519_build_table_var();
  key_expand(&expanded, &unused, secret_key, &ed25519_table);
  *r = expanded.public_key;
}

// What a slot holds. The public key is derived here and stays beside the secret one, for the reason in
// sign.h.
typedef struct {
  uint8_t secret_key[32];
  u256 public_key;
} slip10_key;

NOINLINE status slip10_key_read(slip10_key *r, uint32_t key_slot) {
  return slot_read(r, sizeof *r, key_slot, SLOT_SLIP10_KEY, BAD_CALL);
}

STATUS(NOT_AN_ED25519_KEY, 228, Error, ERR_INVALID_POINT,
       "publicKey must be an Ed25519 public key, and not of small order");

// Puts the key at `path` in a slot. Each step is 4 big-endian bytes.
EXPORT(ed25519_derive, OUT(public_key, 32), NUMBER(key_slot), NUMBER(root_slot), BYTES(path)) {
  slip10_node node;
  slip10_key key;
  TRY(slip10_start(&node, root_slot, path, path_length));
  slip10_descend(&node, path, path + path_length);
  bytes_copy(key.secret_key, node.key, 32);
  ed25519_public_key(&key.public_key, node.key);
  bytes_copy(public_key, (const uint8_t *)&key.public_key, 32);
  return slot_write(key_slot, SLOT_SLIP10_KEY, &key, sizeof key);
}

EXPORT(ed25519_sign, OUT(signature, 64), NUMBER(key_slot), BYTES(message)) {
  slip10_key key;
  expanded_key expanded;
  TRY(slip10_key_read(&key, key_slot));
  seed_expand(&expanded, key.secret_key);
  expanded.public_key = key.public_key;
  ed25519_build_table_var();
  sign(signature, &(signed_text){.message = message, .length = message_length}, &expanded, true,
       &ed25519_table);
  return OK;
}

// X25519 of the two keys, each converted to Curve25519 as libsodium converts them. The product is taken on
// the Edwards curve, which gives the same u. `head` is a multiple of 8, so a key of small order gives the
// identity.
EXPORT(ed25519_shared_secret, OUT(shared, 32), NUMBER(key_slot), IN(public_key, 32)) {
  slip10_key key;
  expanded_key expanded;
  u256 encoded, u;
  point p;
  bytes_copy((uint8_t *)&encoded, public_key, 32);
  if (!reveal(point_decode(&p, &encoded, false))) return NOT_AN_ED25519_KEY;
  TRY(slip10_key_read(&key, key_slot));
  seed_expand(&expanded, key.secret_key);
  point_multiply(&p, &expanded.head, &p);
  if (!reveal(point_to_montgomery(&u, &p))) return NOT_AN_ED25519_KEY;
  bytes_copy(shared, (const uint8_t *)&u, 32);
  return OK;
}

// DANGEROUS: the secret key leaves the module.
EXPORT(ed25519_export_dangerous, OUT(secret_key, 32), NUMBER(key_slot)) {
  slip10_key key;
  TRY(slip10_key_read(&key, key_slot));
  bytes_copy(secret_key, key.secret_key, 32);
  return OK;
}
