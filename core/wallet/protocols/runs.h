// A *run*: consecutive children of one xpub. They are derived side by side, which takes half the time.
#pragma once

#include "../../secp256k1/public/table_many.h"
#include "bip32_public.h"

enum { RUN_MAX = TABLE_MANY_MAX };

// Too large for the stack.
typedef struct {
  stored_point keys[RUN_MAX];
  scalar tweaks[RUN_MAX];
  pippenger_state sums;
} run;

// Adds its tweak times G to each key.
NOINLINE status run_add_var(run *r, size_t count) {
  return table_multiply_add_many_var(r->keys, r->tweaks, count, signing_table_var(0), &r->sums) ? OK
                                                                                                : NO_SUCH_KEY;
}

// The keys of up to RUN_MAX children, from index `first` on; or with `taproot`, their output keys (BIP86).
// None is hardened.
NOINLINE status run_derive_var(run *r, const public_node *parent, uint32_t first, size_t count,
                               bool taproot) {
  CHECK(count <= RUN_MAX);
  uint8_t step[4], digest[64];
  for (size_t i = 0; i < count; i++) {
    big_endian_write(step, first + (uint32_t)i);
    step_hash(digest, &parent->chain_code, parent->compressed, step);
    TRY(tweak_read_var(&r->tweaks[i], digest));
    r->keys[i] = parent->key;
  }
  TRY(run_add_var(r, count));
  if (!taproot) return OK;
  for (size_t i = 0; i < count; i++) {
    taproot_prepare_var(&r->keys[i], digest, nullptr);
    TRY(tweak_read_var(&r->tweaks[i], digest));
  }
  return run_add_var(r, count);
}
