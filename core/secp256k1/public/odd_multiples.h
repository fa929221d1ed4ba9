// P, 3P, 5P, ... with no inversion, by Co-Z arithmetic: two points that share a Z add cheaply, and the sum
// comes with a copy of one of them on its own Z, ready for the next addition. Meloni, "New point addition
// formulae for ECC applications" (WAIFI 2007); the names are from Goundar, Joye and Miyaji (CHES 2010).
#pragma once

#include "point.h"

// Jacobian x and y. Their Z is not stored: it is `ratio` times the Z of the entry before.
// The ratio has magnitude 2.
typedef struct {
  affine_var point;
  fe_var ratio;
} coz_entry;

// twice = 2 * first, and `first` is rewritten onto its Z. DBLU, here as a doubling and a rescaling: 6M + 5S.
NOINLINE void coz_double_var(affine_var *twice, coz_entry *first) {
  jacobian_var doubled;
  jacobian_from_affine_var(&doubled, &first->point);
  jacobian_double_var(&doubled);
  affine_set_var(twice, &doubled.x, &doubled.y, false);
  fe_copy_var(&first->ratio, &doubled.z);
  rescale_var(&first->point.x, &first->point.y, &doubled.z);
}

// r = a + b, where a and b share one Z; a is rewritten onto r's Z. If a = ±b, the result means nothing.
// ZADDU, 4M + 2S: its fifth multiplication, for Z, is left to coz_share_z_var.
//   h = b.x - a.x,  s = b.y - a.y;
//   a' = (a.x h^2, a.y h^3),  x = s^2 - (a.x + b.x) h^2,  y = s (a'.x - x) - a'.y
NOINLINE void coz_add_var(coz_entry *r, affine_var *a, const affine_var *b) {
  fe_var s, hh, bx, t, minus_y;
  fe_sub_var(&r->ratio, &b->x, &a->x); // 2
  fe_sub_var(&s, &b->y, &a->y);        // 2
  fe_sqr_var(&hh, &r->ratio);
  fe_mul_var(&a->x, &a->x, &hh);
  fe_mul_var(&bx, &b->x, &hh);
  fe_sub_var(&t, &bx, &a->x); // h^3, 2
  fe_mul_var(&a->y, &a->y, &t);
  fe_add_var(&t, &a->x, &bx);
  fe_times_var(&t, &t, -1); // 2
  fe_sqr_add_var(&r->point.x, &s, &t);
  fe_sub_var(&t, &a->x, &r->point.x); // 2
  fe_times_var(&minus_y, &a->y, -1);
  fe_mul_add_var(&r->point.y, &s, &t, &minus_y);
}

// The first entry holds P. Fills `count` entries with its odd multiples. A point of the curve has order n, so
// 2P is not ± any of them. That may fail for an x with no point, but claim_from_x.h then drops the result.
NOINLINE void coz_odd_multiples_var(coz_entry *entry, size_t count) {
  affine_var twice;
  coz_double_var(&twice, &entry[0]);
  for (size_t i = 1; i < count; i++) coz_add_var(&entry[i], &twice, &entry[i - 1].point);
}

// Brings every entry onto the Z of the last one, and gives that Z. 4M + 1S each.
NOINLINE void coz_share_z_var(fe_var *z, coz_entry *entry, size_t count) {
  fe_set_var(z, 1);
  for (size_t i = count; i-- > 0;) {
    if (i + 1 < count) rescale_var(&entry[i].point.x, &entry[i].point.y, z);
    fe_mul_var(z, z, &entry[i].ratio);
  }
}

// The multiples that the secret half needs to multiply a public point.
NOINLINE void multiples_build_var(multiples *r, const stored_point *p) {
  coz_entry entry[MULTIPLES_COUNT];
  fe_var z;
  affine_from_stored_var(&entry[0].point, p);
  coz_odd_multiples_var(entry, MULTIPLES_COUNT);
  coz_share_z_var(&z, entry, MULTIPLES_COUNT);
  for (int i = 0; i < MULTIPLES_COUNT; i++) affine_to_stored_var(&r->entry[i], &entry[i].point);
  fe_to_u256_var(&r->z, &z);
}
