// The built entry and its peers, as the tests see them.
import { createPrivateKey, createPublicKey } from 'node:crypto';
import * as noble from '@noble/ed25519';
import sodium from 'libsodium-wrappers-sumo';
import { concat, fromHex } from '../../support/bytes.mjs';
import { sha512 } from '../model.mjs';

export * as curves from '@noble/curves/ed25519.js';
export * as lib from '../../../dist/esm/entries/ed25519.js';
export { noble, sodium };

noble.hashes.sha512 = (message) => sha512(message);
await sodium.ready;

// Node takes raw keys only inside the DER of RFC 8410, whose last byte of OID names the algorithm.
const OID = { ed25519: '70', x25519: '6e' };

export function nodeSecretKey(algorithm, bytes) {
  const key = concat(fromHex(`302e020100300506032b65${OID[algorithm]}04220420`), bytes);
  return createPrivateKey({ key, format: 'der', type: 'pkcs8' });
}

export function nodePublicKey(algorithm, bytes) {
  const key = concat(fromHex(`302a300506032b65${OID[algorithm]}032100`), bytes);
  return createPublicKey({ key, format: 'der', type: 'spki' });
}

export function nodePublicKeyOf(algorithm, secretKey) {
  const publicKey = createPublicKey(nodeSecretKey(algorithm, secretKey));
  return new Uint8Array(publicKey.export({ format: 'der', type: 'spki' }).subarray(-32));
}

/** What `verify` says of one item of a batch. */
export const verifyItem = (api, { signature, message, publicKey }, ...opts) =>
  api.verify(signature, message, publicKey, ...opts);
