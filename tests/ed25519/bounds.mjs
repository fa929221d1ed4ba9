// The proof of wasm/ed25519.c. docs/bounds.md explains the fields.
import { common } from '../checkers/bounds/common.mjs';
import { foldsThenSubtraction, inversion, wideProduct } from '../checkers/bounds/lemmas.mjs';

const prime = 2n ** 255n - 19n;
const l = 2n ** 252n + 0x14def9dea2f79cd65812631a5cf5d3edn;
const scalarFolds = foldsThenSubtraction(l);

export default {
  ...common,
  elements: {
    // Its top limb is as wide as the others, but `make bounds` prints it in units of the 23 bits that p has there.
    fe: { prime, position: (i) => 29 * (i >> 2), number: (i) => i % 4 },
    fe_alone: { prime, position: (i) => 29 * i },
    fe_var: { prime, position: (i) => 51 * i },
  },
  words: ['stored_fe', 'batch_plan'],
  wraps: { ...common.wraps, batch_find_key_var: 'It hashes a key.' },
  skipped: {
    ...common.skipped,
    'core/hash/sha512.h': 'It has no limbs, and wraps on purpose.',
    euclid_lead_var: "It has no limbs. Its bounds follow from Euclid's invariants, and not from ranges.",
    euclid_apply_var: 'The same.',
  },
  lemmas: [inversion, wideProduct, scalarFolds],
};
