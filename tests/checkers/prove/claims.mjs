// The kinds of claim, and all else that a module's claims are written with. CONTRIBUTING.md says how to
// write them, and docs/security.md what they trust.
import { arithmeticModulo } from './algebra.mjs';

export { exactly, SAME } from './proof.mjs';
export * from './types.mjs';
export { arithmeticModulo };

/** For integers below 2^512. Two of them that agree modulo this prime are equal. */
export const Z = arithmeticModulo(2n ** 521n - 1n);

/** Applies `formula` to each lane of its operands. */
export const byLane = (formula, ...operands) =>
  operands[0].map((_, k) => formula(...operands.map((a) => a[k])));

/**
 * The kinds of claim whose values are in the arithmetic F. Each takes the function's parameters by name, and then what
 * it claims: `gives` takes their values and gives the results', or `cases` gives a list of { given, gives }. A case
 * may add conditions: what is `zero`, and what is `nonzero`. With `apart`, a result may not be one of the inputs.
 * With `hasOwnTypes`, its parameters are structs of which none holds another, so by C's rules they cannot overlap.
 *
 * Where the bounds of a result follow those of the arguments, `fit` takes the ranges of a caller's limbs, by parameter
 * and number, and gives the parameters for that call. The claim is proved for each set of them.
 */
export function claimsIn(F) {
  const kind = (properties) => (params, claim) => ({
    F,
    params,
    ...properties,
    ...(typeof claim === 'function' ? { gives: claim } : claim),
  });
  return {
    /** In each caller, the claim stands in for the function. */
    operation: kind({ standsIn: true, keepsValues: true }),
    /** The same for bounds. A caller whose values are proved runs the function itself. */
    formula: kind({ standsIn: true }),
    /** Each caller runs the function itself, as the bounds of its result follow those of its arguments. */
    inlined: kind({}),
    /** Only its bounds are proved. If it claims a value, the proofs of its callers take that on trust. */
    bounded: (params, claim) =>
      kind({ standsIn: true, keepsValues: Boolean(claim), isBounded: true })(params, claim),
  };
}
