// How the core reports that its own arithmetic went wrong, as it does after a bit of a table has flipped.
//
// A wrong signature and a right one with the same nonce give away the key. So every multiplication by a
// secret ends by checking its product. It cannot branch on the verdict, and its callers could forget one that
// it returned. It records it here instead.
#pragma once

#include "flag.h"

// Set by a failed check. While it is set, no result may be used. The module exports its address: the caller
// reads it before any result leaves memory, and clears it once it has given up its tables.
uint8_t fault_found;

INLINE void fault_unless(flag holds) {
  fault_found |= (uint8_t)(holds ^ 1);
}
