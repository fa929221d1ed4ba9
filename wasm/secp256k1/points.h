// Arithmetic on points that are held as coordinates (coordinates.h), in the coordinate_system `system`. They
// may be secret, and so may the scalars, except in an export whose name ends in _var.
#pragma once

#include "../../core/secp256k1/secret/stored.h"
#include "batches.h"

EXPORT_CONSTANT(AFFINE);
EXPORT_CONSTANT(JACOBIAN);
EXPORT_CONSTANT(HOMOGENEOUS);
EXPORT_CONSTANT(SUM_MAX_TERMS);

STATUS(NOT_A_POINT, 42, Error, ERR_INVALID_POINT, "{name} must be a point on the curve");
STATUS(NOT_A_LISTED_POINT, 43, Error, ERR_INVALID_POINT, "points[{number}] must be a point on the curve");
STATUS(NOT_AN_X, 44, Error, ERR_INVALID_POINT, "x must be that of a point on the curve");

// The status says whether the bytes are a point of the curve, or infinity.
NOINLINE status coordinates_try(point *r, const uint8_t *bytes, size_t length, uint32_t system) {
  if (system > HOMOGENEOUS) return BAD_CALL;
  if (length != coordinates_size(system)) return refuse(WRONG_LENGTH, bytes, coordinates_size(system));
  return reveal(point_read(r, bytes, system));
}

NOINLINE status coordinates_read(point *r, const uint8_t *bytes, size_t length, uint32_t system) {
  status is_point = coordinates_try(r, bytes, length, system);
  return is_point == 0 ? refuse(NOT_A_POINT, bytes, 0) : is_point;
}

// noble's Point, whose system is the homogeneous one, compares and converts points off the curve too.
NOINLINE status coordinates_read_leniently(point *r, const uint8_t *bytes, size_t length, uint32_t system) {
  return system == HOMOGENEOUS ? coordinates_try(r, bytes, length, system)
                               : coordinates_read(r, bytes, length, system);
}

// Writes an affine point, with Z = 1. A product goes this way, since the Z that it ends on would tell of its
// scalar and of the blinding.
NOINLINE status stored_write(uint8_t bytes[96], const stored_point *a, uint32_t system) {
  if (system == AFFINE) return key_write(bytes, a, KEY_AFFINE);
  point p;
  point_from_stored_or_infinity(&p, a);
  return point_write(bytes, &p, system);
}

EXPORT(point_is_on_curve, BYTES_UP_TO(a, 96), NUMBER(system)) {
  point p;
  return coordinates_try(&p, a, a_length, system);
}

EXPORT(point_is_infinity, BYTES_UP_TO(a, 96), NUMBER(system)) {
  point p;
  TRY(coordinates_read(&p, a, a_length, system));
  return reveal(point_is_infinity(&p));
}

EXPORT(point_equals, BYTES_UP_TO(a, 96), BYTES_UP_TO(b, 96), NUMBER(system)) {
  point p, q;
  TRY(coordinates_read_leniently(&p, a, a_length, system));
  TRY(coordinates_read_leniently(&q, b, b_length, system));
  return reveal(point_equal(&p, &q));
}

// The same point in the system `to`.
EXPORT(point_convert, OUT_UP_TO(result, 96), BYTES_UP_TO(a, 96), NUMBER(system), NUMBER(to)) {
  point p;
  TRY(coordinates_read_leniently(&p, a, a_length, system));
  return point_write(result, &p, to);
}

// The point as a public key, in the key_form `form`.
EXPORT(point_to_key, OUT_UP_TO(key, 65), BYTES_UP_TO(a, 96), NUMBER(system), NUMBER(form)) {
  point p;
  stored_point stored;
  TRY(coordinates_read(&p, a, a_length, system));
  if (reveal(point_is_infinity(&p))) return INFINITY_IS_NO_KEY;
  point_to_stored(&stored, &p);
  return key_write(key, &stored, form);
}

// The affine point with this x. The lowest bit of `parity` is that of its y.
EXPORT(point_lift_x, OUT(result, 64), IN(x, 32), NUMBER(parity)) {
  point p;
  if (!reveal(point_decompress(&p, x, parity & 1))) return NOT_AN_X;
  fe_to_bytes(result, &p.x); // z is 1
  fe_to_bytes(result + 32, &p.y);
  return OK;
}

// a + b, or a - b.
EXPORT(point_add, OUT_UP_TO(sum, 96), BYTES_UP_TO(a, 96), BYTES_UP_TO(b, 96), NUMBER(system),
       FLAG(subtract)) {
  point p, q;
  TRY(coordinates_read(&p, a, a_length, system));
  TRY(coordinates_read(&q, b, b_length, system));
  fe_negate_if(&q.y, subtract != 0);
  point_add(&p, &p, &q);
  return point_write(sum, &p, system);
}

EXPORT(point_double, OUT_UP_TO(sum, 96), BYTES_UP_TO(a, 96), NUMBER(system)) {
  point p;
  TRY(coordinates_read(&p, a, a_length, system));
  point_add(&p, &p, &p);
  return point_write(sum, &p, system);
}

EXPORT(point_negate, OUT_UP_TO(result, 96), BYTES_UP_TO(a, 96), NUMBER(system)) {
  point p;
  TRY(coordinates_read(&p, a, a_length, system));
  fe_negate_if(&p.y, 1);
  return point_write(result, &p, system);
}

// lambda * a
EXPORT(point_endomorphism, OUT_UP_TO(result, 96), BYTES_UP_TO(a, 96), NUMBER(system)) {
  point p;
  TRY(coordinates_read(&p, a, a_length, system));
  apply_endomorphism(&p.x);
  return point_write(result, &p, system);
}

NOINLINE status product_write(uint8_t bytes[96], const point *a, uint32_t system) {
  stored_point stored;
  point_to_stored(&stored, a);
  return stored_write(bytes, &stored, system);
}

// k * a
EXPORT(point_multiply, OUT_UP_TO(product, 96), BYTES_UP_TO(a, 96), IN(k, 32), NUMBER(system)) {
  point p;
  scalar factor;
  TRY(coordinates_read(&p, a, a_length, system));
  TRY(scalar_read(&factor, k));
  point_multiply(&p, &factor, &p);
  return product_write(product, &p, system);
}

// k * G
EXPORT(base_multiply, OUT_UP_TO(product, 96), IN(k, 32), NUMBER(system)) {
  point p;
  scalar factor;
  TRY(scalar_read(&factor, k));
  base_multiply(&p, &factor, signing_table_var(1));
  return product_write(product, &p, system);
}

// The same two, for public values.

EXPORT(point_multiply_unsafe_var, OUT_UP_TO(product, 96), BYTES_UP_TO(a, 96), IN(k, 32), NUMBER(system)) {
  point p;
  scalar factor;
  stored_point stored;
  TRY(coordinates_read(&p, a, a_length, system));
  TRY(scalar_read(&factor, k));
  point_to_stored(&stored, &p);
  if (!point_is_infinity(&p)) {
    affine_var base;
    jacobian_var sum;
    affine_from_stored_var(&base, &stored);
    affine_multiply_var(&sum, &factor, &base);
    jacobian_to_stored_var(&stored, &sum);
  }
  return stored_write(product, &stored, system);
}

EXPORT(base_multiply_unsafe_var, OUT_UP_TO(product, 96), IN(k, 32), NUMBER(system)) {
  scalar factor;
  stored_point stored;
  jacobian_var sum;
  TRY(scalar_read(&factor, k));
  TRY(need_verifying_table_var(1));
  sum.infinity = true;
  table_multiply_add_var(&sum, &factor, &verifying_table);
  jacobian_to_stored_var(&stored, &sum);
  return stored_write(product, &stored, system);
}

// A chunk of a list of points, which have 96 bytes each. The first has the index `first` in the whole list.

typedef struct {
  point read[SUM_MAX_TERMS];
  stored_point affine[SUM_MAX_TERMS];
  sum_workspace sum;
} points_workspace;

// Leaves the points in the workspace's `affine`, for one inversion in all.
NOINLINE status points_read(const uint8_t *points, size_t length, uint32_t first, uint32_t count,
                            uint32_t system) {
  if (count > SUM_MAX_TERMS || length != 96 * (size_t)count) return BAD_CALL;
  TRY(region_reserve_var(&workspace, sizeof(points_workspace)));
  points_workspace *w = workspace.address;
  size_t good = 0;
  while (good < count && reveal(point_read(&w->read[good], points + 96 * good, system))) good++;
  if (good == count) points_to_stored(w->affine, w->read, count);
  __builtin_memset(w->read, 0, count * sizeof(point));
  return good == count ? OK : refuse(NOT_A_LISTED_POINT, points, first + good);
}

// Jacobian points as affine ones.
EXPORT(points_to_affine, OUT_EACH(result, 64, count), BYTES(points), NUMBER(first), NUMBER(count)) {
  TRY(points_read(points, points_length, first, count, JACOBIAN));
  stored_point *affine = ((points_workspace *)workspace.address)->affine;
  for (size_t i = 0; i < count; i++) key_write(result + 64 * i, &affine[i], KEY_AFFINE);
  __builtin_memset(affine, 0, count * sizeof(stored_point));
  return OK;
}

// The sum of scalars[i] * points[i], as an affine point. The points are homogeneous.
EXPORT(points_sum_var, OUT(sum, 64), BYTES(points), BYTES(scalars), NUMBER(first), NUMBER(count)) {
  TRY(points_read(points, points_length, first, count, HOMOGENEOUS));
  if (scalars_length != 32 * (size_t)count) return BAD_CALL;
  points_workspace *w = workspace.address;
  size_t terms = 0;
  for (size_t i = 0; i < count; i++) {
    scalar k;
    TRY(scalar_read(&k, scalars + 32 * i));
    if (!u256_is_zero(&w->affine[i].y)) term_from_stored_var(&w->sum.terms[terms++], &k, &w->affine[i]);
  }
  jacobian_var total;
  stored_point stored;
  sum_terms_var(&total, &w->sum, terms);
  jacobian_to_stored_var(&stored, &total);
  return key_write(sum, &stored, KEY_AFFINE);
}

// For noble's Point.
EXPORT_BIGINTS(convert_key_var, big, result);
EXPORT_BIGINTS(point_is_infinity, big, a = this);
EXPORT_BIGINTS(point_equals, big, a, b);
EXPORT_BIGINTS(point_convert, big, result, a);
EXPORT_BIGINTS(point_to_key, big, a = this);
EXPORT_BIGINTS(point_add, big, sum, a = this, b = other);
EXPORT_BIGINTS(point_double, big, sum, a = this);
EXPORT_BIGINTS(point_negate, big, result, a = this);
EXPORT_BIGINTS(point_multiply, big, product, a = this, k);
EXPORT_BIGINTS(point_multiply_unsafe_var, big, product, a = this, k);
EXPORT_BIGINTS(base_multiply, big, product, k);
EXPORT_BIGINTS(base_multiply_unsafe_var, big, product, k);
EXPORT_BIGINTS(points_sum_var, big, sum);
