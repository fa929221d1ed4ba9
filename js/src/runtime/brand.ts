// Lets the copies of a class in one program accept each other's objects. `import`, `require` and a slim entry each
// load a copy of their own, and a bundle may hold all three.
//
// Anyone can forge a brand, as anyone can call Object.create(Point.prototype). So it says only what an object claims
// to be: code that takes one must still read each field once, and check it.

/** A base class. `instanceof` its direct subclass accepts the objects of every copy that gave the same `name`. */
export function branded(name: string): new () => object {
  const brand = Symbol.for(`glasscurve.${name}`);
  class Branded {}

  function hasInstance(this: { prototype: object }, value: unknown): boolean {
    if (typeof value !== 'object' || value === null) return false;
    // A caller's own subclass inherits this function, and must not claim the objects of its parent.
    const isOurs = Object.getPrototypeOf(this) === Branded;
    return isOurs ? brand in value : Object.prototype.isPrototypeOf.call(this.prototype, value);
  }

  // Not class members: Babel's loose mode would assign those, and Symbol.hasInstance is inherited read-only.
  Object.defineProperty(Branded.prototype, brand, { value: true });
  return Object.defineProperty(Branded, Symbol.hasInstance, { value: hasInstance });
}
