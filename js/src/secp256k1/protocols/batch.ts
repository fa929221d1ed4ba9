// Verifies many signatures at once. Each verdict is that of the single call, or false where it would throw.

import { copyInto, isReadable, lengthOf } from '../../runtime/bytes.js';
import type { Address } from '../../runtime/instance.js';
import { given, tryReading } from '../../runtime/options.js';
import {
  BATCH_ITEM_DIGEST_OFFSET,
  BATCH_ITEM_KEY_LENGTH_OFFSET,
  BATCH_ITEM_KEY_OFFSET,
  BATCH_ITEM_SIGNATURE_OFFSET,
  BATCH_ITEM_SIZE,
  BATCH_ITEM_VALID_OFFSET,
  BATCH_MAX_ITEMS,
  BATCH_SCHNORR,
} from '../bindings.js';
import { type Core, needVerifyingTable, run } from '../core.js';
import { signatureLength } from '../encoding/formats.js';
import { putEncodedKey } from '../encoding/keys.js';
import { checkList, forEachChunk, reserveChunk, reserveWorkspace } from '../lists.js';
import { type ECDSAVerifyOpts, readSettings, tryPutSigned } from './ecdsa.js';
import { putChallenge } from './schnorr.js';

export interface BatchItem {
  signature: Uint8Array;
  message: Uint8Array;
  publicKey: Uint8Array;
}

/**
 * Writes an item at `address`. Returns the length of its key, or 0 to refuse it. It refuses by looking, and not by
 * catching errors: one from the engine, such as a full stack, says nothing about a signature.
 */
type PutItem = (core: Core, address: Address, item: BatchItem) => number;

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
  const waiting = new Uint8Array(Math.min(length, BATCH_MAX_ITEMS) * BATCH_ITEM_SIZE);
  const addItem = (core: Core, item: BatchItem, offset: number): void => {
    const address = core.allocate(BATCH_ITEM_SIZE);
    core.heap[address + BATCH_ITEM_KEY_LENGTH_OFFSET] = putItem(core, address, item);
    copyInto(waiting, offset, core.heap, BATCH_ITEM_SIZE, address);
  };
  const verifyWaiting = (core: Core, count: number): void => {
    needVerifyingTable(core);
    const workspace = reserveWorkspace(core);
    const first = reserveChunk(core);
    const { heap } = core;
    copyInto(heap, first, waiting, count * BATCH_ITEM_SIZE);
    core.wasm.verify_batch_var(first, count, options, workspace);
    for (let i = 0; i < count; i++)
      verdicts.push(heap[first + i * BATCH_ITEM_SIZE + BATCH_ITEM_VALID_OFFSET] === 1);
  };

  forEachChunk(length, BATCH_MAX_ITEMS, (start, count) => {
    waiting.fill(0);
    for (let i = 0; i < count; i++) {
      const item = tryReading(items, start + i, fieldsOf);
      if (hasBytes(item)) run(addItem, item, i * BATCH_ITEM_SIZE);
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
    const length = putEncodedKey(core, address + BATCH_ITEM_KEY_OFFSET, publicKey);
    const signatureAt = address + BATCH_ITEM_SIGNATURE_OFFSET;
    return tryPutSigned(core, signatureAt, address + BATCH_ITEM_DIGEST_OFFSET, signature, message, settings)
      ? length
      : 0;
  });
}

/** One verdict for each Schnorr signature. */
export function verifySchnorrBatch(items: readonly BatchItem[]): boolean[] {
  return verifyAll(items, BATCH_SCHNORR, (core, address, { signature, message, publicKey }) => {
    if (lengthOf(signature) !== 64 || lengthOf(publicKey) !== 32) return 0;
    // The first byte is for ECDSA's recovery id.
    const signatureAt = address + BATCH_ITEM_SIGNATURE_OFFSET + 1;
    const key = address + BATCH_ITEM_KEY_OFFSET;
    core.putAt(signatureAt, signature, 'signature', 64);
    core.putAt(key, publicKey, 'publicKey', 32);
    putChallenge(core, address + BATCH_ITEM_DIGEST_OFFSET, signatureAt, key, message);
    return 32;
  });
}
