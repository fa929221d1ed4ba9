// What `make prove` proves of wasm/protocols.wasm: the claims about secp256k1, for the functions that it has too, and
// those of the sums that move in lockstep. CONTRIBUTING.md explains how to read it.
import { any, array, claimsIn, opaque, out, SAME, struct } from '../checkers/prove/claims.mjs';
import secp256k1, { curve, types } from '../secp256k1/claims.mjs';

const { F, sum, twice, sides } = curve;
const { fe, range, product, reduced, twinAffine } = types;
const { formula, bounded } = claimsIn(F);
const { fields, scalars, points, bounds } = secp256k1.claims;

const pair = struct(reduced, reduced, reduced, fe(range(-2n, 1n)), fe(range(-1n, 2n)), product);
const slot = struct(opaque(96), pair, twinAffine);

/** Up to three pairs of sums. Each sum moves along a chord or a tangent, by the rise and the run that it is given. */
function moves() {
  const named = (name) => [F.variable(`x${name}`), F.variable(`y${name}`)];
  const chord = (A, B) => ({
    given: [...A, B[0], F`${B[1]} - ${A[1]}`, F`${B[0]} - ${A[0]}`],
    gives: sum(A, B),
  });
  const tangent = (A) => ({ given: [...A, A[0], F`3 * ${A[0]}^2`, F`2 * ${A[1]}`], gives: twice(A) });
  const both = (k) => [chord(named(`a${k}`), named(`b${k}`)), tangent(named(`c${k}`))];
  const rest = (count) => Array(2 * count).fill(undefined);
  return [[both(0)], [both(0), both(1).toReversed()], [both(0), both(1), both(2)]].map((pairs) => ({
    given: { slots: pairs.map(([a, b]) => [sides(a.given, b.given), rest(3)]), count: BigInt(pairs.length) },
    gives: { slots: pairs.map(([a, b]) => [sides(a.gives, b.gives), rest(4), Array(4).fill(SAME)]) },
    nonzero: pairs.flat().map(({ given }) => given[4]),
  }));
}

const without = (claims, name) =>
  Object.fromEntries(Object.entries(claims).filter(([other]) => other !== name));
const slots = array(slot, 'lockstep_slot.pair', 'lockstep_slot.later');

function jobs({ hashToCurve }) {
  return { hashToCurve: () => hashToCurve(new Uint8Array(32), 'example') };
}

export default {
  headline: { entry: 'glasscurve/hash-to-curve', jobs },
  claims: {
    fields: without(fields, 'fe_negate_var'),
    scalars,
    points: { ...points, lockstep_move: formula({ slots, count: any }, { cases: moves }) },
    bounds: {
      ...without(bounds, 'batch_judge_var'),
      fe_quarter_power: { ...bounded({ r: out(product), a: fe(range(-1n, 1n)) }), apart: true },
      table_multiply_many: bounded({ r: any, slots, count: any }),
      multiples_multiply_many: bounded({ r: any, slots, multiples: any, count: any }),
    },
  },
  unfollowed: new RegExp(`${secp256k1.unfollowed.source}|^(ripemd_|hash160|xmd_)`),
};
