// The generator, and the form in which it and every other point is written down.
#pragma once

#include "point.h"

// Affine coordinates, in 64 bytes.
typedef struct {
  stored_fp2 x, y;
} encoded_point;

// G, the generator, which has order q.
static const encoded_point CURVE_G = {.x = {.re = {.low = 15}},
                                      .y = {{.high = 0x7869c919dd649b4c, .low = 0x36d073dade2014ab},
                                            {.high = 0x6e848b46758ba443, .low = 0xdd9869fe923191b0}}};

// Checks nothing.
NOINLINE void affine_decode(affine *r, const encoded_point *a) {
  fp2_from_stored(&r->x, &a->x);
  fp2_from_stored(&r->y, &a->y);
}
