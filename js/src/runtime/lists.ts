// What the functions that take whole lists share: the limit on their length, and their chunks.
import { copyInto, lengthOf, typeOf, withWiped } from './bytes.js';
import { rangeError, typeError } from './errors.js';

// Both limits are literals, since a bundler keeps an unused power.
const MAX_LENGTH = 0x100_0000;

/** The length of the argument `name`. Throws unless it is an array within the limit, as long as `like` if given. */
export function checkList(list: unknown, name: string, like?: number): number {
  if (!Array.isArray(list))
    throw typeError('ERR_INVALID_TYPE', `${name} must be an array, got ${typeOf(list)}`);
  const { length } = list;
  if (length > MAX_LENGTH)
    throw rangeError('ERR_INVALID_LENGTH', `${name} may have at most ${MAX_LENGTH} elements, got ${length}`);
  if (like !== undefined && length !== like) {
    throw rangeError(
      'ERR_INVALID_LENGTH',
      `${name} must have one element for each of the ${like} points, got ${length}`,
    );
  }
  return length;
}

/**
 * Cuts a list of `length` elements into chunks of at most `limit`, all about the same size.
 *
 * Reading an element may run the caller's getters. So `use` reads each one once, while the module is not in use,
 * and takes its bytes before it reads the next: a getter may fill the same array for every element.
 */
export function forEachChunk(
  length: number,
  limit: number,
  use: (start: number, count: number) => void,
): void {
  const size = Math.ceil(length / Math.ceil(length / limit));
  for (let start = 0; start < length; start += size) use(start, Math.min(size, length - start));
}

/** A packed chunk ends early once it is this long, so that long messages do not pile up. */
const MAX_PACKED = 0x20_0000;

/**
 * The same, with each chunk packed as core/common/list.h reads it. `read` gives the fields of one element, as arrays
 * that have passed `checkBytes`. They may be secret: the packed bytes are wiped.
 */
export function forEachPacked(
  length: number,
  limit: number,
  read: (index: number) => readonly Uint8Array[],
  use: (packed: Uint8Array, first: number, count: number) => void,
): void {
  let packed = new Uint8Array(256 * Math.min(length, limit));
  let size = 0;
  function add(field: Uint8Array): void {
    const fieldLength = lengthOf(field);
    const end = size + 4 + fieldLength;
    if (end > packed.length) {
      const larger = new Uint8Array(Math.max(end, 2 * packed.length));
      withWiped(packed, (old) => larger.set(old));
      packed = larger;
    }
    for (let i = 0; i < 4; i++) packed[size + i] = fieldLength >>> (8 * i);
    copyInto(packed, size + 4, field, fieldLength);
    size = end;
  }
  try {
    forEachChunk(length, limit, (start, count) => {
      for (let first = start, next = start; first < start + count; first = next) {
        for (size = 0; next < start + count && size < MAX_PACKED; next++) read(next).forEach(add);
        use(packed.subarray(0, size), first, next - first);
      }
    });
  } finally {
    packed.fill(0);
  }
}
