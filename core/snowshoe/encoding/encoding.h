// Points as they are sent: 64 bytes, x and then y.
#pragma once

#include "../generator.h"

// Whether two strings of bytes are the same. It reads them all.
NOINLINE flag bytes_equal(const uint8_t *a, const uint8_t *b, size_t length) {
  uint32_t difference = 0;
  for (size_t i = 0; i < length; i++) difference |= a[i] ^ b[i];
  return flag_is_zero(difference);
}

NOINLINE void affine_encode(encoded_point *r, const affine *a) {
  fp2_to_stored(&r->x, &a->x);
  fp2_to_stored(&r->y, &a->y);
}

NOINLINE void point_encode(encoded_point *r, const point *a) {
  affine p;
  point_to_affine(&p, a);
  affine_encode(r, &p);
}

// r = 4a.
NOINLINE void point_decode_times_4(point *r, const encoded_point *a) {
  affine p;
  affine_decode(&p, a);
  point_clear_cofactor(r, &p);
}

// Whether a is a valid point with all four parts below p.
// The parts are in range exactly if decoding and encoding again gives the same bytes.
NOINLINE flag encoding_is_valid(const encoded_point *a) {
  affine p;
  encoded_point again = {};
  affine_decode(&p, a);
  affine_encode(&again, &p);
  return affine_is_valid(&p) & bytes_equal((const uint8_t *)a, (const uint8_t *)&again, sizeof again);
}
