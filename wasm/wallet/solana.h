// Solana's addresses: public keys on Ed25519, in base58.
#pragma once

#include "../../core/wallet/encoding/base58.h"
#include "../../core/wallet/protocols/addresses.h"
#include "../../core/wallet/protocols/slip10.h"
#include "../export.h"
#include "ed25519.h"

// 58^44 is above 2^256, and each zero byte in front saves at least the digit that it adds.
EXPORT(solana_address_var, OUT_UP_TO(address, 44), IN(public_key, 32)) {
  return base58_write_var(address, public_key, 32);
}

// Whether the step at place `varying` is there, and stays an index for `count` values, at least one.
NOINLINE status range_check_var(const uint8_t *path, size_t length, uint32_t varying, uint32_t count) {
  if (count == 0 || varying >= length / 4) return BAD_CALL;
  return (uint64_t)big_endian_read(path + 4 * (size_t)varying) + count > UINT64_C(1) << 32 ? BAD_CALL : OK;
}

// The addresses at `count` paths. The first is `path`, and in each next one the step at place `varying`, from
// 0, is one more. The steps before that one are taken once. Spaces fill each address's room.
EXPORT(solana_addresses, OUT_EACH(addresses, ADDRESS_ROOM, count), NUMBER(root_slot), BYTES(path),
       NUMBER(varying), NUMBER(count)) {
  slip10_node ancestor;
  TRY(slip10_start(&ancestor, root_slot, path, path_length));
  TRY(range_check_var(path, path_length, varying, count));
  const uint8_t *first = path + 4 * (size_t)varying, *after = first + 4;
  slip10_descend(&ancestor, path, first);

  __builtin_memset(addresses, ' ', (size_t)count * ADDRESS_ROOM);
  uint32_t i = 0;
  do {
    slip10_node node = ancestor;
    uint8_t step[4];
    u256 public_key;
    big_endian_write(step, big_endian_read(first) + i);
    slip10_descend(&node, step, step + 4);
    slip10_descend(&node, after, path + path_length);
    ed25519_public_key(&public_key, node.key);
    publish(&public_key, sizeof public_key);
    base58_write_var(addresses + (size_t)i * ADDRESS_ROOM, (const uint8_t *)&public_key, 32);
  } while (++i < count);
  return OK;
}
