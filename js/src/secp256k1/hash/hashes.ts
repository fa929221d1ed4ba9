// SHA-256, by the module.
import { checkBytes, copyInto, type OwnedBytes } from '../../runtime/bytes.js';
import { type Core, run } from '../core.js';
import { DIGEST, LARGE, STATE } from '../layout.js';

export function putHash(core: Core, address: number, value: unknown, name: string): void {
  core.wasm.hash_start(STATE);
  core.stream(STATE, value, name);
  core.wasm.hash_finish(address, STATE);
}

/** The SHA-256 of `message`. */
export function hash(message: Uint8Array): OwnedBytes {
  return run((core) => {
    putHash(core, DIGEST, message, 'message');
    return core.take(DIGEST, 32);
  });
}

/** RFC 2104. */
function hmacSha256(key: Uint8Array, message: Uint8Array): OwnedBytes {
  return run((core) => {
    const { heap, wasm } = core;
    const length = checkBytes(key, 'key');
    if (length > 64) putHash(core, LARGE, key, 'key');
    else copyInto(heap, LARGE, key, length);
    const start = (pad: number): void => {
      for (let i = 0; i < 64; i++) heap[LARGE + i] ^= pad;
      wasm.hash_start(STATE);
      wasm.hash_update(STATE, LARGE, 64);
    };
    start(0x36);
    core.stream(STATE, message, 'message');
    wasm.hash_finish(DIGEST, STATE);
    start(0x36 ^ 0x5c);
    wasm.hash_update(STATE, DIGEST, 32);
    wasm.hash_finish(DIGEST, STATE);
    return core.take(DIGEST, 32);
  });
}

/**
 * @noble/secp256k1 needs these to be set. Here they work from the start, and setting them changes nothing else:
 * the library always uses the module's own SHA-256.
 */
export const hashes: {
  sha256: ((message: Uint8Array) => OwnedBytes) | undefined;
  hmacSha256: ((key: Uint8Array, message: Uint8Array) => OwnedBytes) | undefined;
  sha256Async: (message: Uint8Array) => Promise<OwnedBytes>;
  hmacSha256Async: (key: Uint8Array, message: Uint8Array) => Promise<OwnedBytes>;
} = {
  sha256: hash,
  hmacSha256,
  sha256Async: async (message) => hash(message),
  hmacSha256Async: async (key, message) => hmacSha256(key, message),
};
