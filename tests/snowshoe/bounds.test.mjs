// Loosens one bound of Snowshoe's code at a time. The proof must then fail, and say why.
import assert from 'node:assert/strict';
import { Unproved } from '../checkers/bounds/integers.mjs';
import { proveEdited, test } from '../checkers/bounds/tree.mjs';
import proof from './bounds.mjs';

const FAULTS = {
  'd T is left unreduced': [
    /overflows|a CHECK may fail/,
    'point.h',
    'fp2_scale(r, r, 109);',
    'for (int i = 0; i < FP_LIMBS; i++) r->limb[i] *= 9;',
  ],
  'a column is biased by too little': [
    /overflows.*wide_carry/s,
    'field.h',
    '(UINT64_C(1) << 63) -',
    '(UINT64_C(1) << 55) -',
  ],
  'the last fold of a scalar drops a bit': [
    /the folds change the value/,
    'scalar/scalar.h',
    'b.word[8] << 4 | ',
    '',
  ],
};

for (const [name, [message, file, ...edit]] of Object.entries(FAULTS)) {
  test(`Snowshoe's proof fails if ${name}`, () =>
    assert.throws(
      () => proveEdited('snowshoe', proof, [[`core/snowshoe/${file}`, ...edit]]),
      (error) => error instanceof Unproved && message.test(error.message),
    ));
}
