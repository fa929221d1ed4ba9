// Lemmas about core/common, for what cannot be proved from the exports down. prove.mjs has their tools.
import { anyWord, between, binary, constant, describe, polynomialOf, Unproved, wrap } from './integers.mjs';
import { anyPointer } from './pointers.mjs';
import * as P from './polynomial.mjs';

const BITS = 30n;
const LIMBS = 9;
const signed = (bits) => between(-(1n << bits), 1n << bits);
const digit = () => between(0n, (1n << BITS) - 1n, { limb: true });

/** A number of the gcd. Its top limb is assumed to be within 2^30; the others must be in [0, 2^30). */
const number = (length) =>
  Array.from({ length: LIMBS }, (_, i) => (i === length - 1 ? { ...signed(BITS), limb: true } : digit()));

/** A row of the matrix, as u + v * 2^32. Each entry is assumed to be within 2^30. */
const row = () => binary('add', signed(BITS), binary('mul', signed(BITS), constant(1n << 32n), 64), 64);

/** The inversion's limbs: no sum overflows, and each step leaves the lower limbs as the next one needs them. */
export function inversion({ struct, call, contents }) {
  const requireDigits = (name, state, length) =>
    contents(state).forEach((limb, i) => {
      const isDigit = i % LIMBS < (i < 2 * LIMBS ? length : LIMBS) - 1 && i < 5 * LIMBS;
      if (isDigit && (limb.lo < 0n || limb.hi >> BITS !== 0n))
        throw new Unproved(`${name} leaves a limb in ${describe(limb)}`);
    });

  const started = struct('gcd_state', []);
  call('gcd_start', started, anyPointer(), anyPointer());
  requireDigits('gcd_start', started, LIMBS);
  const rest = contents(started).slice(4 * LIMBS);
  for (let length = 1; length <= LIMBS; length++) {
    const state = () => struct('gcd_state', [...[length, length, LIMBS, LIMBS].flatMap(number), ...rest]);
    const applied = state();
    call('gcd_apply', applied, row(), row(), constant(BigInt(length)));
    requireDigits('gcd_apply', applied, length);
    call('gcd_finish', anyPointer(), state(), constant(BigInt(length)));
  }
}

export const anyWords = (count) => Array.from({ length: count }, () => anyWord(32));

/** The number that these 32-bit words stand for, lowest first. */
export const valueOfWords = (words) =>
  words.reduce(
    (sum, word, i) => P.sum(sum, polynomialOf(wrap(word, 32, false)), 1n << BigInt(32 * i)),
    P.constant(0n),
  );

/** The scalars' product is exactly c + a * b: no carry is lost. */
export function wideProduct({ followAll, struct, call, contents }) {
  followAll();
  for (let count = 1; count <= 8; count++) {
    const [a, b, c] = [8, count, 8].map(anyWords);
    const r = struct('u512', []);
    call('u256_mul_add', r, struct('u256', a), struct('u256', b), constant(BigInt(count)), struct('u256', c));
    const expected = P.sum(valueOfWords(c), P.product(valueOfWords(a), valueOfWords(b)));
    if (P.sum(valueOfWords(contents(r)), expected, -1n).terms.size > 0)
      throw new Unproved('u256_mul_add is not exact');
  }
}

/** Fails unless `words` stand for a number below 2m that equals `input` modulo m. */
export function requireNearlyReduced(words, input, m) {
  const value = valueOfWords(words);
  if (P.modulo(P.sum(value, valueOfWords(input), -1n), m).terms.size > 0)
    throw new Unproved('the folds change the value');
  if (P.range(value).hi >= 2n * m) throw new Unproved('the folds may leave twice the modulus');
}

/** The lemma that scalar_reduce's folds drop only words that are zero, and leave less than twice `order` for its one subtraction. */
export function foldsThenSubtraction(order) {
  return function scalarFolds({ followAll, struct, call, instead }) {
    followAll();
    const input = anyWords(16);
    let reached = false;
    instead('u256_sub', (contents, _result, folded) => {
      requireNearlyReduced(contents(folded).slice(0, 8), input, order);
      reached = true;
    });
    instead('u256_move_if', () => {});
    call('scalar_reduce', struct('u256', []), struct('u512', input));
    if (!reached) throw new Unproved('scalar_reduce does not end in a subtraction');
  };
}
