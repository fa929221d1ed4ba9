// The secret field's limbs: how they are kept, multiplied and carried. Integer instructions only.
//
// An `fe` is four elements side by side, one in each 32-bit lane, and every operation acts on all four. That
// suits this curve: a point has four coordinates, and its formulas make their products four at a time.
// The lanes never meet in this file, so the comments follow one of them.
#pragma once

#include "../../common/lanes.h"

enum { FE_LIMBS = 9, FE_BITS = 29, FE_MASK = (1 << FE_BITS) - 1, FE_UNIT = 1 << (FE_BITS - 1) };
enum { FE_COLUMNS = 2 * FE_LIMBS - 1 };

// Nine limbs up is a factor of 2^261, which modulo p is 2^6 * 19.
enum { FE_FOLD = 1216 };

// The sum of limb[i] * 2^(29 i). Limbs are signed, and additions do not carry.
//
// An element has *magnitude* m if its limbs are between -m and m times 2^28, give or take a fiftieth. Adding
// or subtracting elements adds their magnitudes. Products are *reduced*: they have magnitude 1. In a formula,
// a number at the end of a line is the magnitude of that line's result.
//
// A factor may have magnitude 3. The difference of two of its limbs then fits in a lane, and a column of nine
// products is within 85 * 2^56, where 128 * 2^56 would overflow.
typedef struct {
  narrow_lanes limb[FE_LIMBS];
} fe;

// Four 64-bit numbers: those of lanes 0 and 1, and those of lanes 2 and 3.
typedef struct {
  wide_lanes low, high;
} column;

// A product before any carry: column k is the sum of a_i b_j over i + j = k, and stands at 2^(29 k).
//
// A column may be negative, but x86 has no signed shift for 64-bit lanes. So it holds its true value c plus a
// *bias* of 2^63 - 2^34 + 2^28, and a carry travels as its true value t plus 2^34. Their sum,
// (c + t + 2^28) + 2^63, is never negative. Shifted down by 29, it is the next carry in the same form. Its
// low 29 bits, less the 2^28, are what stays behind: a limb in [-2^28, 2^28).
typedef struct {
  column column[FE_COLUMNS];
} fe_wide;

#define FE_LIFT ((1ULL << 63) - (1ULL << 34))

// These are volatile so that they are loaded. V8 would build each from integer registers, in every call.
static const volatile struct {
  wide_lanes bias, lift, no_carry, wide_mask;
  narrow_lanes mask, unit, fold;
} FE_CONSTANTS = {
    .bias = {FE_LIFT + FE_UNIT, FE_LIFT + FE_UNIT},
    .lift = {FE_LIFT, FE_LIFT}, // the bias without its 2^28
    .no_carry = {1ULL << 34, 1ULL << 34},
    .wide_mask = {FE_MASK, FE_MASK},
    .mask = {FE_MASK, FE_MASK, FE_MASK, FE_MASK},
    .unit = {FE_UNIT, FE_UNIT, FE_UNIT, FE_UNIT},
    .fold = {FE_FOLD, FE_FOLD, FE_FOLD, FE_FOLD},
};

// Multiplying

INLINE void column_set(column *c, wide_lanes value) {
  c->low = value;
  c->high = value;
}

// r = c + a * b
INLINE void column_add_product(column *r, const column *c, narrow_lanes a, narrow_lanes b) {
  r->low = c->low + lanes_mul_low(a, b);
  r->high = c->high + lanes_mul_high(a, b);
}

// r = c - a * b
INLINE void column_sub_product(column *r, const column *c, narrow_lanes a, narrow_lanes b) {
  r->low = c->low - lanes_mul_low(a, b);
  r->high = c->high - lanes_mul_high(a, b);
}

// w = a * b, in 45 products and not 81. Scott, "Missing a trick: Karatsuba variations" (ePrint 2015/1247).
//
// For i < j,   a_i b_j + a_j b_i = (a_i - a_j)(b_j - b_i) + a_i b_i + a_j b_j.
// So column k is those products of differences, plus a_i b_i for each limb that takes part in it. From one
// column to the next, limb k joins, up to column 8. After that, limb k - 9 leaves, and the compiler reuses
// its product. A column may wrap on the way, but it ends as the schoolbook's would.
INLINE void fe_wide_mul(fe_wide *w, const fe *a, const fe *b) {
  column diagonals;
  column_set(&diagonals, FE_CONSTANTS.bias);
  UNROLL
  for (int k = 0; k < FE_COLUMNS; k++) {
    if (k < FE_LIMBS) {
      column_add_product(&diagonals, &diagonals, a->limb[k], b->limb[k]);
    } else {
      column_sub_product(&diagonals, &diagonals, a->limb[k - FE_LIMBS], b->limb[k - FE_LIMBS]);
    }
    w->column[k] = diagonals;
  }
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) {
    UNROLL
    for (int j = i + 1; j < FE_LIMBS; j++) {
      column *c = &w->column[i + j];
      column_add_product(c, c, a->limb[i] - a->limb[j], b->limb[j] - b->limb[i]);
    }
  }
}

// w = a * m, where m is a, limb for limb, times a small number. Then a_i m_j = a_j m_i, so as in any square,
// one doubled product stands for both: 45 products, and no differences.
INLINE void fe_wide_sqr(fe_wide *w, const fe *a, const fe *m) {
  wide_lanes bias = FE_CONSTANTS.bias;
  UNROLL
  for (int k = 0; k < FE_COLUMNS; k++) column_set(&w->column[k], bias);
  UNROLL
  for (int i = 0; i < FE_LIMBS; i++) {
    UNROLL
    for (int j = i; j < FE_LIMBS; j++) {
      column *c = &w->column[i + j];
      column_add_product(c, c, a->limb[i] * (i == j ? 1 : 2), m->limb[j]);
    }
  }
}

// Reducing

// With LOW_LANES, lanes 2 and 3 of a result repeat lanes 0 and 1, and the compiler drops half of the work.
typedef enum { ALL_LANES, LOW_LANES } fe_lanes;

// The low 32 bits of each number.
INLINE narrow_lanes column_narrow(const column *c, fe_lanes lanes) {
  return lanes_narrow(c->low, lanes == ALL_LANES ? c->high : c->low);
}

// Adds the carry to c, and replaces it with the next one.
INLINE void column_carry(column *c, column *carry) {
  c->low += carry->low;
  c->high += carry->high;
  carry->low = c->low >> FE_BITS;
  carry->high = c->high >> FE_BITS;
}

// r = the lower nine columns of w, reduced. Column 8 is within 2^41, so its carry is within 2^12, and folding
// that adds less than a fiftieth to limb 0.
INLINE void fe_reduce_lower(fe *r, fe_wide *w, fe_lanes lanes) {
  narrow_lanes mask = FE_CONSTANTS.mask, unit = FE_CONSTANTS.unit;
  column carry;
  column_set(&carry, FE_CONSTANTS.no_carry);
  UNROLL
  for (int k = 0; k < FE_LIMBS; k++) {
    column_carry(&w->column[k], &carry);
    r->limb[k] = (column_narrow(&w->column[k], lanes) & mask) - unit;
  }
  r->limb[0] += column_narrow(&carry, lanes) * FE_CONSTANTS.fold;
}

// r = w, reduced. Column k + 9 *folds* into column k, times FE_FOLD. A factor must fit in 32 bits, so the
// upper columns are carried first.
INLINE void fe_reduce(fe *r, fe_wide *w, fe_lanes lanes) {
  narrow_lanes mask = FE_CONSTANTS.mask, unit = FE_CONSTANTS.unit, fold = FE_CONSTANTS.fold;
  column *c = w->column, carry;

  // Column 8 does not fold, but carrying it now keeps its second carry small. It keeps 29 bits, which have
  // the 2^28 in them, and gets the rest of its bias back.
  column_set(&carry, FE_CONSTANTS.no_carry);
  column_carry(&c[8], &carry);
  wide_lanes wide_mask = FE_CONSTANTS.wide_mask, lift = FE_CONSTANTS.lift;
  c[8].low = (c[8].low & wide_mask) + lift;
  c[8].high = (c[8].high & wide_mask) + lift;

  // Carry and fold columns 9 to 16. The last carry is a column 17, within 10 * 2^27. Narrowing a carry
  // cuts off its 2^34.
  UNROLL
  for (int k = 0; k < 8; k++) {
    column_carry(&c[k + 9], &carry);
    column_add_product(&c[k], &c[k], (column_narrow(&c[k + 9], lanes) & mask) - unit, fold);
  }
  column_add_product(&c[8], &c[8], column_narrow(&carry, lanes), fold);
  fe_reduce_lower(r, w, lanes);
}
