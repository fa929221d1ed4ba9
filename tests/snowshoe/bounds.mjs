// The proof of wasm/snowshoe.c. docs/bounds.md explains the fields.
import { common } from '../checkers/bounds/common.mjs';
import { Unproved } from '../checkers/bounds/integers.mjs';
import { anyWords, inversion, requireNearlyReduced, wideProduct } from '../checkers/bounds/lemmas.mjs';

const q = 0x0fffffffffffffffffffffffffffffffa6261414c0dc87d3ce9b68e3b09e01a5n;

/** scalar_reduce's folds drop only words that are zero, and leave less than 2q for its one subtraction. */
function scalarFolds({ followAll, struct, call, instead }) {
  followAll();
  const input = anyWords(16);
  let reached = false;
  instead('u256_sub', (contents, _result, folded) => {
    requireNearlyReduced(contents(folded).slice(0, 8), input, q);
    reached = true;
  });
  instead('u256_move_if', () => {});
  call('scalar_reduce', struct('u256', []), struct('u512', input));
  if (!reached) throw new Unproved('scalar_reduce does not end in a subtraction');
}

export default {
  ...common,
  elements: { fp2: { prime: 2n ** 127n - 1n, position: (i) => 26 * (i >> 2), number: (i) => i % 4 } },
  words: ['stored_fp2'],
  wraps: {
    ...common.wraps,
    fp2_from_stored: 'It shifts bit 127 out.',
    fp2_to_stored: 'A limb that straddles two words is shifted into each.',
  },
  skipped: { ...common.skipped, 'core/hash/sha512.h': 'It has no limbs, and wraps on purpose.' },
  lemmas: [inversion, wideProduct, scalarFolds],
};
