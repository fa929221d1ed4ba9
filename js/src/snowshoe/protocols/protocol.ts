// What the protocols share: seeds, and SHA-512 under a label. docs/snowshoe.md lists the bytes of every hash.

import { type OwnedBytes, randomBytes } from '../../runtime/bytes.js';
import { plainError } from '../../runtime/errors.js';
import { type Core, checkScalar, multiplyBase } from '../core.js';
import { DIGEST, HASH, LABEL, RESULT } from '../layout.js';

export interface KeyPair {
  secretKey: OwnedBytes;
  publicKey: OwnedBytes;
}

/** Gives `use` the caller's seed, or else random bytes, which it then wipes. */
export function withSeed<Result>(
  seed: Uint8Array | undefined,
  length: number,
  use: (seed: Uint8Array) => Result,
): Result {
  if (seed !== undefined) return use(seed);
  const random = randomBytes(length);
  try {
    return use(random);
  } finally {
    random.fill(0);
  }
}

/** Turns the 32 bytes at `secret` into a secret key, and leaves its public key at `result`. */
export function deriveKeyPair(core: Core, result: number, secret: number, name: string): void {
  core.wasm.secret_gen(secret);
  checkScalar(core, secret, `the key made from ${name}`);
  multiplyBase(core, result, secret);
}

/** A part of a hash's input: where it lies in the module's memory, and its length. */
type Part = [address: number, length: number];

/** Leaves in DIGEST the hash of a label's length, the label, the parts, and then any message. */
export function hash(core: Core, purpose: string, parts: Part[], message?: Uint8Array): void {
  const { heap, wasm } = core;
  const label = `glasscurve/snowshoe/${purpose}`;
  heap[LABEL] = label.length;
  for (let i = 0; i < label.length; i++) heap[LABEL + 1 + i] = label.charCodeAt(i);
  wasm.hash_start(HASH);
  wasm.hash_update(HASH, LABEL, 1 + label.length);
  for (const [address, length] of parts) wasm.hash_update(HASH, address, length);
  if (message) core.stream(HASH, message, 'message');
  wasm.hash_finish(DIGEST, HASH);
}

/** Hashes the shared point in RESULT, and then `context`. Refuses the identity, which anyone can guess. */
export function hashSharedPoint(core: Core, purpose: string, ...context: Part[]): void {
  if (!core.wasm.is_point(RESULT))
    throw plainError('ERR_INFINITY', 'the shared point is the identity, so it is no secret');
  hash(core, purpose, [[RESULT, 64], ...context]);
}
