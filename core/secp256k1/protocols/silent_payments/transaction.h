// What a receiver takes from a transaction. All of it is public.
#pragma once

#include "../../../hash/hash160.h"
#include "../../public/stored.h"
#include "derive.h"

INLINE bool silent_key_has_hash_var(const uint8_t key[33], const uint8_t expected[20]) {
  uint8_t digest[20];
  hash160(digest, key, 33);
  return bytes_equal_var(digest, expected, 20);
}

// Gives A, the sum of the inputs' keys, and input_hash. Returns whether a sender could have paid with these
// inputs: A is finite, and the hash is allowed. A partial sum may be infinity.
NOINLINE bool silent_sum_inputs_var(uint8_t sum[33], uint8_t input_hash[32], const stored_point *keys,
                                    size_t count, const uint8_t outpoint[36]) {
  jacobian_var total;
  stored_point stored;
  scalar hash;
  total.infinity = true;
  for (size_t i = 0; i < count; i++) jacobian_add_stored_var(&total, &keys[i]);
  jacobian_to_stored_var(&stored, &total);
  flag is_allowed = silent_input_hash(&hash, outpoint, &stored);
  compressed_write(sum, &stored);
  u256_to_bytes(input_hash, &hash);
  return is_allowed & !total.infinity;
}

// The transaction's tweak, input_hash * A.
NOINLINE void silent_transaction_tweak_var(uint8_t tweak[33], const stored_point *sum,
                                           const uint8_t input_hash[32]) {
  scalar hash;
  term product;
  jacobian_var result;
  stored_point stored;
  scalar_from_bytes(&hash, input_hash);
  term_from_stored_var(&product, &hash, sum);
  sum_few_var(&result, &product, 1);
  jacobian_to_stored_var(&stored, &result);
  compressed_write(tweak, &stored);
}

// Parses `count` keys of `length` bytes each, 32 or 33, two at a time. One that is not on the curve gives
// (0, 0). Returns the index of the first such key, or else `count`.
NOINLINE size_t silent_parse_keys_var(stored_point *r, const uint8_t *keys, size_t length, size_t count) {
  size_t first_bad = count;
  for (size_t start = 0; start < count; start += ROOTS_AT_ONCE) {
    partial_point group[ROOTS_AT_ONCE];
    size_t size = count - start < ROOTS_AT_ONCE ? count - start : ROOTS_AT_ONCE;
    for (size_t i = 0; i < size; i++) public_key_read_var(&group[i], keys + (start + i) * length, length);
    decompress_many_var(group, size);
    for (size_t i = 0; i < size; i++) {
      bool is_point = group[i].known == KNOWN_POINT;
      r[start + i] = is_point ? group[i].point : (stored_point){};
      if (!is_point && first_bad == count) first_bad = start + i;
    }
  }
  return first_bad;
}

// Gives both points of each x-only output, so 2 * count in all. An output that is not on the curve is valid
// in a block; it gives (0, 0) twice.
NOINLINE void silent_lift_outputs_var(stored_point *r, const uint8_t *outputs, size_t count) {
  silent_parse_keys_var(r, outputs, 32, count);
  for (size_t i = count; i-- > 0;) {
    stored_point lifted = r[i];
    r[2 * i] = lifted;
    if (!u256_is_zero(&lifted.y)) u256_sub(&lifted.y, &CURVE_P.value, &lifted.y);
    r[2 * i + 1] = lifted;
  }
}
