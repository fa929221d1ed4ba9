// The twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2 over the integers modulo p = 2^255 - 19 (RFC 8032,
// section 5.1). It has 8 l points, where l is prime. Its identity is (0, 1), and -(x, y) is (-x, y).
//
// -1 is a square and d is not, so the addition law is *complete*: it has no exceptions, not even for equal
// points, the identity or points of small order.
//
// Every number is encoded in little-endian order, so a u256 is its own encoding.
#pragma once

#include "../common/inverse.h"

// p, the prime of the field.
static const modulus CURVE_P = {
    U256(0x7fffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffed), 0x179435e5};

// l, the order of the base point.
static const modulus CURVE_L = {
    U256(0x1000000000000000, 0x0000000000000000, 0x14def9dea2f79cd6, 0x5812631a5cf5d3ed), 0x2dab81e5};

// d = -121665 / 121666
static const u256 CURVE_D =
    U256(0x52036cee2b6ffe73, 0x8cc740797779e898, 0x00700a4d4141d8ab, 0x75eb4dca135978a3);

// i = 2^((p - 1) / 4), a square root of -1.
static const u256 CURVE_I =
    U256(0x2b8324804fc1df0b, 0x2b4d00993dfbd7a7, 0x2f431806ad2fe478, 0xc4ee1b274a0ea0b0);

// The extended coordinates of the point (x / z, y / z), with x y = z t. Hisil, Wong, Carter and Dawson,
// "Twisted Edwards curves revisited" (ePrint 2008/522).
typedef struct {
  u256 x, y, z, t;
} coordinates;

// B, the base point.
static const coordinates CURVE_B = {
    U256(0x216936d3cd6e53fe, 0xc0a4e231fdd6dc5c, 0x692cc7609525a7b2, 0xc9562d608f25d51a),
    U256(0x6666666666666666, 0x6666666666666666, 0x6666666666666666, 0x6666666666666658),
    U256(0, 0, 0, 1),
    U256(0x67875f0fd78b7665, 0x66ea4e8e64abe37d, 0x20f09f80775152f5, 0x6dde8ab3a5b7dda3),
};

// r = a without its bit 255. Returns that bit, which in an encoded point says whether x is odd.
INLINE flag u256_take_top_bit(u256 *r, const u256 *a) {
  flag bit = a->word[7] >> 31;
  *r = *a;
  r->word[7] &= 0x7fffffff;
  return bit;
}

// How to raise a to (p - 5) / 8 = 2^252 - 3, the power behind every square root: 251S + 11M. Both fields
// follow it. Power 0 is a, and step n makes power n + 1: it squares power n so many times, and multiplies by
// an earlier one. The exponent is 250 ones, a zero and a one. The margin counts the ones so far.
enum { ROOT_SQUARINGS, ROOT_FACTOR };
static const uint8_t ROOT_CHAIN[][2] = {
    {1, 0},   // 2
    {2, 1},   // 4
    {1, 0},   // 5
    {5, 3},   // 10
    {10, 4},  // 20
    {20, 5},  // 40
    {10, 4},  // 50
    {50, 7},  // 100
    {100, 8}, // 200
    {50, 7},  // 250
    {2, 0},   // and then 01
};

enum { ROOT_STEPS = sizeof ROOT_CHAIN / sizeof ROOT_CHAIN[0] };
