// What the functions that take whole lists share: the limit on their length, and their chunks.
import { typeOf } from './bytes.js';
import { rangeError, typeError } from './errors.js';

const MAX_LENGTH = 2 ** 24;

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
