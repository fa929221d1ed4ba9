// Reads the items of a batch. Any element of the list may be anything, and a bad one affects no other.
import { isReadable } from './bytes.js';
import { given, tryReading } from './options.js';

/** The fields of an item to verify, in the order in which they are read. */
export const SIGNED_FIELDS = ['signature', 'message', 'publicKey'];

/**
 * Makes a reader of the byte arrays `names` of one item. It reads each once, and gives undefined unless all are
 * arrays. That may run the caller's getters, and the next item's may refill the same arrays: copy them before then.
 */
export function itemReader(
  items: readonly unknown[],
  names: readonly string[],
): (index: number) => Uint8Array[] | undefined {
  const fieldsOf = (item: unknown) => names.map((name) => given(item as Record<string, Uint8Array>, name));
  return (index) => {
    const fields = tryReading(items, index, fieldsOf);
    return fields?.every(isReadable) ? (fields as Uint8Array[]) : undefined;
  };
}
