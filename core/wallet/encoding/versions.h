// The versions of extended keys, from BIP32 and SLIP-132. All derive alike: they differ in the network, and
// in the kind of address that their maker had in mind.
#pragma once

#include "../../common/status.h"

// The *traits* of an extended key, as bits of a status. The last two say which addresses its maker does not
// watch, as its version names another kind: nested SegWit for y, P2WPKH for z, and multisig for Y and Z.
enum { IS_MASTER = 1, IS_TESTNET = 2, IS_PRIVATE = 4, NO_P2WPKH = 8, NO_P2TR = 16 };

typedef struct {
  uint32_t of_public, of_private;
  status unwatched;
} key_version;

// Bitcoin's, and from TEST_VERSIONS on those of its test networks.
enum { TEST_VERSIONS = 5, VERSION_COUNT = 10 };
static const key_version VERSIONS[VERSION_COUNT] = {
    {0x0488b21e, 0x0488ade4, 0},                   // xpub, xprv
    {0x049d7cb2, 0x049d7878, NO_P2WPKH | NO_P2TR}, // ypub
    {0x04b24746, 0x04b2430c, NO_P2TR},             // zpub
    {0x0295b43f, 0x0295b005, NO_P2WPKH | NO_P2TR}, // Ypub
    {0x02aa7ed3, 0x02aa7a99, NO_P2WPKH | NO_P2TR}, // Zpub
    {0x043587cf, 0x04358394, 0},                   // tpub
    {0x044a5262, 0x044a4e28, NO_P2WPKH | NO_P2TR}, // upub
    {0x045f1cf6, 0x045f18bc, NO_P2TR},             // vpub
    {0x024289ef, 0x024285b5, NO_P2WPKH | NO_P2TR}, // Upub
    {0x02575483, 0x02575048, NO_P2WPKH | NO_P2TR}, // Vpub
};

STATUS(UNKNOWN_VERSION, 221, Error, ERR_UNSUPPORTED_KEY,
       "the extended key's version is not xpub, ypub, zpub, tpub, upub, vpub or one of their kin");

INLINE uint32_t big_endian_read(const uint8_t bytes[4]) {
  uint32_t number;
  __builtin_memcpy(&number, bytes, 4);
  return __builtin_bswap32(number);
}

INLINE void big_endian_write(uint8_t bytes[4], uint32_t number) {
  number = __builtin_bswap32(number);
  __builtin_memcpy(bytes, &number, 4);
}

// Replaces a version by its public one. The status has the traits that it shows.
NOINLINE status version_make_public_var(uint8_t version[4]) {
  uint32_t number = big_endian_read(version);
  for (size_t row = 0; row < VERSION_COUNT; row++) {
    bool is_private = number == VERSIONS[row].of_private;
    if (!is_private && number != VERSIONS[row].of_public) continue;
    big_endian_write(version, VERSIONS[row].of_public);
    return (row >= TEST_VERSIONS ? IS_TESTNET : 0) | (is_private ? IS_PRIVATE : 0) | VERSIONS[row].unwatched;
  }
  return UNKNOWN_VERSION;
}
