// The exports of wallet.wasm under libFuzzer. The secret half and the public half each derive keys, so each
// is an oracle for the other. The exports of the other translation unit are linked in.
#include "../../../core/wallet/protocols/slip10.h"
#include "../../../wasm/wallet.c"
#include "../../checkers/fuzz/input.h"

status export_ed25519_derive(uint8_t public_key[32], uint32_t key_slot, uint32_t root_slot,
                             const uint8_t *path, size_t path_length);
status export_ed25519_sign(uint8_t signature[64], uint32_t key_slot, const uint8_t *message, size_t length);
status export_ed25519_shared_secret(uint8_t shared[32], uint32_t key_slot, const uint8_t public_key[32]);
status export_ed25519_export_dangerous(uint8_t secret_key[32], uint32_t key_slot);

enum { ROOT, KEY, OTHER, SLOTS };

// Puts a root in its slot, and its master key in KEY.
static void take_wallet(void) {
  uint8_t seed[64];
  size_t length = 16 + take_byte() % 49;
  take_bytes(seed, length);
  REQUIRE(export_slots_reserve(SLOTS) >= 0 && export_slot_wipe(OTHER) == OK);
  REQUIRE(export_root_from_seed(ROOT, seed, length) == OK && export_secp256k1_start(KEY, ROOT) >= 0);
}

// By long division, which base58_write_var does not use.
static void base58_write(uint8_t text[EXTENDED_KEY_TEXT_SIZE], checked_key key) {
  uint8_t *number = (uint8_t *)&key;
  for (size_t i = EXTENDED_KEY_TEXT_SIZE; i-- > 0;) {
    uint32_t rest = 0;
    for (size_t j = 0; j < sizeof key; j++) {
      rest = rest << 8 | number[j];
      number[j] = (uint8_t)(rest / 58);
      rest %= 58;
    }
    text[i] = BASE58_DIGITS[rest];
  }
}

PROPERTY(an_xpub_gives_the_keys_of_its_wallet) {
  uint8_t text[EXTENDED_KEY_TEXT_SIZE], ancestor[65], traits, path[8], key[33], watched[33],
      listed[RUN_MAX + 2][ADDRESS_ROOM], single[ADDRESS_ROOM];
  uint32_t index = take_byte() * 0x7f7f7fU + RUN_MAX + 1, before = take_byte() % (RUN_MAX + 2);
  uint32_t format = take_byte() % 5, network = take_byte() % 3;
  take_wallet();
  take_bytes(path, 4);
  big_endian_write(path + 4, index);
  REQUIRE(export_secp256k1_xpub(text, KEY) == OK && export_secp256k1_derive(key, KEY, KEY, path, 8) == OK);
  REQUIRE(export_xpub_read(ancestor, &traits, text, sizeof text) == OK);
  REQUIRE(export_root_from_extended_key(ROOT, text, sizeof text) == OK &&
          export_secp256k1_start(OTHER, ROOT) == traits);
  status expected = step_is_hardened(path) ? WATCH_ONLY : OK;
  REQUIRE(export_children_var((uint8_t *)listed, ancestor, path, 4, index - before, before + 1, format,
                              network) == expected);
  REQUIRE(export_secp256k1_derive(watched, OTHER, OTHER, path, 8) == expected);
  __builtin_memset(single, ' ', sizeof single);
  REQUIRE(export_address_var(single, key, 33, format, network) > 0);
  uint8_t fingerprint[4], unused[33];
  extended_key child;
  REQUIRE(export_fingerprint_var(fingerprint, key) == OK &&
          export_secp256k1_derive(unused, KEY, KEY, path, 4) == OK);
  REQUIRE(export_secp256k1_xpub(text, KEY) == OK && extended_key_decode(&child, text, sizeof text) == OK);
  REQUIRE(SAME(child.parent_fingerprint, fingerprint, 4));
  if (expected == OK) REQUIRE(SAME(key, watched, 33) && SAME(listed[before], single, ADDRESS_ROOM));
}

PROPERTY(only_its_own_text_is_an_extended_key) {
  uint8_t text[EXTENDED_KEY_TEXT_SIZE], sent[sizeof text];
  checked_key key;
  take_wallet();
  REQUIRE(export_secp256k1_xpub(text, KEY) == OK &&
          extended_key_decode(&key.extended, text, sizeof text) == OK);
  maybe_spoil((uint8_t *)&key + 2, EXTENDED_KEY_SIZE - 2); // another start might need more digits
  extended_key_checksum(key.checksum, &key.extended);
  base58_write(text, key);
  memcpy(sent, text, sizeof text);
  maybe_spoil(sent, sizeof sent);
  REQUIRE((export_root_from_extended_key(ROOT, sent, sizeof sent) == OK) == SAME(sent, text, sizeof text));
  if (!SAME(sent, text, sizeof text)) return;
  status traits = export_secp256k1_start(KEY, ROOT);
  if (traits >= 0 && !(traits & IS_PRIVATE))
    REQUIRE(export_secp256k1_xpub(sent, KEY) == OK && SAME(sent, text, sizeof text));
}

PROPERTY(signatures_are_under_the_key) {
  uint8_t message[255], root[32], secret[32], key[33], signature[DER_MAX_SIZE], digest[32], found[65], x[32];
  size_t length = take_byte();
  const uint8_t *merkle_root = take_byte() % 2 ? root : nullptr;
  take_wallet();
  take_bytes(root, 32);
  take_bytes(message, length);
  REQUIRE(export_secp256k1_derive(key, KEY, KEY, root, 4) == OK &&
          export_keccak256(digest, message, length) == OK);

  stored_point recovered;
  REQUIRE(export_secp256k1_ecdsa_sign(signature, KEY, digest, 32, root, length % 33, false, true,
                                      ECDSA_RECOVERED) == 65);
  REQUIRE(need_verifying_table_var(1) == OK &&
          ecdsa_recover_var(&recovered, signature, digest, &verifying_table) == OK);
  REQUIRE(key_write(found, &recovered, KEY_COMPRESSED) == 33 && SAME(found, key, 33));

  REQUIRE(export_secp256k1_schnorr_sign(signature, KEY, message, length, root, true, merkle_root) == OK);
  REQUIRE(export_taproot_output_key_var(x, key, merkle_root) == OK);
  schnorr_challenge(digest, signature, x, message, length);
  REQUIRE(schnorr_verify_var(signature, digest, x, &verifying_table));

  scalar k;
  REQUIRE(export_secp256k1_export_dangerous(secret, KEY) == OK && secret_read(&k, secret) == OK);
  base_multiply_stored(&recovered, &k, signing_table_var(1));
  key_write(key, &CURVE_G, KEY_COMPRESSED);
  REQUIRE(export_secp256k1_shared_secret(found, KEY, key, 33, true) == 33);
  REQUIRE(key_write(key, &recovered, KEY_COMPRESSED) == 33 && SAME(found, key, 33));
}

PROPERTY(two_keys_on_ed25519_share_a_secret) {
  uint8_t path[8], keys[2][32], shared[2][32], secrets[2][32], signatures[2][64];
  take_wallet();
  take_bytes(path, 8);
  path[0] |= 0x80;
  for (uint32_t i = 0; i < 2; i++) {
    status made = export_ed25519_derive(keys[i], KEY + i, ROOT, path, 4 + 4 * i);
    REQUIRE(made == (step_is_hardened(path + 4 * i) ? OK : NOT_HARDENED));
    if (made != OK) return;
    REQUIRE(export_ed25519_export_dangerous(secrets[i], KEY + i) == OK &&
            export_ed25519_sign(signatures[i], KEY + i, path, 8) == OK);
  }
  REQUIRE(!SAME(secrets[0], secrets[1], 32) && !SAME(signatures[0], signatures[1], 32));
  for (uint32_t i = 0; i < 2; i++)
    REQUIRE(export_ed25519_shared_secret(shared[i], KEY + i, keys[1 - i]) == OK);
  REQUIRE(SAME(shared[0], shared[1], 32));
}

PROPERTY(a_list_of_solana_addresses_has_that_of_each_key) {
  uint8_t path[12], key[32], listed[2][ADDRESS_ROOM], single[ADDRESS_ROOM];
  uint32_t varying = take_byte() % 3;
  take_wallet();
  take_bytes(path, sizeof path);
  for (size_t at = 0; at < sizeof path; at += 4) path[at] |= 0x80;
  path[4 * varying + 3] &= 0xfe;
  REQUIRE(export_solana_addresses((uint8_t *)listed, ROOT, path, sizeof path, varying, 2) == OK);
  path[4 * varying + 3]++;
  __builtin_memset(single, ' ', sizeof single);
  REQUIRE(export_ed25519_derive(key, KEY, ROOT, path, sizeof path) == OK &&
          export_solana_address_var(single, key) >= 32 && SAME(listed[1], single, sizeof single));
}

PROPERTY(a_phrase_is_shown_as_it_was_read) {
  static uint8_t list[WORDLIST_LENGTH * 6];
  size_t list_length = 0, length = 0, size = 16 + take_byte() % 5 * 4;
  for (int i = 0; i < WORDLIST_LENGTH; i++)
    list_length += (size_t)sprintf((char *)list + list_length, "%d ", i);
  uint8_t entropy[32], padded[2][PHRASE_MAX_SIZE], phrase[PHRASE_MAX_SIZE];
  uint32_t count = (uint32_t)size / 4 * 3;
  take_bytes(entropy, size);
  REQUIRE(export_slots_reserve(SLOTS) >= 0);
  REQUIRE(export_phrase_from_entropy(padded[0], entropy, size, list, list_length) ==
          (status)count * WORD_SIZE);
  for (size_t i = 0; i < count * WORD_SIZE; i++) {
    if (padded[0][i] != ' ' || padded[0][i - 1] != ' ') phrase[length++] = padded[0][i];
  }
  REQUIRE(export_phrase_check(phrase, --length, count, list, list_length) == OK);

  maybe_spoil(phrase, length);
  status verdict = export_phrase_check(phrase, length, count, list, list_length);
  REQUIRE(export_root_from_phrase(ROOT, phrase, length, count, entropy, size % 7, list, list_length) ==
          verdict);
  if (verdict != OK) return;
  REQUIRE(export_phrase_export_dangerous(padded[1], ROOT, list, list_length) == (status)count * WORD_SIZE);
  for (size_t i = 0, at = 0; at < length; i++) {
    if (padded[1][i] != ' ' || padded[1][i - 1] != ' ') REQUIRE(padded[1][i] == phrase[at++]);
  }
}

PROPERTY(only_an_unchanged_vault_opens) {
  alignas(16) static uint8_t memory[MIB];
  uint8_t key[32], random[VAULT_RANDOM_SIZE], vault[VAULT_SIZE], sent[VAULT_SIZE];
  wallet_root before, after;
  bool by_password = take_byte() % 8 == 0;
  take_wallet();
  take_bytes(key, 32);
  take_bytes(random, sizeof random);
  key[0] |= 1;
  REQUIRE((by_password ? export_vault_seal(memory, vault, ROOT, key, 32, random, 1, 1)
                       : export_vault_seal_with_key(vault, ROOT, key, random)) == OK);
  memcpy(sent, vault, sizeof vault);
  maybe_spoil(sent, sizeof sent);
  if (by_password && export_vault_memory_var(sent, sizeof sent) > 1) return;
  status opened = by_password ? export_vault_open(memory, OTHER, sent, sizeof sent, key, 32, 1)
                              : export_vault_open_with_key(OTHER, sent, sizeof sent, key);
  REQUIRE((opened == OK) == SAME(sent, vault, sizeof vault));
  if (opened == OK)
    REQUIRE(root_read(&before, ROOT) == OK && root_read(&after, OTHER) == OK &&
            SAME(&before, &after, sizeof after));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return run_property(data, size);
}
