// Recovers the public keys of many ECDSA signatures at once.

import { lengthOf, type OwnedBytes } from '../../runtime/bytes.js';
import { BATCH_ITEM_DIGEST_OFFSET, BATCH_ITEM_KEY_OFFSET, BATCH_ITEM_SIGNATURE_OFFSET } from '../bindings.js';
import { takePublicKey } from '../encoding/keys.js';
import { isValidItem, mapItems } from './batch-items.js';
import { type ECDSARecoverOpts, readRecoverOpts, tryPutDigest } from './ecdsa.js';

export interface RecoverItem {
  /** In the "recovered" format. */
  signature: Uint8Array;
  message: Uint8Array;
}

export const RECOVER_FIELDS = ['signature', 'message'];

/** For each item, what `recoverPublicKey` gives with these `opts`; or null where it would throw. */
export function recoverBatch(
  items: readonly RecoverItem[],
  opts: ECDSARecoverOpts = {},
): (OwnedBytes | null)[] {
  const { prehash, isCompressed } = readRecoverOpts(opts);
  return mapItems(items, {
    fields: RECOVER_FIELDS,
    put(core, address, fields) {
      const [signature, message] = fields;
      if (lengthOf(signature) !== 65) return false;
      core.putAt(address + BATCH_ITEM_SIGNATURE_OFFSET, signature, 'signature', 65);
      return tryPutDigest(core, address + BATCH_ITEM_DIGEST_OFFSET, message, prehash);
    },
    work: (core, first, count, workspace) => core.wasm.recover_batch_var(first, count, workspace),
    take: (core, item) =>
      isValidItem(core, item) ? takePublicKey(core, item + BATCH_ITEM_KEY_OFFSET, isCompressed) : null,
  });
}
