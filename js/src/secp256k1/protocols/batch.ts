// Verifies many signatures at once. Each verdict is that of the single call, or false where it would throw.

import { lengthOf } from '../../runtime/bytes.js';
import type { Address } from '../../runtime/instance.js';
import { SIGNED_FIELDS } from '../../runtime/items.js';
import {
  BATCH_ITEM_DIGEST_OFFSET,
  BATCH_ITEM_KEY_LENGTH_OFFSET,
  BATCH_ITEM_KEY_OFFSET,
  BATCH_ITEM_SIGNATURE_OFFSET,
  BATCH_SCHNORR,
} from '../bindings.js';
import type { Core } from '../core.js';
import { signatureLength } from '../encoding/formats.js';
import { putEncodedKey } from '../encoding/keys.js';
import { isValidItem, mapItems, type PutItem } from './batch-items.js';
import { type ECDSAVerifyOpts, readSettings, tryPutSigned } from './ecdsa.js';
import { putChallenge } from './schnorr.js';

export interface BatchItem {
  signature: Uint8Array;
  message: Uint8Array;
  publicKey: Uint8Array;
}

function verifyAll(items: readonly BatchItem[], options: number, put: PutItem): boolean[] {
  return mapItems(items, {
    fields: SIGNED_FIELDS,
    put,
    work: (core, first, count, workspace) => core.wasm.verify_batch_var(first, count, options, workspace),
    take: isValidItem,
  });
}

/** One verdict for each ECDSA signature. `opts` are those of `verify`; the "recovered" format gains the most. */
export function verifyBatch(items: readonly BatchItem[], opts: ECDSAVerifyOpts = {}): boolean[] {
  const settings = readSettings(opts);
  const { format } = settings;
  return verifyAll(items, settings.options, (core, address, fields) => {
    const [signature, message, publicKey] = fields;
    if (format !== 'der' && lengthOf(signature) !== signatureLength(format)) return false;
    const keyLength = putEncodedKey(core, address + BATCH_ITEM_KEY_OFFSET, publicKey);
    core.heap[address + BATCH_ITEM_KEY_LENGTH_OFFSET] = keyLength;
    const signatureAt = address + BATCH_ITEM_SIGNATURE_OFFSET;
    return tryPutSigned(core, signatureAt, address + BATCH_ITEM_DIGEST_OFFSET, signature, message, settings);
  });
}

function putSchnorrItem(core: Core, address: Address, fields: Uint8Array[]): boolean {
  const [signature, message, publicKey] = fields;
  if (lengthOf(signature) !== 64 || lengthOf(publicKey) !== 32) return false;
  // The first byte is for ECDSA's recovery id.
  const signatureAt = address + BATCH_ITEM_SIGNATURE_OFFSET + 1;
  const key = address + BATCH_ITEM_KEY_OFFSET;
  core.putAt(signatureAt, signature, 'signature', 64);
  core.putAt(key, publicKey, 'publicKey', 32);
  core.heap[address + BATCH_ITEM_KEY_LENGTH_OFFSET] = 32;
  putChallenge(core, address + BATCH_ITEM_DIGEST_OFFSET, signatureAt, key, message);
  return true;
}

/** One verdict for each Schnorr signature. */
export function verifySchnorrBatch(items: readonly BatchItem[]): boolean[] {
  return verifyAll(items, BATCH_SCHNORR, putSchnorrItem);
}
