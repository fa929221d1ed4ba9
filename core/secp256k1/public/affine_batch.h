// Many independent additions in affine coordinates. Each needs a division, but Montgomery's trick shares one
// inversion among all of them, for 3M each. That makes an addition 5M + 1S, half the cost of a Jacobian one.
#pragma once

#include "point.h"

// The caller sets the two pointers. A point that one addition writes must not appear in another.
typedef struct {
  affine_var *sum; // becomes *sum + *addend; the pointer becomes null if that is infinity
  const affine_var *addend;
  fe_var slope, run; // `slope` holds the rise until it is divided by the run
} addition;

// Sets the rise and the run of the line through both points: the chord, or the tangent if they are equal.
// Returns false if they are opposite.
INLINE bool addition_find_line_var(addition *job) {
  const affine_var *a = job->sum, *b = job->addend;
  fe_sub_var(&job->run, &b->x, &a->x);   // 2
  fe_sub_var(&job->slope, &b->y, &a->y); // 2
  if (!fe_is_zero_var(&job->run)) return true;
  if (!fe_is_zero_slowly_var(&job->slope)) return false;
  fe_sqr_var(&job->slope, &a->x);
  fe_times_var(&job->slope, &job->slope, 3); // 3
  fe_times_var(&job->run, &a->y, 2);         // 2
  return true;
}

NOINLINE void affine_add_many_var(addition *jobs, size_t count) {
  // Each rise is multiplied by the runs before it. Divided by the runs up to its own, that is the slope.
  fe_var product, inverse;
  fe_set_var(&product, 1);
  for (addition *job = jobs; job < jobs + count; job++) {
    if (!addition_find_line_var(job)) {
      job->sum = nullptr;
      continue;
    }
    fe_mul_var(&job->slope, &job->slope, &product);
    fe_mul_var(&product, &product, &job->run);
  }
  fe_invert_var(&inverse, &product);
  for (size_t i = count; i-- > 0;) {
    if (!jobs[i].sum) continue;
    fe_mul_var(&jobs[i].slope, &jobs[i].slope, &inverse);
    fe_mul_var(&inverse, &inverse, &jobs[i].run);
  }

  // x' = slope^2 - a.x - b.x,  y' = slope (a.x - x') - a.y
  for (addition *job = jobs; job < jobs + count; job++) {
    affine_var *a = job->sum;
    if (!a) continue;
    fe_var t, x;
    fe_add_var(&t, &a->x, &job->addend->x);
    fe_times_var(&t, &t, -1); // 2
    fe_sqr_add_var(&x, &job->slope, &t);
    fe_sub_var(&job->run, &a->x, &x); // 2
    fe_times_var(&a->x, &x, 1);
  }
  for (addition *job = jobs; job < jobs + count; job++) {
    affine_var *a = job->sum;
    if (!a) continue;
    fe_var t;
    fe_times_var(&t, &a->y, -1);
    fe_mul_add_var(&a->y, &job->slope, &job->run, &t);
  }
}
