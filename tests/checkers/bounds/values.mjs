// What applies to values of every kind: integers, doubles, vectors and pointers.
import * as D from './doubles.mjs';
import * as I from './integers.mjs';
import { anyPointer, joinPointers } from './pointers.mjs';
import { build, lanesOf, vector } from './vectors.mjs';

export function anything(type) {
  if (type.kind === 'integer') return I.anyWord(type.width);
  if (type.kind === 'pointer') return anyPointer();
  if (type.kind === 'vector') return build(type, () => anything(type.item));
  throw new I.Unproved(`a ${type.kind} comes from where the checker cannot follow it`);
}

/** Covers both values. One that is missing was never written, and so is not read. */
export function join(a, b) {
  if (a === b || !b) return a;
  if (!a) return b;
  if (a.pointer) return joinPointers(a, b);
  if (a.double) return D.hull(a, b);
  if (a.lanes) {
    const lanes = lanesOf(b, a.width).map((value, i) => join(a.lanes[i], value));
    return vector(lanes, a.width);
  }
  return I.isConstant(a) && I.isConstant(b) && a.lo === b.lo ? a : I.hull(I.tighten(a), I.tighten(b));
}
