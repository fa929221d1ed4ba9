// Loosens one bound of the real code at a time. The proof must then fail, and say why.
import assert from 'node:assert/strict';
import { Unproved } from '../checkers/bounds/integers.mjs';
import { proveEdited, test } from '../checkers/bounds/tree.mjs';
import proof from './bounds.mjs';

// Without these, the arithmetic itself must give the fault away.
const NO_CHECKS = ['core/common/base.h', '#ifdef CHECKED', '#if 0'];

const FAULTS = {
  'a secret formula leaves out a reduction': [
    /overflows.*tangent_double/s,
    ['core/secp256k1/secret/jacobian.h', 'fe_carry(&u_d3);', ''],
    NO_CHECKS,
  ],
  'a secret column is biased by too little': [
    /overflows.*fe_mul/s,
    ['core/secp256k1/secret/limbs.h', /1ULL << 63/g, '1ULL << 61'],
    NO_CHECKS,
  ],
  'a public formula passes too large a magnitude': [
    /exponent may vary.*jacobian_double_var/s,
    ['core/secp256k1/public/point.h', 'fe_times_var(&m, &m, 3);', 'fe_times_var(&m, &m, 6);'],
    NO_CHECKS,
  ],
  'the doubles round more than the integers can make up for': [
    /overflows int64_t.*wide_reduce_var/s,
    ['core/secp256k1/public/limbs.h', /(\(double\)factor \*) (\S+)/, '$1 ($2 + 0x1p64 - 0x1p64)'],
  ],
  'a fold leaves the rounding error in the result': [
    /depends on a carry or on a rounding error.*wide_reduce_var/s,
    ['core/secp256k1/public/limbs.h', '0x1000003d10', '0x1000003d00'],
  ],
  'a callee allows less than its callers pass': [
    /a CHECK may fail.*wide_add_var/s,
    ['core/secp256k1/public/limbs.h', 'fe_has_magnitude_var(a, 16)', 'fe_has_magnitude_var(a, 1)'],
  ],
  'an export takes bare limbs': [
    /no proof covers these limbs/,
    ['wasm/secp256k1.c', 'void EXPORT(', 'void EXPORT(square)(fe *a) { fe_sqr(a, a); }\nvoid EXPORT('],
  ],
};

const LEMMA_FAULTS = {
  'the inversion leaves a limb uncarried': [
    /gcd_apply leaves a limb/,
    ['core/common/inverse.h', 'g[i - 1] = g_sum & DIVSTEP_MASK', 'g[i - 1] = g_sum'],
  ],
  "a sum of the inversion's takes too much": [
    /overflows int64_t.*gcd_apply/s,
    ['core/common/inverse.h', 'f_sum += u * f[i]', 'f_sum += 8 * u * f[i]'],
  ],
  "a sum of the scalars' product takes one more": [
    /overflows uint64_t.*u256_mul_add/s,
    ['core/common/u256.h', 'a->word[j] + row[j]', 'a->word[j] + row[j] + 1'],
  ],
  "the scalars' reduction drops a word that may be 1": [
    /the folds change the value/,
    ['core/secp256k1/scalar/scalar.h', 'b.high.word, 5', 'b.high.word, 4'],
  ],
};

function mustFail(faults, lemmas) {
  for (const [name, [message, ...edits]] of Object.entries(faults))
    test(`the proof fails if ${name}`, () =>
      assert.throws(
        () => proveEdited('secp256k1', { ...proof, lemmas }, edits),
        (error) => error instanceof Unproved && message.test(error.message),
      ));
}

mustFail(FAULTS, []);
mustFail(LEMMA_FAULTS, proof.lemmas);
