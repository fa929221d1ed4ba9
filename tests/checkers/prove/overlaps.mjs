// Which of a call's arguments may be one object, or lie in one another.
import { areaOf } from './memory.mjs';
import { hasLimbs } from './types.mjs';
import * as V from './values.mjs';

/** Whether the claim allows the result `a` to be the same object as the input `b`. */
export const mayBeSame = (claim, a, b) =>
  !claim.apart && a.after && !a.numbers && !b.after && a.size === b.size;

/**
 * The pairs of a result and another argument that may overlap, though the claim does not allow it. It refuses a pair that
 * is certain to. By C's rules, two objects of one size are the same or apart, and words are no part of an element.
 */
export function uncoveredOverlaps(f, claim, args) {
  const objects = Object.entries(claim.params)
    .map(([name, param], k) => ({ name, param, address: args[k] }))
    .filter(({ param }) => param.size);
  const pairs = objects.flatMap((a) => objects.filter((b) => a.param.after && a !== b).map((b) => [a, b]));
  return pairs.flatMap(([a, b]) => {
    const gap = V.add(b.address, a.address, -1n);
    if (gap.hi <= -b.param.size || gap.lo >= a.param.size) return [];
    const isAllowed = mayBeSame(claim, a.param, b.param);
    if (V.isConstant(gap) && !(gap.lo === 0n && isAllowed))
      throw new V.Unproved(`it passes ${f.name} an ${a.name} that overlaps ${b.name}`);
    const haveLimbs = [a, b].every(({ param }) => (param.after ?? param).numbers.some(hasLimbs));
    if (isAllowed || !haveLimbs || claim.hasOwnTypes || areaOf(a.address) !== areaOf(b.address)) return [];
    return { addresses: [a.address, b.address], isOneSize: a.param.size === b.param.size };
  });
}
