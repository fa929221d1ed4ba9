// What holds for a whole module: its kinds of element, and the bound of each role.
//
// An *element* is a struct of limbs. One inside another struct or an array may be anywhere, and there may be any
// number of them. So all with the same *role*, such as the x of a point, share one bound. It starts at zero, and
// grows until it covers whatever any function leaves there.
import { greatest, least } from './polynomial.mjs';
import { leaves, members } from './types.mjs';

export class Bounds {
  /** For each role, its type and the range of the limb at each offset. */
  roles = new Map();
  /** The names that the source gives to the roles. */
  names = new Map();
  /** The roles whose bounds have grown. */
  grown = new Set();
  /** How often a role's bound was read, a limb written, and a reduction checked. */
  reads = 0;
  writes = 0;
  reductions = 0;
  /** A lemma may follow all local memory. */
  followsAll = false;
  #objects = new Map();

  constructor({ elements, groups = [], words = [] }) {
    this.elements = new Map(Object.entries(elements));
    this.groups = groups;
    this.words = words;
  }

  /** For each limb of an element: its prime, which number it belongs to, and at which bit. Else undefined. */
  element = (type) => {
    if (!type?.name) return undefined;
    if (this.groups.includes(type.name)) {
      type.limbs ??= members(type).flatMap((member, i) =>
        this.element(member).map((limb) => ({ ...limb, number: `${i}.${limb.number}` })),
      );
    } else if (this.elements.has(type.name)) {
      const { prime, position, number = () => 0 } = this.elements.get(type.name);
      type.limbs ??= leaves(type).map((_, i) => ({
        prime,
        number: number(i),
        position: BigInt(position(i)),
      }));
    }
    return type.limbs;
  };

  holdsLimbs = (type) => {
    if (!type) return false;
    type.holdsLimbs ??= Boolean(this.element(type)) || members(type).some(this.holdsLimbs);
    return type.holdsLimbs;
  };

  /** Local elements are followed exactly. So is scratch: what has no pointers, and no arrays of bytes or words. */
  follows(type) {
    const isPlain = (t) =>
      t.kind === 'pointer' || (t.kind === 'array' && t.item.width < 64) || this.words.includes(t.name);
    const isScratch = (t) => !this.element(t) && !isPlain(t) && members(t).every(isScratch);
    return this.followsAll || Boolean(this.element(type)) || (isScratch(type) && !(type.width < 64));
  }

  /** The element at a path. Elements at other paths may be the same one, if they have its role. */
  objectAt(type, role, path) {
    if (!this.#objects.has(path)) this.#objects.set(path, { type, role, path, shared: true });
    return this.#objects.get(path);
  }

  of({ type, role }) {
    this.reads++;
    if (!this.roles.has(role))
      this.roles.set(role, {
        type,
        limbs: new Map(leaves(type).map(({ offset }) => [offset, { lo: 0n, hi: 0n }])),
      });
    return this.roles.get(role).limbs;
  }

  widen(object, values) {
    const limbs = this.of(object);
    for (const [offset, old] of limbs) {
      const { lo, hi } = values.get(offset);
      if (old.lo <= lo && hi <= old.hi) continue;
      limbs.set(offset, { lo: least(lo, old.lo), hi: greatest(hi, old.hi) });
      this.grown.add(object.role);
    }
  }

  nameOf = (role) => this.names.get(role) ?? role;
}
