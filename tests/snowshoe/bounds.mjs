// The proof of wasm/snowshoe.c. docs/bounds.md explains the fields.
import { common } from '../checkers/bounds/common.mjs';
import { foldsThenSubtraction, inversion, wideProduct } from '../checkers/bounds/lemmas.mjs';

const q = 0x0fffffffffffffffffffffffffffffffa6261414c0dc87d3ce9b68e3b09e01a5n;
const scalarFolds = foldsThenSubtraction(q);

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
