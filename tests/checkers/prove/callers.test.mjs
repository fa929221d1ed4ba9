// The proof of the callers follows limbs through memory. Each small program here is right, and wrong with one change.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { flags, runClang } from '../../../reproducible-build/compile.mjs';
import { limbsOf } from '../../../reproducible-build/limbs.mjs';
import { takeNames } from '../../../reproducible-build/names.mjs';
import { treeFlags } from '../../../reproducible-build/syntax.mjs';
import { findCompiler } from '../../../reproducible-build/toolchain.mjs';
import { root, temporaryFolder } from '../../support/install.mjs';
import { testUnless, withoutCompiler } from '../../support/needs.mjs';
import { arithmeticModulo, claimsIn, element, inOut, out, struct } from './claims.mjs';
import { parseKinds } from './kinds.mjs';
import { Prover } from './prover.mjs';

const test = testUnless(await withoutCompiler());

// An element is one limb, within 2^20 in shared memory. `use` takes twice that, and no more.
const PRELUDE = `#include "${root}/core/common/status.h"
typedef struct { int32_t limb[1]; } fe;
typedef struct { fe first, second; } pair;
typedef struct { fe large; } wide;
[[gnu::used]] static const char DATA[] = "data";
SHARED struct { fe a, b, all[8]; pair pairs[8]; wide wide; int32_t word; fe *pointer; } w;
SHARED fe result;
#define CLAIMED SHARED [[gnu::noinline]]
CLAIMED void use(fe *r, const fe *a) { r->limb[0] = a->limb[0] * 512 >> 10; }
CLAIMED void any(fe *r, const int32_t *word) { r->limb[0] = *word & 0xfffff; }
INLINE void add(fe *r, const fe *a, const fe *b) { r->limb[0] = a->limb[0] + b->limb[0]; }
INLINE void set(fe *r, int32_t value) { r->limb[0] = value; }
NOINLINE void add_apart(fe *r, const fe *a, const fe *b) { add(r, a, b); }
NOINLINE void copy(fe *r, const fe *a) { *r = *a; }
#define RUN [[clang::export_name("run")]] void run(uint32_t n)
`;

const within = (m) => () => [-m << 20n, m << 20n];
const fe = element({ limbs: 1, bits: 20, bytes: 4, shared: within(1n) });
const [fe1, fe2] = [fe(within(1n)), fe(within(2n))];
const bounded = (params) => ({ ...claimsIn(arithmeticModulo(101n)).bounded(params), mayCarry: true });
const claims = {
  use: bounded({ r: out(fe1), a: fe2 }),
  any: bounded({ r: out(fe1), word: { size: 4, numbers: [] } }),
  spread: bounded({ r: inOut(struct(fe1, fe1)), a: fe1 }),
};

async function prove(source, more = {}) {
  const folder = temporaryFolder();
  const [file, linked] = ['sample.c', 'sample.wasm'].map((name) => join(folder, name));
  writeFileSync(file, PRELUDE + source);
  const compiler = await findCompiler();
  const clang = (...args) => runClang(compiler, folder, ['-w', ...args, file]);
  clang('--no-wasm-opt', `-fuse-ld=${compiler.linker}`, ...flags('link'), '-o', linked);
  const bytes = readFileSync(linked);
  const names = takeNames(bytes).names.split('\n');
  const kinds = parseKinds(limbsOf([clang(...treeFlags)], names));
  new Prover(bytes, { claims: { claims }, unfollowed: /^skipped/, kinds, ...more }).proveCallers();
}

/** In each program, «right|wrong» marks the change. */
const programs = {
  'a limb that is made of a plain word, in a workspace': [
    'RUN { w.a.limb[0] = (int32_t)(n & «0xff|0xffffff»); }',
    /leaves a limb .* in shared memory/,
  ],
  'the sum of two limbs of a workspace, in that workspace': [
    'RUN { fe t; add(«&t|&w.a», &w.a, &w.b); use(&result, «&t|&w.a»); }',
    /leaves a limb .* in shared memory/,
  ],
  'such a sum, copied whole by a function that writes no limb': [
    'RUN { fe t; add_apart(&t, &w.a, &w.b); «use|copy»(&w.a, &t); }',
    /leaves a limb .* in shared memory/,
  ],
  'a limb of plain words, read at an index that is not known': [
    'RUN { fe t[2]; any(&t[0], &w.word); t[1].limb[0] = (int32_t)(n «& 1|»); use(&result, &t[n >> 31]); }',
    /leaves .* in r, beyond/,
  ],
  'a word of a workspace, taken for a limb': [
    'RUN { fe t; t.limb[0] = w.word «& 0xff|»; use(&result, &t); }',
    /leaves .* in r, beyond/,
  ],
  'such a word, passed to a routine that sets a limb': [
    'RUN { fe t; set(&t, «7|w.word»); use(&result, &t); }',
    /leaves .* in r, beyond/,
  ],
  'a limb that grows after a pointer to it was stored': [
    `NOINLINE void follow(void) { use(&result, w.pointer); }
     RUN { fe t; w.pointer = &t; «copy(&t, &w.a)|add_apart(&t, &w.a, &w.b)»; follow(); }`,
    /passes on limbs that are beyond their shared range/,
  ],
  'a result that may overlap an input': [
    `CLAIMED void spread(pair *r, const fe *a) {
       r->first.limb[0] = a->limb[0] * «1|4»;
       use(&r->second, a);
       use(&r->first, &r->second);
     }
     RUN { spread(&w.pairs[n & 7], &w.pairs[0].first); }`,
    /leaves a limb .* in shared memory/,
  ],
  'a function that writes limbs, and is not followed': [
    'NOINLINE void «followed|skipped»(fe *r) { set(r, 1); } RUN { «followed|skipped»(&w.all[n & 7]); }',
    /skipped handles limbs, but is left unfollowed/,
  ],
  'a helper that is passed bare limbs': [
    `NOINLINE void scale(int32_t *limb) { *limb «&= 1|*= 4»; }
     RUN { scale(w.all[n & 7].limb); }`,
    /leaves a limb .* in shared memory/,
  ],
  'a limb from an array of words on the stack': [
    `NOINLINE void skipped(int32_t *words, uint32_t n) { words[n & 1] = (int32_t)n; }
     RUN { int32_t words[2] = {}; skipped(words, n); w.a.limb[0] = words[0] «& 1|»; }`,
    /leaves a limb .* in shared memory/,
  ],
  'a limb from a table of words': [
    'static const int32_t T[2] = {1, 1 << 30}; RUN { w.a.limb[0] = T[n & 1] «& 1|»; }',
    /leaves a limb .* in shared memory/,
  ],
  'a constant limb that looks like an address': [
    'RUN { w.a.limb[0] = «3|0x70800000»; }',
    /leaves a limb .* in shared memory/,
  ],
  'a limb that moves to an element of another type': [
    `typedef struct { int32_t limb[1]; } other;
     SHARED «fe|other» o;
     NOINLINE void move(«fe|other» *r, const fe *a) { r->limb[0] = a->limb[0]; }
     RUN { fe t; any(&t, &w.word); move(&o, &t); }`,
    /leaves a limb .* in shared memory/,
  ],
  'a limb that moves to another index': [
    `typedef struct { int32_t limb[2]; } two;
     SHARED two twos[8];
     NOINLINE void move(two *r, const two *a) { r->limb[«0|1»] = a->limb[0]; }
     RUN { move(&twos[n & 7], &twos[n >> 29]); }`,
    /leaves a limb .* in shared memory/,
  ],
  'a copy of unknown length': [
    `RUN { fe t[2]; any(&t[0], &w.word); «copy(&t[1], &w.a)|add_apart(&t[1], &w.a, &w.b)»;
           __builtin_memcpy(w.all, t, (n & 2) * sizeof(fe)); }`,
    /passes on limbs that are beyond their shared range/,
  ],
  'a constant element with a large limb': [
    'static const fe T = {{«7|0x7ffffff»}}; RUN { copy(&w.all[n & 7], &T); }',
    /limbs of T must be plain numbers/,
  ],
  'a function that copies an element, and is not followed': [
    'NOINLINE void «followed|skipped»(fe *r) { *r = w.a; } RUN { «followed|skipped»(&w.all[n & 7]); }',
    /skipped handles limbs, but is left unfollowed/,
  ],
  'an element under another name': [
    `typedef fe coordinate;
     NOINLINE void scale(coordinate *r) { r->limb[0] *= «-1|2»; }
     RUN { scale(&w.all[n & 7]); }`,
    /leaves a limb .* in shared memory/,
  ],
  'a limb that grows after a variable was pointed at it': [
    `SHARED fe *current;
     NOINLINE void follow(void) { use(&result, current); }
     RUN { fe t; current = &t; «copy(&t, &w.a)|add_apart(&t, &w.a, &w.b)»; follow(); }`,
    /passes on limbs that are beyond their shared range/,
  ],
  'a member with bounds of its own, taken for any other limb': [
    'SHARED [[gnu::used]] fe *large(wide *a) { return &a->large; } RUN { use(&result, «&w.a|&w.wide.large»); }',
    /leaves .* in r, beyond/,
    { ownBounds: ['wide.large'] },
  ],
};

for (const [what, [program, reason, more]] of Object.entries(programs)) {
  test(`the proof refuses ${what}`, async () => {
    const [right, wrong] = ['$1', '$2'].map((side) => program.replace(/«(.*?)\|(.*?)»/g, side));
    await prove(right, more);
    await assert.rejects(prove(wrong, more), reason);
  });
}
