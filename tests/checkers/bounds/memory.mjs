// What is known of memory at one point of a function.
//
// Local elements and scratch are followed exactly. An element with a role (bounds.mjs) is read from that role's
// bound. The function then sees its own writes, until they are *published* into the bound. All other memory may
// hold anything.
import { toBits } from './doubles.mjs';
import * as I from './integers.mjs';
import * as P from './polynomial.mjs';
import { leaves } from './types.mjs';
import { anything, join } from './values.mjs';
import { lane, vector } from './vectors.mjs';

const { asLimb, fixed, Unproved } = I;

export function contentsOf(type, numbers) {
  const entries = leaves(type).map(({ offset }, i) => [offset, numbers[i]]);
  return { values: new Map(entries.filter(([, value]) => value)), written: false };
}

/** Each object in `contents` has { values by offset, written }. */
export class Memory {
  constructor(bounds, contents = new Map()) {
    this.bounds = bounds;
    this.contents = contents;
  }

  copy() {
    const copies = [...this.contents].map(([object, c]) => [object, { ...c, values: new Map(c.values) }]);
    return new Memory(this.bounds, new Map(copies));
  }

  /** A pointer to a new object with these numbers in it. Objects with the same `role` may be one and the same. */
  create(type, numbers, role) {
    const object = { type, role };
    this.contents.set(object, contentsOf(type, numbers));
    return { pointer: true, type, object, offset: 0 };
  }

  numbers(object) {
    const { values } = this.open(object);
    return leaves(object.type).map(({ offset }) => values.get(offset));
  }

  /** The contents of an object. One with a role starts from that role's bound, and from writes that may be to it. */
  open(object) {
    if (object.constant) return object.constant;
    if (!this.contents.has(object)) {
      const limbs = [...this.bounds.of(object)].map(([offset, bound]) => [offset, asLimb(bound)]);
      const contents = { values: new Map(limbs), written: false };
      for (const [other, { values, written }] of this.contents)
        if (written && other.role === object.role) for (const entry of values) mayWrite(contents, ...entry);
      this.contents.set(object, contents);
    }
    return this.contents.get(object);
  }

  /** The numbers of an object that an access covers. It must cover them whole. */
  #covered({ object, offset, type: pointee }, type) {
    if (!object) {
      if (this.bounds.holdsLimbs(pointee)) throw new Unproved('no proof covers limbs that are used as bytes');
      return undefined;
    }
    const all = leaves(object.type);
    const first = all.findIndex((leaf) => leaf.offset === offset);
    const size = all[first]?.type.size;
    const covered = all.slice(first, first + type.size / size);
    if (covered.length * size !== type.size || covered.some((leaf) => leaf.type.size !== size))
      throw new Unproved('no proof covers an access that is not to whole limbs');
    return covered;
  }

  load(pointer, type) {
    const covered = this.#covered(pointer, type);
    if (!covered) return anything(type);
    const { values } = this.open(pointer.object);
    const lanes = covered.map(({ offset }) => {
      const value = values.get(offset);
      if (!value) throw new Unproved('a number is read before it is written');
      if (!value.double && type.kind === 'double') throw new Unproved('an integer is read as a double');
      return value.double && type.kind !== 'double' ? toBits(value) : value;
    });
    if (type.kind !== 'vector' && lanes.length === 1) return lanes[0];
    const all = vector(lanes, 8 * covered[0].type.size);
    return type.kind === 'vector' ? all : lane(all, type.width, 0);
  }

  store(pointer, type, value, mayWrap) {
    if (value.object) throw new Unproved('no proof covers a stored pointer to limbs');
    const covered = this.#covered(pointer, type);
    if (!covered) {
      if (type.width >= 64 || (value.limb && !value.cut)) I.readEither(value, type.width, mayWrap);
      return;
    }
    const whole = value.lanes ? value : vector([value], 8 * type.size);
    for (const [i, leaf] of covered.entries())
      this.write(pointer.object, leaf, lane(whole, 8 * leaf.type.size, i));
  }

  write(object, { type, offset }, value) {
    // Scratch may hold a wrapped value for a while. A limb may not.
    const isLimb = this.bounds.element(object.type);
    if (isLimb) this.bounds.writes++;
    const fitted = isLimb ? I.readEither(value, type.width) : value;
    const stored = isLimb && (!fitted.limb || fitted.cut) ? { ...fitted, limb: true, cut: false } : fitted;
    const contents = this.open(object);
    contents.values.set(offset, stored);
    contents.written = true;
    if (!object.role) return;
    for (const [other, its] of this.contents)
      if (other !== object && other.role === object.role) mayWrite(its, offset, stored);
  }

  /** memcpy, or memset to zero if there is no `from`. */
  transfer(to, from, length) {
    const holdsLimbs = (pointer) => this.bounds.holdsLimbs(pointer.type);
    if (to.object) {
      for (const { type, offset } of leaves(to.object.type)) {
        const at = offset - to.offset;
        if (at < 0 || at >= fixed(length)) continue;
        const value = from ? this.load({ ...from, offset: from.offset + at }, type) : I.constant(0n);
        this.store({ ...to, offset }, type, value);
      }
    } else if (!to.type || holdsLimbs(to)) {
      if (from?.type && (to.type ? from.type !== to.type : this.bounds.element(from.type)))
        throw new Unproved('no proof covers limbs that are copied from another type');
      this.publish();
    }
  }

  /**
   * Ends an operation on an element. Its value modulo the prime must not depend on any remainder or rounding
   * error: then each carry went where it belongs, and no rounding can change it. Only the ranges are kept.
   * Errors and coefficients are fractions over powers of two, which make sense modulo an odd prime.
   */
  settle(object) {
    const { values } = this.open(object);
    if (![...values.values()].some(I.isInternal)) return;
    this.bounds.reductions++;
    const places = this.bounds.element(object.type);
    const totals = new Map();
    leaves(object.type).forEach(({ offset }, i) => {
      const limb = values.get(offset);
      if (!limb) return;
      const { number, position } = places[i];
      totals.set(number, P.sum(totals.get(number) ?? P.constant(0n), I.polynomialOf(limb), 1n << position));
      // Rounding outward, by 2^-16 of the size, lets the search for the bounds end sooner.
      const { lo, hi } = I.tighten(limb);
      const slack = (1n << BigInt(Math.max(P.greatest(hi, -lo).toString(2).length - 17, 0))) - 1n;
      if (I.isInternal(limb)) values.set(offset, asLimb({ lo: lo & ~slack, hi: hi | slack }));
    });
    if ([...totals.values()].some((total) => P.hasInternal(P.modulo(total, places[0].prime))))
      throw new Unproved('the value of the result depends on a carry or on a rounding error');
  }

  /** Adds what was written to the bounds of the roles, and forgets it. */
  publish(keep = () => false) {
    for (const [object, { values, written }] of this.contents) {
      if (!object.shared || keep(object)) continue;
      if (written) {
        this.settle(object);
        this.bounds.widen(object, values);
      }
      this.contents.delete(object);
    }
  }

  /** Makes this cover `other` too, which it spoils. */
  merge(other, joinValues = join) {
    this.publish((object) => other.contents.has(object));
    other.publish((object) => this.contents.has(object));
    for (const [object, { values, written }] of other.contents) {
      const mine = this.contents.get(object);
      if (!mine) continue;
      mine.written ||= written;
      for (const [offset, value] of values)
        mine.values.set(offset, joinValues(mine.values.get(offset), value));
    }
  }
}

function mayWrite({ values }, offset, value) {
  const old = values.get(offset);
  if (old && (value.lo < old.lo || value.hi > old.hi))
    values.set(offset, asLimb(I.hull(old, I.tighten(value))));
  else if (old) values.set(offset, asLimb(old));
}
