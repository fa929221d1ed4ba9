// Small programs on each side of a limit: the checker must prove the one and refuse the other.
import assert from 'node:assert/strict';
import { common } from './common.mjs';
import { Unproved } from './integers.mjs';
import { proveEdited, test } from './tree.mjs';

// Integers modulo 2^60 - 93, in two limbs of 30 bits.
const proof = {
  ...common,
  elements: { fe: { prime: 2n ** 60n - 93n, position: (i) => 30 * i } },
  lemmas: [],
};
const FIELD = `
#include "../core/common/flag.h"
enum { MASK = (1 << 30) - 1 };
typedef struct { int64_t limb[2]; } fe;
typedef struct { fe x, y; } point;
NOINLINE void load(fe *r, const uint32_t *w) { for (int i = 0; i < 2; i++) r->limb[i] = w[i] & MASK; }
NOINLINE void times(fe *r, const fe *a, int64_t k) { for (int i = 0; i < 2; i++) r->limb[i] = a->limb[i] * k; }
INLINE void carry(fe *r, int64_t fold) {
  r->limb[1] += r->limb[0] >> 30;
  r->limb[0] = (r->limb[0] & MASK) + (r->limb[1] >> 30) * fold;
  r->limb[1] &= MASK;
}
void fill(point *p, const uint32_t *w) { load(&p->x, w); load(&p->y, w); }
`;

const run = (code) => proveEdited('sample', proof, [['wasm/sample.c', '', FIELD + code]]);

/** `code` is proved with `good` in the place of each @, and refused with `bad`. */
function limit(name, code, good, bad, message) {
  test(name, () => {
    run(code.replaceAll('@', good));
    assert.throws(
      () => run(code.replaceAll('@', bad)),
      (error) => error instanceof Unproved && message.test(error.message),
    );
  });
}

limit(
  'a signed product that just fits',
  'int64_t f(point *p) { return @ * p->x.limb[0] * p->y.limb[0]; }',
  '8',
  '9',
  /overflows int64_t/,
);

limit(
  'an unsigned sum that just fits',
  'uint64_t f(const uint32_t *w) { return ((uint64_t)w[0] * w[1] + w[2] + w[3] + @) >> 32; }',
  '0',
  '1',
  /overflows uint64_t/,
);

limit(
  'products that wrap, and cancel',
  `uint64_t f(point *p) {
     uint64_t a = (uint64_t)p->x.limb[0] << 20, b = (uint64_t)p->y.limb[0];
     return ((a + b) * (a + b) - a * a - @ * a * b) >> 1;
   }`,
  '2',
  '1',
  /overflows uint64_t/,
);

limit(
  'a sum in a 32-bit lane',
  `typedef int32_t lanes __attribute__((vector_size(16)));
   int64_t f(point *p) {
     lanes a = {0, (int32_t)p->x.limb[0]};
     return (a * @)[1];
   }`,
  '2',
  '3',
  /overflows int32_t/,
);

limit(
  'a carry that goes where it belongs',
  'void f(point *p) { times(&p->x, &p->x, 5); carry(&p->x, @); }',
  '93',
  '92',
  /depends on a carry/,
);

limit(
  'the rounding error of a double, against the room that is left for it',
  `int64_t f(point *p) {
     int64_t a = p->x.limb[0] << @, b = p->y.limb[0] << 30;
     double shifted = (double)a * (double)b + 0x1.8p112;
     uint64_t bits;
     __builtin_memcpy(&bits, &shifted, 8);
     return (int64_t)((uint64_t)a * (uint64_t)b - (bits << 60)) >> 1;
   }`,
  '20',
  '22',
  /exponent may vary/,
);

limit(
  'a bound that one function leaves and another needs',
  `int64_t f(point *p) { return p->y.limb[0] * p->y.limb[1]; }
   void g(point *p) { times(&p->y, &p->x, @); }`,
  '2',
  '3',
  /overflows int64_t/,
);

limit(
  'two arguments that may be one point',
  `int64_t f(point *p, point *q) {
     times(&p->x, &p->x, 64);
     int64_t product = q->@.limb[0] * q->y.limb[0];
     carry(&p->x, 93);
     return product;
   }`,
  'y',
  'x',
  /overflows int64_t/,
);

limit(
  'an array of elements',
  `NOINLINE void scale_all(fe *r, const fe *a, int count) { for (int i = 1; i < count; i++) times(&r[i], a, @); }
   int64_t f(point *p, int count, int i) {
     fe many[8];
     scale_all(many, &p->x, count);
     return many[i].limb[0] * p->y.limb[0];
   }`,
  '8',
  '9',
  /overflows int64_t/,
);

limit(
  'a loop of unknown length',
  `void f(point *p, int count) {
     fe t = p->x;
     for (int i = 0; i < count; i++) { t.limb[0] += 1; @; }
   }`,
  'carry(&t, 93)',
  '',
  /keeps growing/,
);

limit(
  'an export that can be called again and again',
  'void f(point *p) { p->x.limb[0] += 1; @; }',
  'carry(&p->x, 93)',
  '',
  /point.x keep growing/,
);

limit(
  'the side of a branch that is rarely taken',
  `int64_t f(point *p, const uint32_t *w) {
     fe t = p->x;
     if (w[0] == 12345) times(&t, &t, @);
     return (w[1] ? &t : &p->y)->limb[0] * p->y.limb[0];
   }`,
  '8',
  '9',
  /overflows int64_t/,
);

limit(
  'negation by a mask',
  `void f(point *p, flag negate) {
     int64_t mask = mask_if_odd(negate);
     p->y.limb[0] = (p->y.limb[0] ^ mask) - mask;
     CHECK(p->y.limb[0] >= @);
   }`,
  '-MASK',
  '1 - MASK',
  /a CHECK may fail/,
);

for (const [name, code] of Object.entries({
  'limbs that an export takes': 'void f(fe *a) { times(a, a, 1); }',
  'limbs cast from bytes': 'void f(uint8_t *bytes, point *p) { times(&p->x, (fe *)(bytes + 8), 1); }',
  'a point written as bytes': 'void f(void) { point p; ((uint8_t *)&p)[7] = 127; }',
  'a stored pointer to limbs': 'void f(fe **slot, point *p) { *slot = &p->x; }',
  'a limb at an unknown index': 'int64_t f(point *p, int i) { return p->x.limb[i]; }',
  'a point in a global': 'static point p; void f(void) { times(&p.y, &p.y, 1); }',
  'a function that no path reaches': 'void f(point *p) { int never = 0; if (never) carry(&p->x, 93); }',
}))
  test(`no proof covers ${name}`, () => assert.throws(() => run(code), /^Error: no proof covers/));
