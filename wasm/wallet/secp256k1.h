// The keys of a wallet on secp256k1. Each is a node in a slot.
#pragma once

#include "../../core/secp256k1/protocols/ecdsa.h"
#include "../../core/secp256k1/protocols/schnorr.h"
#include "../../core/wallet/encoding/base58.h"
#include "../../core/wallet/protocols/bip32.h"
#include "../export.h"

EXPORT_CONSTANT(IS_MASTER);
EXPORT_CONSTANT(IS_TESTNET);
EXPORT_CONSTANT(NO_P2WPKH);
EXPORT_CONSTANT(NO_P2TR);
EXPORT_CONSTANT(ECDSA_COMPACT);
EXPORT_CONSTANT(ECDSA_RECOVERED);
EXPORT_CONSTANT(ECDSA_DER);

NOINLINE status node_read(node *r, uint32_t key_slot) {
  return slot_read(r, sizeof *r, key_slot, SLOT_BIP32_NODE, BAD_CALL);
}

NOINLINE status node_secret_read(scalar *r, uint32_t key_slot) {
  node n;
  TRY(node_read(&n, key_slot));
  u256_from_bytes(r, n.secret + 1);
  return node_has_secret(&n) ? OK : WATCH_ONLY;
}

// Puts a wallet's first node in a slot. The status is its traits.
EXPORT(secp256k1_start, NUMBER(key_slot), NUMBER(root_slot)) {
  wallet_root root;
  node n;
  TRY(root_read(&root, root_slot));
  status traits = root.seed_size > 0 ? node_from_seed(&n, root.seed, root.seed_size)
                                     : node_from_extended_key(&n, &root.extended);
  TRY(traits);
  TRY(slot_write(key_slot, SLOT_BIP32_NODE, &n, sizeof n));
  return traits;
}

// Puts the node at `path` below another in a slot, which may be the same. Each step is 4 big-endian bytes.
EXPORT(secp256k1_derive, OUT(public_key, 33), NUMBER(key_slot), NUMBER(parent_slot), BYTES(path)) {
  node n;
  TRY(path_check_var(path_length));
  TRY(node_read(&n, parent_slot));
  for (size_t at = 0; at < path_length; at += 4) TRY(node_step(&n, path + at));
  bytes_copy(public_key, n.xpub.key, 33);
  return slot_write(key_slot, SLOT_BIP32_NODE, &n, sizeof n);
}

// Its text. That of any version in use has EXTENDED_KEY_TEXT_SIZE characters.
EXPORT(secp256k1_xpub, OUT(xpub, EXTENDED_KEY_TEXT_SIZE), NUMBER(key_slot)) {
  node n;
  TRY(node_read(&n, key_slot));
  checked_key checked = {.extended = n.xpub};
  extended_key_checksum(checked.checksum, &n.xpub);
  publish(&checked, sizeof checked);
  base58_write_var(xpub, (const uint8_t *)&checked, sizeof checked);
  return OK;
}

// As ecdsa_sign of secp256k1.wasm.
EXPORT(secp256k1_ecdsa_sign, OUT_UP_TO(signature, DER_MAX_SIZE), NUMBER(key_slot), BYTES(message),
       BYTES_OPTIONAL(extra_entropy), FLAG(prehash), FLAG(low_s), NUMBER(format)) {
  uint8_t digest[32], made[65];
  scalar secret;
  TRY(ecdsa_digest(digest, &SHA256, message, message_length, prehash));
  TRY(node_secret_read(&secret, key_slot));
  ecdsa_sign(made, digest, &secret, &SHA256, extra_entropy, extra_entropy_length, low_s,
             signing_table_var(1));
  publish(made, sizeof made);
  return signature_write_var(signature, made, format);
}

// BIP340. With `taproot`, the key is first tweaked to the output key of BIP341. Only a fault gives a nonce of
// zero in practice.
EXPORT(secp256k1_schnorr_sign, OUT(signature, 64), NUMBER(key_slot), BYTES(message), IN(aux_rand, 32),
       FLAG(taproot), IN_OPTIONAL(merkle_root, 32)) {
  uint8_t key_x[32], tweak[32];
  scalar secret;
  TRY(node_secret_read(&secret, key_slot));
  if (taproot) {
    secret_key_make_even(&secret, key_x, signing_table_var(1));
    taproot_hash(tweak, key_x, merkle_root);
    if (!reveal(secret_key_add(&secret, tweak))) return NO_SUCH_KEY;
  }
  fault_unless(
      schnorr_sign(signature, key_x, message, message_length, &secret, aux_rand, signing_table_var(1)));
  return OK;
}

// The secret key times `public_key`, as a key (SEC 1, 3.3.1).
EXPORT(secp256k1_shared_secret, OUT_UP_TO(shared, 65), NUMBER(key_slot), BYTES_UP_TO(public_key, 65),
       FLAG(is_compressed)) {
  stored_point key;
  scalar secret;
  TRY(key_read_var(&key, public_key, public_key_length));
  TRY(node_secret_read(&secret, key_slot));
  key_multiply(&key, &secret, &key);
  return key_write(shared, &key, is_compressed ? KEY_COMPRESSED : KEY_UNCOMPRESSED);
}

// DANGEROUS: the secret key leaves the module.
EXPORT(secp256k1_export_dangerous, OUT(secret_key, 32), NUMBER(key_slot)) {
  scalar secret;
  TRY(node_secret_read(&secret, key_slot));
  u256_to_bytes(secret_key, &secret);
  return OK;
}
