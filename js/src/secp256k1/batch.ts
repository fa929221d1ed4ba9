// Verifies many signatures at once. Each verdict is that of the single call, or false where it would throw.
import { isReadable, lengthOf } from '../common/bytes.js';
import { type Core, needVerifyingTable, run } from './core.js';
import { type ECDSAVerifyOpts, readSettings, tryPutSigned } from './ecdsa.js';
import { signatureLength } from './formats.js';
import { putEncodedKey } from './keys.js';
import {
  CHUNK_ITEMS,
  ITEM_DIGEST,
  ITEM_KEY,
  ITEM_KEY_LENGTH,
  ITEM_SIZE,
  ITEM_VALID,
  SCHNORR,
} from './layout.js';
import { checkList, forEachChunk, reserveChunk, reserveWorkspace } from './lists.js';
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

/** The item's three fields; or undefined if it is no object, or one of its getters throws. */
function readItem(items: readonly BatchItem[], index: number): BatchItem | undefined {
  try {
    const { signature, message, publicKey } = items[index];
    return { signature, message, publicKey };
  } catch {
    return undefined;
  }
}

function hasBytes(item: BatchItem | undefined): item is BatchItem {
  return !!item && isReadable(item.signature) && isReadable(item.message) && isReadable(item.publicKey);
}

function verifyAll(items: readonly BatchItem[], options: number, putItem: PutItem): boolean[] {
  const verdicts: boolean[] = [];
  const verifyChunk = (core: Core, chunk: (BatchItem | undefined)[]): void => {
    needVerifyingTable(core);
    const workspace = reserveWorkspace(core);
    const first = reserveChunk(core);
    const { heap } = core;
    heap.fill(0, first, first + chunk.length * ITEM_SIZE);
    chunk.forEach((item, i) => {
      const address = first + i * ITEM_SIZE;
      heap[address + ITEM_KEY_LENGTH] = hasBytes(item) ? putItem(core, address, item) : 0;
    });
    core.wasm.verify_batch_var(first, chunk.length, options, workspace);
    for (let i = 0; i < chunk.length; i++) verdicts.push(heap[first + i * ITEM_SIZE + ITEM_VALID] === 1);
  };
  forEachChunk(
    checkList(items, 'items'),
    CHUNK_ITEMS,
    (index) => readItem(items, index),
    (chunk) => run(verifyChunk, chunk),
  );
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
