// Bytes, in a vector or in memory, as a list of pieces. A piece is { value, from, size }: so many bytes of that value,
// starting at its byte `from`. So moving bytes about loses nothing that is known of them.
import { divide, wrap } from './division.mjs';
import * as V from './values.mjs';

export const piece = (value, size, from = 0) => ({ value, from, size });
export const sizeOf = (pieces) => pieces.reduce((total, { size }) => total + size, 0);

/** `size` bytes, cut into pieces of four at most, each with the value `valueAt(offset, size)`. */
export function inWords(size, valueAt) {
  const pieces = [];
  for (let at = 0; at < size; at += 4)
    pieces.push(piece(valueAt(at, Math.min(4, size - at)), Math.min(4, size - at)));
  return pieces;
}

export const fromNumber = (n, size) =>
  inWords(size, (at) => V.constant(BigInt.asIntN(32, n >> BigInt(8 * at))));

export function slice(pieces, start, size) {
  const result = [];
  let at = 0;
  for (const old of pieces) {
    const [from, to] = [Math.max(start - at, 0), Math.min(start + size - at, old.size)];
    if (from < to) result.push(to - from === old.size ? old : piece(old.value, to - from, old.from + from));
    at += old.size;
  }
  return result;
}

/** Makes one piece of neighbours that continue each other. */
export function mend(pieces) {
  const result = [];
  for (const next of pieces) {
    const last = result.at(-1);
    const continues = last?.value === next.value && last.from + last.size === next.from;
    if (continues) result[result.length - 1] = piece(last.value, last.size + next.size, last.from);
    else result.push(next);
  }
  return result;
}

/** The integer that these bytes make, from the lowest. As in a register, only that many of its bytes count. */
export function toInteger(given, path) {
  if (given.length === 1 && given[0].from === 0) return given[0].value;
  const [pieces, width] = [mend(given), 8 * sizeOf(given)];
  if (pieces.length === 1 && pieces[0].from === 0) return pieces[0].value;
  if (!path.isExact && !pieces.every(({ value }) => V.isConstant(value))) {
    const isShared = pieces.every(({ value }) => V.sharedCount(value) === 1n);
    const isStray = pieces.some(({ value }) => V.mayBeLoose(value));
    // It keeps its pieces, in case it is only being copied.
    return { ...(isShared ? V.sharedWord(width) : V.anyWord(width)), pieces, isStray };
  }
  let [total, shift] = [V.constant(0n), 0];
  for (const { value, from, size } of pieces) {
    const bits = divide(value, BigInt(8 * from), path).quotient;
    total = V.add(total, V.times(wrap(bits, 8 * size, false, path), 1n << BigInt(shift)));
    shift += 8 * size;
  }
  return V.isConstant(total) ? V.constant(BigInt.asIntN(width, total.lo)) : { ...total, pieces };
}

export const toPieces = (value, size) =>
  value.pieces && sizeOf(value.pieces) === size ? value.pieces : [piece(value, size)];

export const toLanes = (vector, size, path) =>
  Array.from({ length: 16 / size }, (_, i) => toInteger(slice(vector, size * i, size), path));

export const fromLanes = (lanes) => lanes.flatMap((lane) => toPieces(lane, 16 / lanes.length));

/** For an instruction that has no lanes of its own: the size that cuts no known value in two. */
export const laneSizeOf = (...vectors) =>
  vectors.some((vector) => vector.some(({ value, size }) => size === 8 && !V.isConstant(value))) ? 8 : 4;
