// What is known of a SIMD register: { lanes, width }, one integer for each lane.
//
// A cast between vector types changes nothing here. Lanes are split or glued only when an instruction reads them
// at another width, so a cast there and back loses nothing.
import * as I from './integers.mjs';

export const vector = (lanes, width) => ({ lanes, width });

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** Lane `index` of v, seen as lanes of `width` bits. */
export function lane(v, width, index) {
  if (v.width === width) return v.lanes[index];
  v.views ??= new Map();
  const key = `${width} ${index}`;
  if (!v.views.has(key)) v.views.set(key, v.width > width ? piece(v, width, index) : glued(v, width, index));
  return v.views.get(key);
}

function piece(v, width, index) {
  const pieces = v.width / width;
  const whole = v.lanes[Math.floor(index / pieces)];
  const below = BigInt((index % pieces) * width);
  return I.truncate(below === 0n ? whole : I.quotient(whole, below), width);
}

function glued(v, width, index) {
  const pieces = width / v.width;
  return times(pieces, (i) => v.lanes[index * pieces + i]).reduceRight((high, low) => {
    const shifted = I.binary('mul', high, I.constant(1n << BigInt(v.width)), width);
    return I.binary('add', shifted, I.wrap(low, v.width, false), width);
  });
}

export const lanesOf = (v, width) => times((v.lanes.length * v.width) / width, (i) => lane(v, width, i));

/** A vector with `make(i)` in each lane. */
export const build = (type, make) => vector(times(type.count, make), type.item.width);

/** The instructions that move lanes about. `from` is the type of the first operand. */
export const MOVES = {
  extractelement: (from, _, v, index) => lane(v, from.item.width, I.fixed(index)),
  insertelement: (_, type, v, value, index) =>
    build(type, (i) => (i === I.fixed(index) ? value : lane(v, type.item.width, i))),
  shufflevector: ({ item, count }, _, a, b, order) => {
    const pick = (i) => (i < count ? lane(a, item.width, i) : lane(b, item.width, i - count));
    const lanes = order.lanes.map((i) => (I.isConstant(i) ? pick(Number(i.lo)) : I.anyWord(item.width)));
    return vector(lanes, item.width);
  },
};

/** The WebAssembly instructions that inline assembly may name. */
export function assembly(text, [a, b], mayWrap) {
  if (text === '') return a; // it only hides a value from the optimiser
  const [, half, sign] =
    text.match(/^local.get \$1\\0Alocal.get \$2\\0Ai64x2.extmul_(low|high)_i32x4_([su])\\0Alocal.set \$0$/) ??
    [];
  if (!half) throw new I.Unproved(`the checker does not know the assembly "${text}"`);
  const factor = (v, i) => I.read(lane(v, 32, half === 'low' ? i : i + 2), 32, sign === 's', mayWrap);
  return vector(
    times(2, (i) => I.binary('mul', factor(a, i), factor(b, i), 64)),
    64,
  );
}
