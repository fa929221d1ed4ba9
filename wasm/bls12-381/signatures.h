// Keys and signatures. A message is public. The status of a verification is its verdict: a bad key or
// signature is not valid, and only a signature's length is refused.
#pragma once

#include "../../core/bls12-381/protocols/keygen.h"

STATUS(SHORT_SEED, 252, RangeError, ERR_INVALID_LENGTH, "seed must be at least 32 bytes, got {length}");
STATUS(NOTHING_TO_AGGREGATE, 253, RangeError, ERR_INVALID_LENGTH, "{name} must not be empty");
STATUS(KEYS_CANCEL, 254, Error, ERR_INFINITY, "publicKeys add up to infinity, which is no public key");
STATUS(NO_POSSESSION, 255, Error, ERR_INVALID_SIGNATURE, "proof does not prove possession of publicKey");

EXPORT_CONSTANT(BATCH_MAX_ITEMS);

// With no `dst`, the tag is the basic scheme's.
NOINLINE status tag_read_var(span *r, bool in_g2, const uint8_t *dst, size_t length) {
  *r = dst ? (span){dst, length} : in_g2 ? SPAN_OF_TEXT(g2_BASIC_TAG) : SPAN_OF_TEXT(g1_BASIC_TAG);
  return r->length == 0 ? EMPTY_TAG : OK;
}

EXPORT(master_key, OUT(secret_key, 32), BYTES(seed), BYTES(key_info)) {
  scalar k;
  if (seed_length < 32) return refuse(SHORT_SEED, seed, 0);
  key_from_seed(&k, SPAN(seed), SPAN(key_info));
  u256_to_bytes(secret_key, &k);
  return OK;
}

EXPORT(child_key, OUT(secret_key, 32), IN(parent_key, 32), NUMBER(index)) {
  scalar k;
  TRY(secret_read(&k, parent_key));
  key_from_parent(&k, parent_key, index);
  u256_to_bytes(secret_key, &k);
  return OK;
}

EXPORT(public_key, OUT_UP_TO(public_key, POINT_MAX_SIZE), FLAG(in_g2), IN(secret_key, 32), FLAG(compressed)) {
  scalar k;
  TRY(secret_read(&k, secret_key));
  return IN_GROUP(!in_g2, public_key, public_key, &k, compressed);
}

EXPORT(sign, OUT_UP_TO(signature, POINT_MAX_SIZE), FLAG(in_g2), BYTES(message), IN(secret_key, 32),
       BYTES_OPTIONAL(dst), FLAG(compressed)) {
  scalar k;
  span tag;
  TRY(tag_read_var(&tag, in_g2, dst, dst_length));
  TRY(secret_read(&k, secret_key));
  return IN_GROUP(in_g2, sign, signature, SPAN(message), &tag, &k, compressed);
}

EXPORT(prove_possession, OUT_UP_TO(proof, POINT_MAX_SIZE), FLAG(in_g2), IN(secret_key, 32),
       FLAG(compressed)) {
  scalar k;
  TRY(secret_read(&k, secret_key));
  return IN_GROUP(in_g2, prove_possession, proof, &k, compressed);
}

// The draft's KeyValidate, and with a proof, its PopVerify too. Gives the key uncompressed, or refuses it.
EXPORT(check_key_var, OUT_UP_TO(result, POINT_MAX_SIZE), FLAG(in_g2), BYTES_UP_TO(public_key, POINT_MAX_SIZE),
       FLAG(is_checked), BYTES_OPTIONAL(proof)) {
  status length =
      IN_GROUP(!in_g2, convert_var, result, SPAN(public_key), check_for_var(is_checked), true, false, false);
  if (length < 0 || !proof) return length;
  status verdict =
      IN_GROUP(in_g2, verify_possession_var, SPAN(proof), &(span){result, (size_t)length}, CHECK_CURVE);
  TRY(verdict);
  return verdict ? length : NO_POSSESSION;
}

EXPORT(verify_possession_var, FLAG(in_g2), BYTES_UP_TO(proof, POINT_MAX_SIZE),
       BYTES_UP_TO(public_key, POINT_MAX_SIZE), FLAG(is_checked)) {
  return IN_GROUP(in_g2, verify_possession_var, SPAN(proof), SPAN(public_key), check_for_var(is_checked));
}

EXPORT(verify_var, FLAG(in_g2), BYTES_UP_TO(signature, POINT_MAX_SIZE), BYTES(message),
       BYTES_UP_TO(public_key, POINT_MAX_SIZE), FLAG(is_checked), BYTES_OPTIONAL(dst)) {
  span tag;
  TRY(tag_read_var(&tag, in_g2, dst, dst_length));
  return IN_GROUP(in_g2, verify_var, SPAN(signature), SPAN(message), SPAN(public_key),
                  check_for_var(is_checked), &tag);
}

// An item is a signature, a message and a key with its mark. Each gets a 1 or a 0: what verify_var gives.
EXPORT(verify_batch_var, OUT_EACH(verdicts, 1, count), FLAG(in_g2), BYTES(items), NUMBER(count),
       BYTES_OPTIONAL(dst)) {
  if (count > BATCH_MAX_ITEMS) return BAD_CALL;
  span tag;
  TRY(tag_read_var(&tag, in_g2, dst, dst_length));
  return IN_GROUP(in_g2, verify_batch_var, verdicts, SPAN(items), count, &tag);
}

EXPORT(aggregate_signatures_var, OUT_UP_TO(result, POINT_MAX_SIZE), FLAG(in_g2), BYTES(signatures),
       FLAG(compressed)) {
  if (signatures_length == 0) return refuse(NOTHING_TO_AGGREGATE, signatures, 0);
  return IN_GROUP(in_g2, add_list_var, result, SPAN(signatures), false, compressed);
}

// For this and the next, the host must know that each key has a proof of possession. Otherwise one signer can
// choose a key that cancels the others.
EXPORT(aggregate_keys_var, OUT_UP_TO(result, POINT_MAX_SIZE), FLAG(in_g2), BYTES(public_keys),
       FLAG(compressed)) {
  if (public_keys_length == 0) return refuse(NOTHING_TO_AGGREGATE, public_keys, 0);
  status length = IN_GROUP(!in_g2, add_list_var, result, SPAN(public_keys), true, compressed);
  return length >= 0 && (result[0] & FLAG_INFINITY) ? KEYS_CANCEL : length;
}

// The draft's FastAggregateVerify. No keys add up to infinity, and so are not valid.
EXPORT(verify_same_message_var, FLAG(in_g2), BYTES_UP_TO(signature, POINT_MAX_SIZE), BYTES(message),
       BYTES(public_keys), BYTES_OPTIONAL(dst)) {
  uint8_t sum[POINT_MAX_SIZE];
  span tag;
  TRY(tag_read_var(&tag, in_g2, dst, dst_length));
  status length = IN_GROUP(!in_g2, add_list_var, sum, SPAN(public_keys), true, false);
  TRY(length);
  return IN_GROUP(in_g2, verify_var, SPAN(signature), SPAN(message), &(span){sum, (size_t)length},
                  CHECK_CURVE, &tag);
}

// The draft's AggregateVerify. An item is a key with its mark, and a message. Unless the host knows that all
// keys `are_proven`, the messages must differ.
EXPORT(verify_aggregate_var, FLAG(in_g2), BYTES_UP_TO(signature, POINT_MAX_SIZE), BYTES(items),
       FLAG(are_proven), BYTES_OPTIONAL(dst)) {
  span tag;
  TRY(tag_read_var(&tag, in_g2, dst, dst_length));
  status may_be_valid = are_proven ? true : messages_differ_var(SPAN(items));
  if (may_be_valid <= 0) return may_be_valid;
  return IN_GROUP(in_g2, verify_aggregate_var, SPAN(signature), SPAN(items), &tag);
}
