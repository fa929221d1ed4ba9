// Montgomery's ladder on Curve25519, v^2 = u^3 + A u^2 + u (RFC 7748, section 5). It needs only u, and serves
// the curve's twist just as well, so every u is a valid input.
//
// The ladder keeps two multiples of P that differ by P, each as a fraction x / z, in the four lanes of one
// element. The names are the RFC's. M and S count products of four, as in point.h.
#pragma once

#include "../../common/fault.h"
#include "field.h"

enum { LADDER_A = 486662, LADDER_A24 = (LADDER_A - 2) / 4 };

// (x2, z2, x3, z3), for Q and Q + P in either order. z2 has magnitude 2, and the others 1.
typedef struct {
  fe lanes;
} ladder;

// Exchanges the two multiples if `swap` is set.
INLINE void ladder_swap_if(ladder *r, flag swap) {
  fe swapped;
  fe_shuffle(&swapped, &r->lanes, 2, 3, 0, 1);
  fe_move_if_inline(&r->lanes, &swapped, swap);
}

// Swaps as told, then doubles the first multiple and adds it to the second. `constants` is (0, 0, a24, u).
// 2M + 1S. With a = x2 + z2, b = x2 - z2, c = x3 + z3, d = x3 - z3 and e = a^2 - b^2, the results are
//   x2 = a^2 b^2,   z2 = a^2 e + a24 e^2,   x3 = (da + cb)^2,   z3 = u (da - cb)^2.
// Here b and d come out negated. That only negates what is then squared.
NOINLINE void ladder_step(ladder *r, flag swap, const fe *constants) {
  fe b_a_d_c, b_a_a_b, bb_aa_da_cb;
  ladder_swap_if(r, swap);
  fe_difference_and_sum(&b_a_d_c, &r->lanes); // 3
  fe_shuffle(&b_a_a_b, &b_a_d_c, 0, 1, 1, 0); // 3
  fe_mul(&bb_aa_da_cb, &b_a_d_c, &b_a_a_b);

  // With m = da - cb and s = da + cb:
  fe e_any_m_s, s_m_e_any, ss_mm_ee2_any;
  fe_difference_and_sum(&e_any_m_s, &bb_aa_da_cb); // 2
  fe_shuffle(&s_m_e_any, &e_any_m_s, 3, 2, 0, 0);  // 2
  fe_mul(&ss_mm_ee2_any, &s_m_e_any, &s_m_e_any);

  fe aa, any_any_ee_mm, aa_aa_ee_mm, bb, e, bb_e_a24_u, products;
  fe_shuffle(&aa, &bb_aa_da_cb, 1, 1, 1, 1);
  fe_shuffle(&any_any_ee_mm, &ss_mm_ee2_any, 2, 2, 2, 1);
  fe_blend(&aa_aa_ee_mm, &aa, &any_any_ee_mm, (narrow_lanes){0, 0, -1, -1});
  fe_shuffle(&bb, &bb_aa_da_cb, 0, 0, 0, 0);
  fe_add_times(&e, constants, &aa, (narrow_lanes){0, 1, 0, 0});
  fe_add_times(&bb_e_a24_u, &e, &bb, (narrow_lanes){1, -1, 0, 0}); // 2
  fe_mul(&products, &aa_aa_ee_mm, &bb_e_a24_u);                    // (x2, a^2 e, a24 e^2, z3)

  fe a24ee, ss;
  fe_shuffle(&a24ee, &products, 2, 2, 2, 2);
  fe_shuffle(&ss, &ss_mm_ee2_any, 0, 0, 0, 0);
  fe_add_times(&products, &products, &a24ee, (narrow_lanes){0, 1, 0, 0});
  fe_blend(&r->lanes, &products, &ss, (narrow_lanes){0, 0, -1, 0});
}

// Records a fault unless the two multiples still differ by the point u. Any u belongs to a point, so this
// stands in for a check on the curve. Three points whose sum is zero, under some choice of signs, satisfy
//   (u2 - u3)^2 u^2 - 2 ((u2 + u3)(u2 u3 + 1) + 2A u2 u3) u + (u2 u3 - 1)^2 = 0
// (Costello and Smith, "Montgomery curves and their arithmetic", ePrint 2017/212, section 3). This tests that
// equation times (z2 z3)^2. Zeros pass it, but give the result 0, which the caller refuses.
NOINLINE void ladder_check(const ladder *l, const fe *u) {
  fe left, right, products, xz, zx, xx, zz;
  fe_shuffle(&left, &l->lanes, 0, 1, 0, 1);
  fe_shuffle(&right, &l->lanes, 3, 2, 2, 3);
  fe_mul(&products, &left, &right); // (x2 z3, z2 x3, x2 x3, z2 z3)
  fe_unzip(&xz, &zx, &xx, &zz, &products);

  fe squares, middle, t;
  fe_sub(&t, &xz, &zx); // 2
  fe_mul(&t, &t, u);
  fe_sqr_low(&squares, &t);
  fe_sub(&t, &xx, &zz); // 2
  fe_sqr_low(&t, &t);
  fe_add(&squares, &squares, &t); // 2

  fe_add(&left, &xz, &zx);  // 2
  fe_add(&right, &xx, &zz); // 2
  fe_mul(&middle, &left, &right);
  fe_set(&t, (narrow_lanes){} + 2 * LADDER_A);
  fe_mul(&t, &t, &xx);
  fe_mul(&t, &t, &zz);
  fe_add(&middle, &middle, &t); // 2
  fe_mul(&middle, &middle, u);
  fe_add(&middle, &middle, &middle); // 2
  fault_unless(fe_equal(&squares, &middle));
}

// r = the u of k * P, or 0 if that is infinity. k and P's u are below 2^255.
NOINLINE void ladder_multiply(u256 *r, const u256 *k, const u256 *u_number) {
  static const u256 A24 = U256(0, 0, 0, LADDER_A24);
  fe constants, u;
  fe_from_four_u256(&constants, &U256_ZERO, &U256_ZERO, &A24, u_number); // 2
  fe_from_u256(&u, u_number);

  ladder l; // infinity and P
  fe_from_four_u256(&l.lanes, &U256_ONE, &U256_ZERO, u_number, &U256_ONE);
  fe_mul_u256(&l.lanes, &l.lanes, &U256_ONE);
  flag swapped = 0;
  for (uint32_t i = 255; i-- > 0;) {
    flag bit = (flag)u256_bits(k, i, 1);
    ladder_step(&l, bit ^ swapped, &constants);
    swapped = bit;
  }
  ladder_check(&l, &u);

  // Clamping clears k's last bit, so the product is now the first multiple.
  CHECK(swapped == 0);
  fe x, z, unused;
  fe_unzip(&x, &z, &unused, &unused, &l.lanes);
  fe_invert(&z, &z);
  fe_mul(&x, &x, &z);
  fe_to_u256(r, &x);
}
