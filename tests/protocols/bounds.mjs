// The proof of wasm/protocols.c. Its limbs are those of wasm/secp256k1.c, whose proof runs the other lemmas.
import { common } from '../checkers/bounds/common.mjs';
import { inversion } from '../checkers/bounds/lemmas.mjs';
import secp256k1 from '../secp256k1/bounds.mjs';

export default {
  ...common,
  elements: secp256k1.elements,
  groups: secp256k1.groups,
  skipped: { ...common.skipped, ripemd_line: 'RIPEMD-160 has no limbs, and wraps on purpose.' },
  lemmas: [inversion],
};
