// Arithmetic on points that are held as X, Y, Z and T, which may be secret. Coordinates come in as any
// numbers, and go out below p. As in @noble/ed25519, only multiplication refuses a point that is off the
// curve.
#pragma once

#include "../../core/ed25519/encoding/edwards.h"
#include "setup.h"

enum { POINT_SIZE = sizeof(coordinates) };
EXPORT_CONSTANT(POINT_SIZE);

// The classes are noble's.
STATUS(NOT_A_POINT, 147, Error, ERR_INVALID_POINT, "this point is not on the curve");
STATUS(IDENTITY_POINT, 148, Error, ERR_INFINITY, "this point is the identity");
STATUS(NOT_AN_ENCODING, 149, Error, ERR_INVALID_POINT, "bytes must be an encoding of a point on the curve");
STATUS(NOT_A_CANONICAL_ENCODING, 150, Error, ERR_INVALID_POINT,
       "bytes must be the canonical encoding of a point on the curve");
STATUS(Y_OUT_OF_RANGE, 151, RangeError, ERR_INVALID_POINT,
       "bytes must be the canonical encoding of a point on the curve");
STATUS(NOT_A_MULTIPLIER, 152, RangeError, ERR_OUT_OF_RANGE, "scalar must be from {number} to l - 1");

NOINLINE void point_read(point *r, const uint8_t bytes[POINT_SIZE]) {
  coordinates a;
  bytes_copy((uint8_t *)&a, bytes, sizeof a);
  point_from_coordinates(r, &a);
}

NOINLINE status point_write(uint8_t bytes[POINT_SIZE], const point *p) {
  coordinates a;
  point_to_coordinates(&a, p);
  bytes_copy(bytes, (const uint8_t *)&a, sizeof a);
  return OK;
}

// With Z = 1. A product goes this way, since the Z that it ends on would tell of its scalar.
NOINLINE status point_write_normal(uint8_t bytes[POINT_SIZE], point *p) {
  return reveal(point_normalize(p)) ? point_write(bytes, p) : NOT_A_POINT;
}

NOINLINE status point_check(const point *p) {
  return reveal(point_is_on_curve(p)) ? OK : NOT_A_POINT;
}

NOINLINE bool point_is_identity(const point *p) {
  point identity;
  point_set_identity(&identity);
  return reveal(point_equal(p, &identity));
}

// With `zip215`, it also takes a y from p up, and a sign on x = 0. The result has Z = 1.
EXPORT(point_from_bytes, OUT(result, POINT_SIZE), IN(bytes, 32), FLAG(zip215)) {
  u256 encoded, y;
  point p;
  u256_read(&encoded, bytes);
  if (reveal(point_decode(&p, &encoded, zip215))) return point_write(result, &p);
  if (zip215) return NOT_AN_ENCODING;
  u256_take_top_bit(&y, &encoded);
  return reveal(u256_less(&y, &CURVE_P.value)) ? NOT_A_CANONICAL_ENCODING : Y_OUT_OF_RANGE;
}

// The same under the strict rule, for a caller who expects many failures: those give Z = 0, and no refusal.
EXPORT(point_try_bytes, OUT(result, POINT_SIZE), IN(bytes, 32)) {
  u256 encoded;
  point p;
  coordinates a;
  u256_read(&encoded, bytes);
  flag valid = point_decode(&p, &encoded, false);
  point_to_coordinates(&a, &p);
  u256_move_if(&a.z, &U256_ZERO, valid ^ 1);
  bytes_copy(result, (const uint8_t *)&a, sizeof a);
  return OK;
}

// It works off the curve too, unless Z is 0 modulo p. So does the next.
EXPORT(point_to_bytes, OUT(bytes, 32), IN(a, POINT_SIZE)) {
  u256 encoded;
  point p;
  point_read(&p, a);
  return reveal(point_encode(&encoded, &p)) ? u256_write(bytes, &encoded) : NOT_A_POINT;
}

// The same point with Z = 1.
EXPORT(point_normalize, OUT(result, POINT_SIZE), IN(a, POINT_SIZE)) {
  point p;
  point_read(&p, a);
  return point_write_normal(result, &p);
}

// Refuses the identity, and what is off the curve.
EXPORT(point_assert_valid, IN(a, POINT_SIZE)) {
  point p;
  point_read(&p, a);
  return point_is_identity(&p) ? IDENTITY_POINT : point_check(&p);
}

EXPORT(point_equals, IN(a, POINT_SIZE), IN(b, POINT_SIZE)) {
  point p, q;
  point_read(&p, a);
  point_read(&q, b);
  return reveal(point_equal(&p, &q));
}

// a + b, or a - b.
EXPORT(point_add, OUT(sum, POINT_SIZE), IN(a, POINT_SIZE), IN(b, POINT_SIZE), FLAG(subtract)) {
  point p, q;
  point_read(&p, a);
  point_read(&q, b);
  if (subtract) point_negate(&q, &q);
  point_add(&p, &p, &q);
  return point_write(sum, &p);
}

EXPORT(point_double, OUT(sum, POINT_SIZE), IN(a, POINT_SIZE)) {
  point p;
  point_read(&p, a);
  point_double(&p, &p);
  return point_write(sum, &p);
}

EXPORT(point_negate, OUT(result, POINT_SIZE), IN(a, POINT_SIZE)) {
  point p;
  point_read(&p, a);
  point_negate(&p, &p);
  return point_write(result, &p);
}

// 8 a, which has no part of small order.
EXPORT(point_clear_cofactor, OUT(product, POINT_SIZE), IN(a, POINT_SIZE)) {
  point p;
  point_read(&p, a);
  for (int i = 0; i < 3; i++) point_double(&p, &p);
  return point_write(product, &p);
}

// Whether a is a multiple of B: then l a is the identity.
EXPORT(point_is_torsion_free, IN(a, POINT_SIZE)) {
  point p;
  point_read(&p, a);
  TRY(point_check(&p));
  point_multiply(&p, &CURVE_L.value, &p);
  return point_is_identity(&p);
}

// A scalar from `least` to l - 1.
NOINLINE status multiplier_read(scalar *r, const uint8_t bytes[32], uint32_t least) {
  u256_read(r, bytes);
  flag is_in_range = scalar_is_reduced(r) & (u256_less(r, &(u256){{least}}) ^ 1);
  return reveal(is_in_range) ? OK : refuse(NOT_A_MULTIPLIER, bytes, least);
}

// k * a
EXPORT(point_multiply, OUT(product, POINT_SIZE), IN(a, POINT_SIZE), IN(k, 32), NUMBER(least)) {
  scalar factor;
  point p;
  TRY(multiplier_read(&factor, k, least));
  point_read(&p, a);
  TRY(point_check(&p));
  point_multiply(&p, &factor, &p);
  return point_write_normal(product, &p);
}

// k * B
EXPORT(base_multiply, OUT(product, POINT_SIZE), IN(k, 32), NUMBER(least)) {
  scalar factor;
  point p;
  TRY(multiplier_read(&factor, k, least));
  base_multiply(&p, &factor, signing_table_var());
  return point_write_normal(product, &p);
}

EXPORT_BIGINTS(point_from_bytes, little, result);
EXPORT_BIGINTS(point_try_bytes, little, result);
EXPORT_BIGINTS(point_to_bytes, little, a);
EXPORT_BIGINTS(point_normalize, little, result, a);
EXPORT_BIGINTS(point_assert_valid, little, a);
EXPORT_BIGINTS(point_equals, little, a, b);
EXPORT_BIGINTS(point_add, little, sum, a, b);
EXPORT_BIGINTS(point_double, little, sum, a);
EXPORT_BIGINTS(point_negate, little, result, a);
EXPORT_BIGINTS(point_clear_cofactor, little, product, a);
EXPORT_BIGINTS(point_is_torsion_free, little, a);
EXPORT_BIGINTS(point_multiply, little, product, a, k);
EXPORT_BIGINTS(base_multiply, little, product, k);
