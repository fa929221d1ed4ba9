// The addresses of a key on secp256k1, as ASCII. The module writes all of their text, so the published hash
// covers where funds go. And a page that has just loaded does not wait for an encoder in JavaScript that is
// not yet compiled.
#pragma once

#include "../../hash/hash160.h"
#include "../../hash/keccak.h"
#include "../encoding/bech32.h"
#include "bip32_public.h"

// FORMAT_KEY is no text, but the compressed key.
typedef enum { FORMAT_KEY, FORMAT_ETHEREUM, FORMAT_P2WPKH, FORMAT_P2TR, FORMAT_NOSTR } address_format;

// Only Bitcoin's addresses depend on it. Signet has testnet's.
typedef enum { MAINNET, TESTNET, REGTEST } bitcoin_network;

// One more than the longest, which is P2TR's on regtest.
enum { ADDRESS_ROOM = 65 };

INLINE uint8_t hex_digit_of(const uint8_t *bytes, size_t i) {
  return bytes[i / 2] >> (i % 2 == 0 ? 4 : 0) & 15;
}

// The last 20 bytes of the hash of x and y, in hex. A letter is a capital if the same digit of the hash of
// that text is 8 or more (EIP-55).
NOINLINE void ethereum_address_var(uint8_t text[40], const stored_point *key) {
  uint8_t coordinates[64], digest[32];
  key_write(coordinates, key, KEY_AFFINE);
  keccak256(digest, coordinates, sizeof coordinates);
  for (size_t i = 0; i < 40; i++) text[i] = (uint8_t)"0123456789abcdef"[hex_digit_of(digest + 12, i)];
  keccak256(digest, text, 40);
  for (size_t i = 0; i < 40; i++) {
    if (text[i] >= 'a' && hex_digit_of(digest, i) >= 8) text[i] -= 'a' - 'A';
  }
}

// For P2TR, `key` is the output key. The status is the length.
NOINLINE status address_write_var(uint8_t address[ADDRESS_ROOM], const stored_point *key, uint32_t format,
                                  uint32_t network) {
  static const char PREFIXES[][5] = {[MAINNET] = "bc", [TESTNET] = "tb", [REGTEST] = "bcrt"};
  uint8_t compressed[33], key_hash[20];
  if (network > REGTEST) return BAD_CALL;
  key_write(compressed, key, KEY_COMPRESSED);
  switch (format) {
  case FORMAT_KEY:
    return key_write(address, key, KEY_COMPRESSED);
  case FORMAT_ETHEREUM:
    address[0] = '0', address[1] = 'x';
    ethereum_address_var(address + 2, key);
    return 42;
  case FORMAT_P2WPKH:
    hash160(key_hash, compressed, sizeof compressed);
    return bech32_write_var(address, PREFIXES[network], 0, key_hash, sizeof key_hash, BECH32);
  case FORMAT_P2TR:
    return bech32_write_var(address, PREFIXES[network], 1, compressed + 1, 32, BECH32M);
  case FORMAT_NOSTR: // NIP-19
    return bech32_write_var(address, "npub", NO_WITNESS_VERSION, compressed + 1, 32, BECH32);
  default:
    return BAD_CALL;
  }
}
