// The exports of protocols.wasm: the protocols on secp256k1 that an application which only signs and verifies
// does not need. It has no imports. Each protocol's exports are in a file of their own.
//
// The caller owns all memory that an argument points to, and afterwards zeroes the stack and its arguments.
// An export whose name ends in _var takes public values only. The others are constant time, and the flag that
// they return is all that they tell about a secret. No result counts while fault_found is set.
#include "protocols/dleq.h"
#include "protocols/ellswift.h"
#include "protocols/hash_to_curve.h"
#include "protocols/musig2.h"
#include "protocols/silent_payments.h"
