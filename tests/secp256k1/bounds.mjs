// The proof of wasm/secp256k1.c. docs/bounds.md explains the fields.
import { common } from '../checkers/bounds/common.mjs';
import { constant, Unproved } from '../checkers/bounds/integers.mjs';
import { anyWords, inversion, requireNearlyReduced, wideProduct } from '../checkers/bounds/lemmas.mjs';

const prime = 2n ** 256n - 2n ** 32n - 977n;
const n = 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n;

/** reduce_wide's folds drop only words that are zero, and leave no more than reduce_once can take. */
function scalarFolds({ followAll, struct, call, instead }) {
  followAll();
  for (const m of [n, n - 1n]) {
    const input = anyWords(16);
    const complement = input
      .slice(8)
      .map((_, i) => constant(BigInt.asUintN(32, (2n ** 256n - m) >> BigInt(32 * i))));
    let reached = false;
    instead('reduce_once', (contents, _result, low, carry) => {
      requireNearlyReduced([...contents(low).slice(0, 8), carry], input, m);
      reached = true;
    });
    call('reduce_wide', struct('u256', []), struct('u512', input), struct('u256', complement));
    if (!reached) throw new Unproved('reduce_wide does not end in reduce_once');
  }
}

export default {
  ...common,
  elements: {
    fe: { prime, position: (i) => 29 * (i >> 1), number: (i) => i % 2 },
    fe_var: { prime, position: (i) => 52 * i },
  },
  // Its y is reduced before an addition, but need not be for the total.
  groups: ['twin_jacobian'],
  wraps: { ...common.wraps, batch_find_key_var: 'It hashes a key.' },
  lemmas: [inversion, wideProduct, scalarFolds],
};
