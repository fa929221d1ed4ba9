// Older builds of libsecp256k1 do not reduce a digest of n or more for RFC 6979, and so sign it with another nonce.
import { run } from '../../../secp256k1/core.js';
import { putScalar } from '../../../secp256k1/encoding/keys.js';

/** Leaves such a digest to the original, by refusing it as a scalar. A hash gives one about once in 2^128 times. */
export function declineUnreduced(digest: Uint8Array): void {
  run((core) => putScalar(core, digest, 'digest'));
}
