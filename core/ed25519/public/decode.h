// Reads public points, by the rules of point_decode in encoding/edwards.h. Each costs a square root.
#pragma once

#include "point.h"

// A point that came from outside. Decoding fills in `valid`, and if that is set, `point`, with z = 1.
typedef struct {
  point_var point;
  u256 encoded;
  bool valid;
} received_point;

// Each squaring of a root waits for the one before it. A second root fills those gaps.
enum { ROOTS_AT_ONCE = 2 };

// r = r^((p - 5) / 8), for `count` reduced elements.
NOINLINE void root_powers_var(fe_var *r, size_t count) {
  fe_var power[ROOT_STEPS][ROOTS_AT_ONCE];
  for (int step = 0; step < ROOT_STEPS; step++) {
    for (size_t n = 0; n < count; n++) fe_copy_var(&power[step][n], &r[n], false);
    for (int i = 0; i < ROOT_CHAIN[step][ROOT_SQUARINGS]; i++) {
      for (size_t n = 0; n < count; n++) fe_sqr_inline_var(&r[n], &r[n]);
    }
    for (size_t n = 0; n < count; n++) fe_mul_var(&r[n], &r[n], &power[ROOT_CHAIN[step][ROOT_FACTOR]][n]);
  }
}

// Finishes a point with x^2 = u / v, from (u v)^((p - 5) / 8). secret/root.h explains the two candidates.
INLINE bool decode_finish_var(received_point *p, const fe_var *u, const fe_var *v, const fe_var *power,
                              bool zip215) {
  fe_var root, found, t;
  fe_mul_var(&root, u, power);
  fe_sqr_var(&found, &root);
  fe_mul_var(&found, &found, v);
  fe_sub_var(&t, &found, u);
  if (!fe_is_zero_var(&t)) {
    fe_add_var(&t, &found, u);
    if (!fe_is_zero_var(&t)) return false;
    fe_mul_u256_var(&root, &root, &CURVE_I);
  }

  u256 x, y;
  flag odd = u256_take_top_bit(&y, &p->encoded);
  fe_to_u256_var(&x, &root);
  if (!zip215 && (!u256_less(&y, &CURVE_P.value) || (odd && u256_is_zero(&x)))) return false;
  if (u256_is_odd(&x) != odd) u256_sub(&x, &CURVE_P.value, &x);
  point_from_affine_var(&p->point, &x, &y);
  return true;
}

NOINLINE void decode_group_var(received_point *p, size_t count, bool zip215) {
  fe_var one, u[ROOTS_AT_ONCE], v[ROOTS_AT_ONCE], power[ROOTS_AT_ONCE];
  fe_from_u256_var(&one, &U256_ONE);
  for (size_t n = 0; n < count; n++) {
    fe_var yy, dyy;
    fe_from_u256_var(&yy, &p[n].encoded);
    fe_sqr_var(&yy, &yy);
    fe_mul_u256_var(&dyy, &yy, &CURVE_D);
    fe_sub_var(&u[n], &yy, &one);  // y^2 - 1
    fe_add_var(&v[n], &dyy, &one); // d y^2 + 1
    fe_mul_var(&power[n], &u[n], &v[n]);
  }
  root_powers_var(power, count);
  for (size_t n = 0; n < count; n++) p[n].valid = decode_finish_var(&p[n], &u[n], &v[n], &power[n], zip215);
}

INLINE void points_decode_var(received_point *p, size_t count, bool zip215) {
  for (size_t n = 0; n < count; n += ROOTS_AT_ONCE)
    decode_group_var(&p[n], count - n < ROOTS_AT_ONCE ? count - n : ROOTS_AT_ONCE, zip215);
}
