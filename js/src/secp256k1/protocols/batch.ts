// Verifies many signatures at once. Each verdict is that of the single call, or false where it would throw.

import { copyInto, isReadable, lengthOf } from '../../runtime/bytes.js';
import { given, tryReading } from '../../runtime/options.js';
import { type Core, needVerifyingTable, run } from '../core.js';
import { signatureLength } from '../encoding/formats.js';
import { putEncodedKey } from '../encoding/keys.js';
import {
  CHUNK_ITEMS,
  ITEM_DIGEST,
  ITEM_KEY,
  ITEM_KEY_LENGTH,
  ITEM_SIZE,
  ITEM_VALID,
  LARGE,
  SCHNORR,
} from '../layout.js';
import { checkList, forEachChunk, reserveChunk, reserveWorkspace } from '../lists.js';
import { type ECDSAVerifyOpts, readSettings, tryPutSigned } from './ecdsa.js';
import { putSchnorrSigned } from './schnorr.js';

export interface BatchItem {
  signature: Uint8Array;
  message: Uint8Array;
  publicKey: Uint8Array;
}

/**
 * Writes an item at `address`. Returns the length of its key, or 0 to refuse it. It refuses by looking, and not by
 * catching errors: one from the engine, such as a full stack, says nothing about a signature.
 */
type PutItem = (core: Core, address: number, item: BatchItem) => number;

function fieldsOf(item: BatchItem): Partial<BatchItem> {
  return {
    signature: given(item, 'signature'),
    message: given(item, 'message'),
    publicKey: given(item, 'publicKey'),
  };
}

function hasBytes(item: Partial<BatchItem> | undefined): item is BatchItem {
  return !!item && isReadable(item.signature) && isReadable(item.message) && isReadable(item.publicKey);
}

function verifyAll(items: readonly BatchItem[], options: number, putItem: PutItem): boolean[] {
  const length = checkList(items, 'items');
  const verdicts: boolean[] = [];

  // Each item is hashed and copied before the next is read, whose getters may reuse its arrays. The chunk waits
  // outside the module, since a getter may also start a batch of its own. A key length of zero refuses an item.
  const waiting = new Uint8Array(Math.min(length, CHUNK_ITEMS) * ITEM_SIZE);
  const addItem = (core: Core, item: BatchItem, offset: number): void => {
    core.heap[LARGE + ITEM_KEY_LENGTH] = putItem(core, LARGE, item);
    copyInto(waiting, offset, core.heap, ITEM_SIZE, LARGE);
  };
  const verifyWaiting = (core: Core, count: number): void => {
    needVerifyingTable(core);
    const workspace = reserveWorkspace(core);
    const first = reserveChunk(core);
    const { heap } = core;
    copyInto(heap, first, waiting, count * ITEM_SIZE);
    core.wasm.verify_batch_var(first, count, options, workspace);
    for (let i = 0; i < count; i++) verdicts.push(heap[first + i * ITEM_SIZE + ITEM_VALID] === 1);
  };

  forEachChunk(length, CHUNK_ITEMS, (start, count) => {
    waiting.fill(0);
    for (let i = 0; i < count; i++) {
      const item = tryReading(items, start + i, fieldsOf);
      if (hasBytes(item)) run(addItem, item, i * ITEM_SIZE);
    }
    run(verifyWaiting, count);
  });
  return verdicts;
}

/** One verdict for each ECDSA signature. `opts` are those of `verify`; the "recovered" format gains the most. */
export function verifyBatch(items: readonly BatchItem[], opts: ECDSAVerifyOpts = {}): boolean[] {
  const settings = readSettings(opts);
  const { format } = settings;
  return verifyAll(items, settings.options, (core, address, { signature, message, publicKey }) => {
    if (format !== 'der' && lengthOf(signature) !== signatureLength(format)) return 0;
    const length = putEncodedKey(core, address + ITEM_KEY, publicKey);
    return tryPutSigned(core, address, address + ITEM_DIGEST, signature, message, settings) ? length : 0;
  });
}

/** One verdict for each Schnorr signature. */
export function verifySchnorrBatch(items: readonly BatchItem[]): boolean[] {
  return verifyAll(items, SCHNORR, (core, address, { signature, message, publicKey }) => {
    if (lengthOf(signature) !== 64 || lengthOf(publicKey) !== 32) return 0;
    core.put(address + ITEM_KEY, publicKey, 'publicKey', 32);
    putSchnorrSigned(core, address + 1, address + ITEM_DIGEST, address + ITEM_KEY, signature, message);
    return 32;
  });
}
