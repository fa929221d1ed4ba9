// The exports for BIP324's key exchange.
#pragma once

#include "../../core/secp256k1/protocols/ellswift.h"
#include "../../core/secp256k1/public/odd_multiples.h"
#include "shared.h"

EXPORT_SIZE(ellswift_encoder);
EXPORT_SIZE(multiples);

void EXPORT(ellswift_start)(ellswift_encoder *encoder, const uint8_t secret[32], const uint8_t aux[32]) {
  ellswift_start(encoder, secret, aux, &signing_table);
}

flag EXPORT(ellswift_attempt)(uint8_t encoded[64], const ellswift_encoder *encoder, uint32_t attempt) {
  return ellswift_attempt(encoded, encoder, attempt);
}

void EXPORT(ellswift_decode_var)(uint8_t x[32], const uint8_t encoded[64]) {
  stored_point key;
  ellswift_decode_var(&key, encoded);
  u256_to_bytes(x, &key.x);
}

void EXPORT(ellswift_multiples_var)(multiples *result, const uint8_t encoded[64]) {
  stored_point key;
  ellswift_decode_var(&key, encoded);
  multiples_build_var(result, &key);
}

void EXPORT(ellswift_shared_secret)(uint8_t result[32], const uint8_t secret[32],
                                    const uint8_t encodings[128], const multiples *theirs) {
  ellswift_shared_secret(result, secret, encodings, theirs);
}
