// Deliberate breaks of wallet.wasm. ../checkers/mutants/mutants.mjs has the format.
export const breaks = {
  hashes: {
    'core/hash/keccak.h': [
      ['special case', 'a whole last block is not absorbed', 'length >= KECCAK_RATE', 'length > KECCAK_RATE'],
    ],
    'core/hash/hmac_sha512.h': [
      ['range check', 'a key of one block is hashed', 'length > sizeof block', 'length >= sizeof block'],
    ],
  },
  argon2: {
    'core/wallet/secret/argon2id.h': [
      ['special case', 'the choices are not renewed', ' || i % 128 == 0', ''],
      ['special case', "a segment's first step may read another lane's newest block", ' - (i == 0)', ''],
    ],
  },
  ciphers: {
    'core/wallet/secret/poly1305.h': [
      ['carry', 'the last reduction is left out', 'more.word[4] >> 2', '0'],
      ['constant', 'p is 2^130 - 4 in the last reduction', 'more = {{5}}', 'more = {{4}}'],
    ],
  },
  phrases: {
    'core/wallet/encoding/words.h': [
      ['special case', 'a word of 8 letters matches a longer one', 'i / 8 + 1', '(i + 7) / 8'],
      ['carry', 'a long word loses the byte between its parts', 'carry = part >> 56', 'carry = part >> 57'],
    ],
    'core/wallet/protocols/bip39.h': [
      ['range check', 'nine words are a phrase', 'count < 12', 'count < 9'],
      ['constant', "Electrum's last version is missed", 'digit < 3', 'digit < 2'],
    ],
  },
  keys: {
    'core/wallet/protocols/bip32.h': [
      ['range check', 'a tweak may be n or more', 'in_range & (', '(in_range | 1) & ('],
      ['special case', 'a child may be zero', '(u256_is_zero(k) ^ 1)', '1'],
      ['range check', 'an xprv may have any prefix', 'flag_is_zero(key->key[0]) & ', ''],
    ],
    'core/wallet/protocols/bip32_public.h': [
      ['special case', 'a public child may be infinity', 'sum.infinity ? NO_SUCH_KEY : OK', 'OK'],
    ],
    'core/secp256k1/public/table_many.h': [
      ['special case', "a run's second halves lack the endomorphism", 'half == 1', 'half == 2'],
    ],
    'core/wallet/encoding/base58.h': [
      ['special case', 'only one zero in front is a digit', 'while (end < length &&', 'if (end < length &&'],
    ],
    'core/wallet/protocols/addresses.h': [['constant', 'an 8 makes no capital', 'i) >= 8', 'i) > 8']],
  },
  vaults: {
    'core/wallet/protocols/vault.h': [
      ['range check', "the tag's last byte is not compared", 'v->tag, sizeof tag', 'v->tag, sizeof tag - 1'],
      ['range check', 'a header may ask for no memory', 'memory_mib - 1 <', 'memory_mib <='],
      ['range check', 'the sizes inside are trusted', 'root_sizes_hold_var(root) ? OK : NOT_A_VAULT', 'OK'],
    ],
  },
  hosts: {
    'wasm/wallet/solana.h': [
      [
        'range check',
        'a list may run past the last index',
        '+ count > UINT64_C(1) << 32',
        '> UINT64_C(1) << 32',
      ],
    ],
  },
  wiping: {
    'js/src/wallet/api/keyring.ts': [
      ['wipe', 'locking leaves the parent', '[key, parent, root]', '[key, root]'],
    ],
  },
};
