// Addresses, and runs of keys from an xpub. None of this needs a wallet. A `format` is an
// address_format, and a `network` a bitcoin_network.
#pragma once

#include "../../core/secp256k1/encoding/arguments.h"
#include "../../core/wallet/encoding/base58.h"
#include "../../core/wallet/protocols/addresses.h"
#include "../../core/wallet/protocols/bip32.h"
#include "../../core/wallet/protocols/runs.h"
#include "../export.h"

EXPORT_CONSTANT(FORMAT_KEY);
EXPORT_CONSTANT(FORMAT_ETHEREUM);
EXPORT_CONSTANT(FORMAT_P2WPKH);
EXPORT_CONSTANT(FORMAT_P2TR);
EXPORT_CONSTANT(FORMAT_NOSTR);
EXPORT_CONSTANT(MAINNET);
EXPORT_CONSTANT(TESTNET);
EXPORT_CONSTANT(REGTEST);
EXPORT_CONSTANT(ADDRESS_ROOM);

STATUS(NOT_AN_XPUB, 223, Error, ERR_KEY_MISMATCH,
       "xpub must be an extended public key, and this one is private: give that to Wallet.fromExtendedKey");

// An xpub's chain code and key, for children_var, and its traits. The text may be an xprv by mistake, so it
// is read as a secret.
EXPORT(xpub_read, OUT(ancestor, 65), OUT(traits, 1), BYTES_UP_TO(text, EXTENDED_KEY_TEXT_SIZE)) {
  extended_key decoded;
  TRY(extended_key_decode(&decoded, text, text_length));
  status found = extended_key_check(&decoded);
  TRY(found);
  if (found & IS_PRIVATE) return NOT_AN_XPUB;
  bytes_copy(ancestor, decoded.chain_code, 32);
  bytes_copy(ancestor + 32, decoded.key, 33);
  traits[0] = (uint8_t)found;
  return OK;
}

SEALED static region run_region;

// The addresses of `count` children of the key at `path` below `ancestor`, from index `first` on. Each step
// is 4 big-endian bytes, and none is hardened. Spaces fill each one's room.
EXPORT(children_var, OUT_EACH(addresses, ADDRESS_ROOM, count), IN(ancestor, 65), BYTES(path), NUMBER(first),
       NUMBER(count), NUMBER(format), NUMBER(network)) {
  public_node parent;
  stored_point key;
  uint8_t chain_code[32];
  TRY(path_check_var(path_length));
  if ((uint64_t)first + count > UINT64_C(1) << 31) return BAD_CALL;
  TRY(key_read_var(&key, ancestor + 32, 33));
  public_node_set_var(&parent, &key, ancestor);
  for (size_t at = 0; at < path_length; at += 4) {
    TRY(public_child_var(&key, chain_code, &parent, path + at));
    public_node_set_var(&parent, &key, chain_code);
  }
  signing_table_var(count);
  TRY(region_reserve_var(&run_region, sizeof(run)));
  run *r = run_region.address;
  __builtin_memset(addresses, ' ', (size_t)count * ADDRESS_ROOM);
  for (uint32_t i = 0; i < count; i++) {
    size_t length = count - i < RUN_MAX ? count - i : RUN_MAX;
    if (i % RUN_MAX == 0) TRY(run_derive_var(r, &parent, first + i, length, format == FORMAT_P2TR));
    TRY(address_write_var(addresses + (size_t)i * ADDRESS_ROOM, &r->keys[i % RUN_MAX], format, network));
  }
  return OK;
}

// The two formats that depend on x alone take an x-only key too.
EXPORT(address_var, OUT_UP_TO(address, ADDRESS_ROOM), BYTES_UP_TO(public_key, 65), NUMBER(format),
       NUMBER(network)) {
  stored_point key;
  bool is_x_only = public_key_length == 32 && (format == FORMAT_P2TR || format == FORMAT_NOSTR);
  TRY(is_x_only ? x_only_key_read_var(&key, public_key, 32)
                : key_read_var(&key, public_key, public_key_length));
  if (format == FORMAT_P2TR) TRY(taproot_key_var(&key, nullptr));
  return address_write_var(address, &key, format, network);
}

// The start of the key's HASH160 (BIP32).
EXPORT(fingerprint_var, OUT(fingerprint, 4), IN(public_key, 33)) {
  uint8_t key_hash[20];
  hash160(key_hash, public_key, 33);
  bytes_copy(fingerprint, key_hash, 4);
  return OK;
}

// The x-only output key of BIP341.
EXPORT(taproot_output_key_var, OUT(output_key, 32), IN(public_key, 33), IN_OPTIONAL(merkle_root, 32)) {
  stored_point key;
  TRY(key_read_var(&key, public_key, 33));
  TRY(taproot_key_var(&key, merkle_root));
  key_write(output_key, &key, KEY_X_ONLY);
  return OK;
}

EXPORT(keccak256, OUT(digest, 32), BYTES(message)) {
  keccak256(digest, message, message_length);
  return OK;
}
