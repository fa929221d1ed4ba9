// What the functions that take whole lists share: the limit on their length, and memory for one chunk.
import { typeOf } from '../common/bytes.js';
import type { Core } from './core.js';
import { CHUNK_POINTS, POINT_SIZE } from './layout.js';

const MAX_LENGTH = 2 ** 24;

/** The length of the argument `name`. Throws unless it is an array within the limit, as long as `like` if given. */
export function checkList(list: unknown, name: string, like?: number): number {
  if (!Array.isArray(list)) throw new TypeError(`${name} must be an array, got ${typeOf(list)}`);
  const { length } = list;
  if (length > MAX_LENGTH)
    throw new RangeError(`${name} may have at most ${MAX_LENGTH} elements, got ${length}`);
  if (like !== undefined && length !== like) {
    throw new RangeError(`${name} must have one element for each of the ${like} points, got ${length}`);
  }
  return length;
}

/**
 * Cuts a list of `length` elements into chunks of at most `limit`, all about the same size. `read` turns an element
 * into plain values before `use` gets the chunk, so that the caller's getters never run while the module is in use.
 */
export function forEachChunk<Element>(
  length: number,
  limit: number,
  read: (index: number) => Element,
  use: (chunk: Element[], start: number) => void,
): void {
  const size = Math.ceil(length / Math.ceil(length / limit));
  for (let start = 0; start < length; start += size) {
    const chunk: Element[] = [];
    for (let i = start; i < Math.min(start + size, length); i++) chunk.push(read(i));
    use(chunk, start);
  }
}

/** Room for one chunk of input: batch items, or points with 64 affine bytes and a scalar for each. */
export function reserveChunk(core: Core): number {
  return core.reserve('chunk', CHUNK_POINTS * (POINT_SIZE + 64 + 32));
}

export function reserveWorkspace(core: Core): number {
  return core.reserve('workspace', core.wasm.workspace_size_var());
}
