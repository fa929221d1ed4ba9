// What wallet.c calls in the other translation unit, wallet.ed25519.c.
#pragma once

#include "../../core/common/u256.h"

void ed25519_build_table_var(void);
void ed25519_blind(const uint8_t seed[64]);
void ed25519_public_key(u256 *r, const uint8_t secret_key[32]);
