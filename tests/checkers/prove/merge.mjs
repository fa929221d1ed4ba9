// Merges two states into one that covers both, where only bounds are followed.
import { areaOf } from './memory.mjs';
import { Path } from './path.mjs';
import { fromLanes, laneSizeOf, piece, toInteger, toLanes } from './pieces.mjs';
import * as P from './polynomial.mjs';
import * as V from './values.mjs';

const MOST_SHARED = 32n;
const isSmall = (a) => V.isWithin(a, { lo: -1024n, hi: 1024n });

/**
 * Merges the state `next` into `old`. At the head of a loop, `loop` is an object that is the same for each turn. Words
 * that change there lose their range at once, and `loop.hasGrown` is set unless `old` covered `next` already.
 */
export function merge(old, next, loop) {
  const path = Object.assign(new Path(false), { mayCarry: old.path.mayCarry, kinds: old.path.kinds });

  function mergeIntegers(a, b, width) {
    const value = mergeRanges(a, b, width);
    if (value.limb || value.isStray || ![a, b].some(V.mayBeLoose)) return value;
    return a.isStray ? { ...value, isStray: true } : grown({ ...value, isStray: true });
  }

  function mergeRanges(a, b, width) {
    if (a === b || (V.isConstant(a) && V.isConstant(b) && a.lo === b.lo)) return a;
    // The first turn has been run, so what is left to cover starts with its limbs.
    if (loop?.isFirst && b.limb) return grown(b);
    const limb = V.markOf(a, b);
    if (limb) {
      const [x, y] = [a, b].map((value) => V.asLimb(value, limb));
      return fresh(V.between(V.hull(x, y), limb), a, V.isWithin(y, x) && a.limb);
    }
    const [m, n] = [a, b].map((value) => V.sharedCount(value));
    if ((m || isSmall(a)) && (n || isSmall(b)) && m + n > 0n && m + n < MOST_SHARED) {
      return fresh(V.sharedSum(width, P.greatest(m, n)), a, m >= n);
    }
    return mergeWords(a, b, width);
  }

  /** A word keeps its constant term and its stride, which tell what it points to. */
  function mergeWords(a, b, width) {
    const [x, y] = [a, b].map(V.polynomialOf);
    const isLost = ({ polynomial }) => polynomial && P.latest(polynomial, (monomial) => monomial.isLost);
    if (areaOf(a) !== areaOf(b) || isLost(a) || isLost(b))
      return fresh(V.anyWord(width, { isLost: true }), a, isLost(a));
    const base = P.constantTerm(x);
    const stride = [P.stride(y), base - P.constantTerm(y)].reduce(P.gcd, P.stride(x));
    const all = { lo: -1n << BigInt(width), hi: 1n << BigInt(width) };
    const range = V.hull(a, b);
    const isWide = (loop && !V.isWithin(b, a)) || !V.isWithin(range, all);
    const { lo, hi } = isWide ? all : range;
    const steps = P.single(P.unknown((lo - base) / stride - 1n, (hi - base) / stride + 1n), stride);
    const merged = V.integer({ lo, hi }, P.sum(P.constant(base), steps));
    return fresh(merged, a, stride === P.stride(x) && V.isWithin(merged, a));
  }

  function grown(value) {
    if (loop) loop.hasGrown = true;
    return value;
  }

  /** An old value covers others in its range only if this loop made it. Another may be tied to its neighbours. */
  function fresh(value, oldValue, isCovered) {
    const made = { ...value, loop };
    return isCovered && oldValue.loop === loop ? made : grown(made);
  }

  function mergeValues(a, b, type) {
    if (a === b) return a;
    if (type === 'f64') return undefined;
    if (!Array.isArray(a)) return mergeIntegers(a, b, type === 'i32' ? 32 : 64);
    if (a.every((one, i) => one === b[i])) return a;
    const size = laneSizeOf(a, b);
    const lanes = toLanes(b, size, path);
    return fromLanes(toLanes(a, size, path).map((lane, i) => mergeIntegers(lane, lanes[i], 8 * size)));
  }

  const state = old.fork(path);
  state.locals = old.locals.map((a, i) => mergeValues(a, next.locals[i], old.types[i]));
  state.stack = old.stack.map((a, i) => mergeValues(a, next.stack[i]));

  for (const address of next.memory.lent)
    if (!old.memory.lent.includes(address)) state.memory.lent = [...state.memory.lent, address];
  for (const [limb, last] of old.memory.latest)
    if (next.memory.latest.get(limb) !== last) grown(state.memory.latest.delete(limb));

  // Where the two cut the bytes differently, the pieces that are limbs come last, and so decide.
  const differing = [];
  for (const [at, cell] of old.memory.cells)
    if (next.memory.cells.get(at) !== cell) differing.push([at, cell]);
  for (const [at, cell] of next.memory.cells)
    if (old.memory.cells.get(at)?.size !== cell.size) differing.push([at, cell]);
  differing.sort(([, a], [, b]) => Boolean(a.value.limb) - Boolean(b.value.limb));
  for (const [at, { size }] of differing) {
    const [a, b] = [old, next].map(({ memory }) => toInteger(memory.read(at, size), path));
    // What is forgotten gives a new unknown at each read, so it is tied to nothing.
    const isForgotten = !old.memory.cells.has(at) && V.sharedCount(a) === 1n;
    const value = mergeIntegers(isForgotten ? { ...a, loop } : a, b, 8 * size);
    if (V.sharedCount(value) === 1n) state.memory.erase(at, size);
    else state.memory.write(at, [piece(value, size)]);
  }
  return state;
}
