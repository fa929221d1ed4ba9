// What the C's types say of each function, from wasm/NAME.limbs. reproducible-build/limbs.mjs has the kinds.
import { Unproved } from './values.mjs';

/** For each function, its kinds. */
export function parseKinds(text) {
  const kinds = {};
  for (const [kind, ...functions] of (text.match(/.+/g) ?? []).map((line) => line.split(' ')))
    for (const name of functions) kinds[name] = [...(kinds[name] ?? []), kind];
  return kinds;
}

/**
 * A struct's member may have bounds of its own in shared memory. Code that is followed for bounds alone would take it
 * for any other limb. So unless it runs below a claim that has an array of those structs, a function that reaches such
 * a member makes the proof *wary* (memory.mjs).
 *
 * `members` are all such, as TYPE.MEMBER. This gives a test of whether a function reaches one that is not `allowed`.
 */
export function reachingIn(members, kinds) {
  const unknown = members.find((member) => !Object.values(kinds).flat().includes(member));
  if (unknown) throw new Unproved(`its claims name ${unknown}, which no function does`);
  return (name, allowed) =>
    members
      .filter((member) => !allowed.includes(member))
      .some((member) => [member, member.replace(/\w+$/, '*')].some((kind) => kinds[name]?.includes(kind)));
}
