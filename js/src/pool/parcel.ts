// A parcel is a stretch of a caller's list, copied for one worker. The bytes of all its items share one array: a
// message with thousands of small arrays is slow, and would carry the whole buffer that each is a view of.
import { copyInto, lengthOf } from '../runtime/bytes.js';

export type Field = Uint8Array | string;

export interface Parcel {
  bytes: Uint8Array;
  /** For each item, how many fields it has. */
  counts: number[];
  /** For each field, its text, or how many of the bytes it takes. */
  fields: (number | string)[];
  /** Bytes and characters, in all. */
  size: number;
}

/** A parcel ends with the item that takes it past either limit. The first bounds memory, and the second the stall. */
const MAX_SIZE = 2 ** 20;
const MAX_MILLISECONDS = 4;

/** Packs the items from `start` on: at least one, and `limit` at most. Each is copied before the next is read. */
export function pack(read: (index: number) => Field[], start: number, limit: number): Parcel {
  const deadline = performance.now() + MAX_MILLISECONDS;
  const counts: number[] = [];
  const fields: (number | string)[] = [];
  let bytes = new Uint8Array(0);
  let used = 0;
  let characters = 0;
  do {
    const item = read(start + counts.length);
    counts.push(item.length);
    for (const field of item) {
      if (typeof field === 'string') {
        fields.push(field);
        characters += field.length;
        continue;
      }
      const length = lengthOf(field);
      if (used + length > bytes.length) bytes = grown(bytes, used + length);
      copyInto(bytes, used, field, length);
      fields.push(length);
      used += length;
    }
  } while (counts.length < limit && used + characters < MAX_SIZE && performance.now() < deadline);
  return { bytes, counts, fields, size: used + characters };
}

function grown(bytes: Uint8Array, needed: number): Uint8Array<ArrayBuffer> {
  const larger = new Uint8Array(Math.max(needed, 2 * bytes.length));
  larger.set(bytes);
  return larger;
}

/** The items, as `read` gave them. */
export function unpack({ bytes, counts, fields }: Parcel): Field[][] {
  let next = 0;
  let used = 0;
  return counts.map((count) => {
    const item: Field[] = [];
    while (item.length < count) {
      const field = fields[next++];
      if (typeof field === 'string') {
        item.push(field);
        continue;
      }
      item.push(bytes.subarray(used, used + field));
      used += field;
    }
    return item;
  });
}
