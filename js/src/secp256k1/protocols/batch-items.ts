// Takes a list of items through the module, a chunk at a time, for verification and for recovery.

import { copyInto } from '../../runtime/bytes.js';
import type { Address } from '../../runtime/instance.js';
import { itemReader } from '../../runtime/items.js';
import { checkList, forEachChunk } from '../../runtime/lists.js';
import { BATCH_ITEM_SIZE, BATCH_ITEM_VALID_OFFSET, BATCH_MAX_ITEMS } from '../bindings.js';
import { type Core, needVerifyingTable, run } from '../core.js';
import { reserveChunk, reserveWorkspace } from '../lists.js';

/**
 * Writes an item's fields as the batch_item at `address`. Returns false to refuse it. It refuses by looking, and not
 * by catching errors: one from the engine, such as a full stack, says nothing about a signature.
 */
export type PutItem = (core: Core, address: Address, fields: Uint8Array[]) => boolean;

interface Steps<Result> {
  /** The names of the byte arrays that an item must have. */
  fields: readonly string[];
  put: PutItem;
  work(core: Core, first: Address, count: number, workspace: Address): void;
  take(core: Core, item: Address): Result;
}

export function isValidItem(core: Core, item: Address): boolean {
  return core.heap[item + BATCH_ITEM_VALID_OFFSET] === 1;
}

export function mapItems<Result>(items: readonly unknown[], steps: Steps<Result>): Result[] {
  const length = checkList(items, 'items');
  const read = itemReader(items, steps.fields);
  const results: Result[] = [];

  // Each item is hashed and copied before the next is read, whose getters may reuse its arrays. The chunk waits
  // outside the module, since a getter may also start a batch of its own. A refused item stays all zeros.
  const waiting = new Uint8Array(Math.min(length, BATCH_MAX_ITEMS) * BATCH_ITEM_SIZE);
  const addItem = (core: Core, fields: Uint8Array[], offset: number): void => {
    const address = core.allocate(BATCH_ITEM_SIZE);
    if (steps.put(core, address, fields)) copyInto(waiting, offset, core.heap, BATCH_ITEM_SIZE, address);
  };
  const workOnWaiting = (core: Core, count: number): void => {
    needVerifyingTable(core, count);
    const workspace = reserveWorkspace(core);
    const first = reserveChunk(core);
    copyInto(core.heap, first, waiting, count * BATCH_ITEM_SIZE);
    steps.work(core, first, count, workspace);
    for (let i = 0; i < count; i++) results.push(steps.take(core, first + i * BATCH_ITEM_SIZE));
  };

  forEachChunk(length, BATCH_MAX_ITEMS, (start, count) => {
    waiting.fill(0);
    for (let i = 0; i < count; i++) {
      const fields = read(start + i);
      if (fields) run(addItem, fields, i * BATCH_ITEM_SIZE);
    }
    run(workOnWaiting, count);
  });
  return results;
}
