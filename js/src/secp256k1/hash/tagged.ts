// BIP340's tagged hash.
import { isBytes, type OwnedBytes, typeOf } from '../../runtime/bytes.js';
import { typeError } from '../../runtime/errors.js';
import { SHA256_SIZE } from '../bindings.js';
import { run } from '../core.js';
import { putHash } from './hashes.js';

let encoder: TextEncoder | undefined;

function bytesOfTag(tag: unknown): Uint8Array {
  if (isBytes(tag)) return tag;
  if (typeof tag !== 'string')
    throw typeError('ERR_INVALID_TYPE', `tag must be a string or a Uint8Array, got ${typeOf(tag)}`);
  encoder ??= new TextEncoder();
  return encoder.encode(tag);
}

/** SHA-256 of SHA-256(tag), twice, and then the parts. A tag that is a string is read as UTF-8. */
export function taggedHash(tag: string | Uint8Array, ...parts: Uint8Array[]): OwnedBytes {
  const tagBytes = bytesOfTag(tag);
  return run((core) => {
    const { wasm } = core;
    const digest = core.allocate(32);
    const state = core.allocate(SHA256_SIZE);
    putHash(core, digest, tagBytes, 'tag');
    wasm.hash_start(state);
    wasm.hash_update(state, digest, 32);
    wasm.hash_update(state, digest, 32);
    for (let i = 0; i < parts.length; i++) core.stream(state, parts[i], `parts[${i}]`);
    wasm.hash_finish(digest, state);
    return core.take(digest, 32);
  });
}
