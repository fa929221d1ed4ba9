// The nonces of deterministic ECDSA: RFC 6979, section 3.2, whose steps are named below.
//
// Extra entropy (section 3.6) may have any length, so the caller streams it into `hash`, once after
// rfc6979_start and again after rfc6979_repeat_seed.
#pragma once

#include "../../hash/hmac.h"

typedef struct {
  sha256 hash;
  hmac_key k;
  uint8_t v[32];
  uint8_t seed[64]; // the secret key, then the digest modulo n
} rfc6979;

// V = HMAC_K(V)
NOINLINE void rfc6979_advance(rfc6979 *s) {
  hmac_start(&s->hash, &s->k);
  sha256_update(&s->hash, s->v, 32);
  hmac_finish(s->v, &s->hash, &s->k);
}

// Opens HMAC_K(V || separator || the first `seed_length` bytes of the seed || ...
NOINLINE void rfc6979_open(rfc6979 *s, uint8_t separator, size_t seed_length) {
  hmac_start(&s->hash, &s->k);
  sha256_update(&s->hash, s->v, 32);
  sha256_update(&s->hash, &separator, 1);
  sha256_update(&s->hash, s->seed, seed_length);
}

// ... closes it as the new K, and advances V.
NOINLINE void rfc6979_close(rfc6979 *s) {
  uint8_t k[32];
  hmac_finish(k, &s->hash, &s->k);
  hmac_set_key(&s->k, k);
  rfc6979_advance(s);
}

// Steps b to d. The caller has set the seed.
INLINE void rfc6979_start(rfc6979 *s) {
  for (int i = 0; i < 32; i++) s->v[i] = 1;
  s->k = HMAC_ZERO_KEY;
  rfc6979_open(s, 0, 64);
}

// Steps d to f.
INLINE void rfc6979_repeat_seed(rfc6979 *s) {
  rfc6979_close(s);
  rfc6979_open(s, 1, 64);
}

// Steps f to h: leaves the next candidate in V.
// It then opens the HMAC of step h.3, in case the candidate is refused.
INLINE void rfc6979_next(rfc6979 *s) {
  rfc6979_close(s);
  rfc6979_advance(s);
  rfc6979_open(s, 0, 0);
}
