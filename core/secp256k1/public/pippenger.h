// A sum of many terms, by Pippenger's bucket method (Bernstein, Doumen, Lange and Oosterwijk, ePrint
// 2012/549, section 4). For each window of bits, points with the same digit are first added together in a
// bucket, so a point costs one addition a window and needs no multiples. Those additions are affine, and
// share inversions.
#pragma once

#include "affine_batch.h"
#include "term.h"

enum { PIPPENGER_MAX_TERMS = 4096, PIPPENGER_MAX_WINDOW = 10 };

// A point on its way into a bucket.
typedef struct {
  affine_var point; // first, so that an addition's pointer to it leads back here
  uint32_t bucket;
} bucket_point;

typedef struct {
  fe_var lambda_x[PIPPENGER_MAX_TERMS];
  bucket_point points[2 * PIPPENGER_MAX_TERMS];
  addition jobs[PIPPENGER_MAX_TERMS];
  size_t job_count;
  affine_var *bucket[1 << (PIPPENGER_MAX_WINDOW - 1)]; // for the digits ±1, ±2, ...; null if empty
} pippenger_state;

// The signed digit at `position`, within 2^(window - 1). Booth's recoding: a window whose top bit is set
// counts as negative, and the next one makes up for it by adding that bit.
INLINE int32_t booth_digit_var(const u256 *half, uint32_t position, uint32_t window) {
  int32_t bits = (int32_t)u256_bits(half, position, window);
  int32_t below = position == 0 ? 0 : (int32_t)u256_bits(half, position - 1, 1);
  return bits + below - ((bits >> (window - 1)) << window);
}

// Leaves a point in its bucket, or, if one waits there, takes that one out and plans their addition.
INLINE void bucket_insert_var(pippenger_state *s, bucket_point *p) {
  affine_var *waiting = s->bucket[p->bucket];
  s->bucket[p->bucket] = waiting ? nullptr : &p->point;
  if (!waiting) return;
  s->jobs[s->job_count].sum = &p->point;
  s->jobs[s->job_count++].addend = waiting;
}

// Leaves in each bucket the sum of the points that have its digit. Each round of additions halves their
// number.
INLINE void buckets_fill_var(pippenger_state *s, const term *terms, size_t count, uint32_t position,
                             uint32_t window) {
  for (size_t i = 0; i < 1U << (window - 1); i++) s->bucket[i] = nullptr;
  s->job_count = 0;
  bucket_point *p = s->points;
  for (size_t i = 0; i < count; i++) {
    for (int half = 0; half < 2; half++) {
      int32_t digit = booth_digit_var(&terms[i].k.half[half], position, window);
      if (digit == 0) continue;
      affine_set_var(&p->point, half == 0 ? &terms[i].point.x : &s->lambda_x[i], &terms[i].point.y,
                     digit < 0);
      p->bucket = (uint32_t)__builtin_abs(digit) - 1;
      bucket_insert_var(s, p++);
    }
  }
  while (s->job_count > 0) {
    size_t done = s->job_count;
    affine_add_many_var(s->jobs, done);
    s->job_count = 0; // new jobs overwrite only those already read
    for (size_t i = 0; i < done; i++) {
      if (s->jobs[i].sum) bucket_insert_var(s, (bucket_point *)s->jobs[i].sum);
    }
  }
}

// A window costs 6M a half and, beyond that, 21M a bucket. Takes the width with the least total.
INLINE uint32_t pippenger_window_var(size_t halves) {
  uint32_t best = 0;
  size_t least = SIZE_MAX;
  for (uint32_t window = 4; window <= PIPPENGER_MAX_WINDOW; window++) {
    size_t cost = TABLE_ROWS(window) * (6 * halves + 21 * (size_t)TABLE_COLUMNS(window));
    if (cost < least) {
      least = cost;
      best = window;
    }
  }
  return best;
}

// r = the sum of the terms.
NOINLINE void pippenger_sum_var(jacobian_var *r, const term *terms, size_t count, pippenger_state *s) {
  CHECK(count <= PIPPENGER_MAX_TERMS);
  size_t halves = count;
  for (size_t i = 0; i < count; i++) {
    if (u256_is_zero(&terms[i].k.half[1])) continue;
    endomorphism_var(&s->lambda_x[i], &terms[i].point.x);
    halves++;
  }

  uint32_t window = pippenger_window_var(halves);
  r->infinity = true;
  for (uint32_t row = TABLE_ROWS(window); row-- > 0;) {
    for (uint32_t i = 0; i < window; i++) jacobian_double_var(r);
    buckets_fill_var(s, terms, count, row * window, window);
    // The bucket of digit d is in the last d running sums, so adding them all counts it d times.
    jacobian_var running;
    running.infinity = true;
    for (size_t i = TABLE_COLUMNS(window); i-- > 0;) {
      if (s->bucket[i]) jacobian_add_affine_var(&running, s->bucket[i]);
      jacobian_add_var(r, &running);
    }
  }
}
