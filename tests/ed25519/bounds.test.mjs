// Loosens one bound of ed25519's code at a time. The proof must then fail, and say why.
import assert from 'node:assert/strict';
import { Unproved } from '../checkers/bounds/integers.mjs';
import { proveEdited, test } from '../checkers/bounds/tree.mjs';
import proof from './bounds.mjs';

const FAULTS = {
  'a secret doubling passes on too great a magnitude': [
    /a CHECK may fail.*point_double/s,
    'secret/point.h',
    '{-1, 0, 1, 0}',
    '{-1, 0, 2, 0}',
  ],
  'the secret field folds by the wrong factor': [
    /depends on a carry/,
    'secret/limbs.h',
    'FE_FOLD = 1216',
    'FE_FOLD = 1217',
  ],
  'a public column is too large for its double': [
    /a CHECK may fail.*point_double_var/s,
    'public/point.h',
    '&g, 2, &zz',
    '&g, 8, &zz',
  ],
  'the last fold of a scalar drops a bit': [
    /the folds change the value/,
    'scalar/scalar.h',
    'second.word[8] & 3',
    'second.word[8] & 1',
  ],
};

for (const [name, [message, file, ...edit]] of Object.entries(FAULTS)) {
  test(`ed25519's proof fails if ${name}`, () =>
    assert.throws(
      () => proveEdited('ed25519', proof, [[`core/ed25519/${file}`, ...edit]]),
      (error) => error instanceof Unproved && message.test(error.message),
    ));
}
