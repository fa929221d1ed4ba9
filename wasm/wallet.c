// wallet.wasm. It has no imports. export.h explains the declarations in these files. This translation unit
// has secp256k1 and all that needs no curve, and wallet.ed25519.c has the other curve.
//
// A host keeps a wallet's root in one slot, and derives keys from it into others.
#include "host.h"
#include "slots.h"
#include "wallet/ed25519.h"
#include "wallet/public.h"
#include "wallet/roots.h"
#include "wallet/secp256k1.h"
#include "wallet/solana.h"
#include "wallet/vaults.h"

// Builds every table at its full size.
EXPORT(build_tables_var) {
  ed25519_build_table_var();
  signing_table_var(SIGNING_USES_TO_GROW);
  return OK;
}

// Blinds every later multiplication by a secret, on both curves. `seed` is random, and Ed25519 gets its hash.
EXPORT(blind, IN(seed, 64)) {
  uint8_t other_seed[64];
  hmac_sha512(other_seed, TEXT("blinding"), seed, 64);
  blinding_set(seed, signing_table_var(0));
  ed25519_blind(other_seed);
  return OK;
}
