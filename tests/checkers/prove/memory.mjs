// What is known of memory. An address belongs to one of four areas, which its constant term tells apart:
//
// - The *stack*, with the arguments of the function that is being proved. It is followed byte by byte.
// - The module's *constants*, which are read from its data segment.
// - An *array* of structs whose layout a claim gives. Each limb in it keeps to the range that the layout has for it.
// - All else is *shared*, and so is what has been forgotten of the stack. It holds any words, but each limb in it
//   keeps to one range, which its field states. Reading a limb counts on that. Each write of what may be a limb checks
//   it: of a value that came from limbs, and of any word that was stored by a function which writes limbs.
//
// An exact path knows only the first two, and only at addresses that are constants.
import { inWords, piece, sizeOf, slice, toInteger } from './pieces.mjs';
import * as P from './polynomial.mjs';
import * as V from './values.mjs';

// The stack and the arrays are put far from where anything else could be, and 2^24 bytes from each other.
export const STACK_TOP = 0x7080_0000;
const ARRAYS = 0x5080_0000;
const STACK = STACK_TOP >> 24;

const baseOf = (address) =>
  Number(BigInt.asUintN(32, V.isConstant(address) ? address.lo : P.constantTerm(address.polynomial)));

/** A number for the stack or an array, if this value could be an address in one. */
export function areaOf(value) {
  const area = baseOf(value) >> 24;
  return area >= ARRAYS >> 24 && area <= STACK && value.lo > -(2 ** 48) && value.hi < 2 ** 48
    ? area
    : undefined;
}

export const isOnStack = (value) => areaOf(value) === STACK;

const layouts = [];

/** An address that stands for any array of this type. */
export function arrayOf(type) {
  if (!layouts.includes(type)) layouts.push(type);
  return V.constant(BigInt(ARRAYS + (layouts.indexOf(type) << 24)));
}

const has = (address, mark) =>
  !V.isConstant(address) &&
  P.latest(address.polynomial, (monomial) => monomial[mark] && address.polynomial.get(monomial) === 1n);
const anyWords = (size) => inWords(size, (_, bytes) => V.anyWord(8 * bytes));
const strayWords = (size) => inWords(size, (_, bytes) => ({ ...V.anyWord(8 * bytes), isStray: true }));
const sharedWords = (size) => inWords(size, (_, bytes) => V.sharedWord(8 * bytes));

export class Memory {
  /** The stack's known pieces, by address. */
  cells = new Map();
  /** Where each frame of the stack ends, from the innermost. */
  frames = [];
  /** For each limb of an array's layout, { where, value }: the last write to it, in whichever item. */
  latest = new Map();

  /** While the proof is wary (kinds.mjs), shared memory and what has been forgotten hold any words, and take no limbs. */
  isWary = false;
  /** The members with bounds of their own that the arrays of the claim in hand have. */
  members = [];
  /** The pointers to limbs that have been stored, and so may come back as shared words. */
  lent = [];

  /** `watch` is told of each write to the stack. */
  constructor(constants, isExact, watch) {
    Object.assign(this, { constants, isExact, watch });
  }

  fork() {
    return Object.assign(new Memory(), this, { cells: new Map(this.cells), latest: new Map(this.latest) });
  }

  /** The place of the piece that holds this byte, if one does. */
  #find(at) {
    for (let start = at; start > at - 8; start--) {
      const cell = this.cells.get(start);
      if (cell) return start + cell.size > at ? start : undefined;
    }
    return undefined;
  }

  #unknown(size) {
    return this.isExact ? anyWords(size) : this.isWary ? strayWords(size) : sharedWords(size);
  }

  read(from, size) {
    const pieces = [];
    for (let at = from; at < from + size; at += pieces.at(-1).size) {
      const start = this.#find(at);
      if (start === undefined) {
        let gap = 1;
        while (gap < 4 && at + gap < from + size && !this.cells.has(at + gap)) gap++;
        pieces.push(...this.#unknown(gap));
      } else {
        const cell = this.cells.get(start);
        pieces.push(
          start === at && at + cell.size <= from + size
            ? cell
            : slice([cell], at - start, from + size - at)[0],
        );
      }
    }
    return pieces;
  }

  erase(from, size) {
    for (let at = this.#find(from) ?? from; at < from + size; ) {
      const cell = this.cells.get(at);
      if (cell) this.cells.delete(at);
      if (cell && at < from) this.cells.set(at, slice([cell], 0, from - at)[0]);
      if (cell && at + cell.size > from + size)
        this.cells.set(from + size, slice([cell], from + size - at, 8)[0]);
      at += cell?.size ?? 1;
    }
  }

  write(to, pieces) {
    this.erase(to, sizeOf(pieces));
    let at = to;
    for (const next of pieces) {
      this.cells.set(at, next);
      at += next.size;
    }
  }

  /** Drops what lies below the stack pointer, which any call may overwrite. */
  release(stackPointer) {
    for (const at of this.cells.keys()) if (at < stackPointer.lo) this.cells.delete(at);
    this.lent = this.lent.filter((address) => baseOf(address) >= stackPointer.lo);
  }

  /** Makes these bytes of the stack any words, which nothing may count on as limbs. */
  spoil(to, size) {
    this.write(to, strayWords(size));
  }

  /** The cells that `size` bytes at this address could meet. Its own frame bounds it, as C's rules say. */
  #reach(address, size) {
    if (areaOf(address) !== STACK) return [];
    const base = baseOf(address);
    const stride = size === Infinity || V.isConstant(address) ? 1 : Number(P.stride(address.polynomial));
    const [from, to] = [
      this.frames.findLast((end) => end <= base) ?? 0,
      this.frames.find((end) => end > base),
    ];
    const lowest = V.isConstant(address) ? base : Math.max(from, Number(address.lo));
    const highest = size === Infinity ? to : Math.min(to, Number(address.hi) + size);
    return [...this.cells].filter(([at, cell]) => {
      const offset = (((at + cell.size - 1 - base) % stride) + stride) % stride;
      return at + cell.size > lowest && !(at >= highest) && offset < size + cell.size - 1;
    });
  }

  /** Forgets what a write of `size` bytes could reach from this address. */
  forget(address, size = Infinity) {
    for (const [at, cell] of this.#reach(address, size)) {
      if (!V.mayBeLoose(cell.value)) this.cells.delete(at);
      else if (!cell.isForgotten) this.cells.set(at, { ...this.#weakened(cell), isForgotten: true });
    }
  }

  #isShareable(address, size) {
    return !this.#reach(address, size).some(([, { value }]) => V.mayBeLoose(value));
  }

  requireShareable(address, size) {
    if (!this.#isShareable(address, size))
      throw new V.Unproved('it passes on limbs that are beyond their shared range');
  }

  /** Hands what this address leads to over to code that takes it for shared memory, or for an array. */
  share(address) {
    this.requireShareable(address, Infinity);
    this.forget(address);
    this.latest.clear();
  }

  /** Before code that may follow a pointer from shared memory to limbs. */
  shareLent() {
    for (const address of this.lent) this.share(address);
  }

  /** A limb beyond its shared range may have stayed, or have given way to a word. */
  #weakened({ value, size, from }) {
    const { limb, lo, hi } = value;
    const count = limb?.hi ? (P.greatest(-lo, hi) + limb.hi - 1n) / limb.hi : V.sharedCount(value);
    const isSum = from === 0 && count > 0n && count < 32n;
    return piece({ ...(isSum ? V.sharedSum(8 * size, count) : V.anyWord(8 * size)), isStray: true }, size);
  }

  /** The limbs of an array that these bytes cover, by their offset from the address. */
  #limbsAt(address, area, size) {
    const { size: length, numbers } = layouts[area - (ARRAYS >> 24)];
    if (!V.isConstant(address) && P.stride(address.polynomial) % BigInt(length) !== 0n) return undefined;
    const start = baseOf(address) - ARRAYS - ((area << 24) - ((ARRAYS >> 24) << 24));
    const limbs = numbers.flatMap(({ limbs }) => limbs).filter(({ shared }) => shared);
    const offsetOf = ({ offset }) => (((offset - start) % length) + length) % length;
    const whereIs = (offset) => P.text(V.polynomialOf(V.plus(address, BigInt(offset))));
    return limbs
      .filter((limb) => offsetOf(limb) < size)
      .map((limb) => ({ limb, offset: offsetOf(limb), where: whereIs(offsetOf(limb)) }));
  }

  load(address, size) {
    const [area, base] = [areaOf(address), baseOf(address)];
    if (V.isConstant(address)) {
      if (area === STACK) return this.read(base, size);
      const { address: start, bytes } = this.constants;
      if (base >= start && base + size <= start + bytes.length)
        return inWords(size, (at, length) => V.constant(BigInt(bytes.readIntLE(base - start + at, length))));
    }
    if (this.isExact) throw new V.Unproved('it reads memory that its claim does not name');
    if (has(address, 'isLost'))
      return ([...this.cells.values()].some(({ value }) => V.mayBeLoose(value)) ? strayWords : anyWords)(
        size,
      );
    if (has(address, 'isHosts')) return anyWords(size);
    if (area === undefined && V.hasSharedWord(address)) this.shareLent();
    if (area === undefined) return this.#unknown(size);
    // An array on the stack. Some items may be known, from before the index became an unknown.
    if (area === STACK) return this.#isShareable(address, size) ? this.#unknown(size) : strayWords(size);
    let pieces = anyWords(size);
    for (const { limb, offset, where } of this.#limbsAt(address, area, size) ?? []) {
      const last = this.latest.get(limb);
      const known = piece(last?.where === where ? last.value : V.between(limb, limb.shared), limb.bytes);
      pieces = [...slice(pieces, 0, offset), known, ...slice(pieces, offset + limb.bytes, size)];
    }
    return slice(pieces, 0, size);
  }

  store(address, pieces, path) {
    const [area, size] = [areaOf(address), sizeOf(pieces)];
    if (area === STACK) this.watch(this, baseOf(address), size);
    if (area === STACK && V.isConstant(address)) return this.write(baseOf(address), pieces);
    if (this.isExact) throw new V.Unproved('it writes memory that its claim does not name');
    if (area === undefined && V.hasSharedWord(address)) this.shareLent();

    const limbs = area === undefined || area === STACK ? undefined : this.#limbsAt(address, area, size);
    for (const { limb, offset, where } of limbs ?? []) {
      const value = V.asLimb(toInteger(slice(pieces, offset, limb.bytes), path), limb.shared);
      this.latest.set(limb, { where, value });
      if (!V.isWithin(value, limb))
        throw new V.Unproved(`it leaves ${V.describe(value)} in an array's limb of ${V.describe(limb)}`);
    }
    for (const { value } of limbs ? [] : pieces) {
      if (
        value.limb &&
        (has(address, 'isLost') ||
          (this.isWary && area === undefined) ||
          (area !== undefined && area !== STACK))
      )
        throw new V.Unproved('it writes a limb where the proof cannot follow');
      if (V.mayBeLoose(value))
        throw new V.Unproved(`it leaves a limb in ${V.describe(value)} in shared memory`);
    }
    if (has(address, 'isLost')) for (const end of this.frames) this.forget(V.constant(BigInt(end)));
    return this.forget(address, size);
  }
}
