// @noble/secp256k1 and @noble/ed25519 hash with whatever their `hashes` hold at each call. Ours may stand in only
// for the usual ones.
import { isBytes } from '../../../runtime/bytes.js';
import { bytesToHex } from '../../../runtime/hex.js';
import type { Functions } from '../../functions.js';
import { type Callable, decline } from '../../wrapping.js';

type Hash = (...inputs: Uint8Array[]) => unknown;
type HashName = 'sha256' | 'hmacSha256' | 'sha512';
export type Hashes = Partial<Record<HashName | `${HashName}Async`, Hash>>;

/** Declines unless the hashes that a call would use are the usual ones. */
export type NeedHashes = (...names: HashName[]) => void;

function agrees(name: HashName, theirs: Hash, usual: Hashes): boolean {
  const sample = (): Uint8Array[] =>
    (name === 'hmacSha256' ? [1, 2] : [1]).map((byte) => new Uint8Array(32).fill(byte));
  const digest = theirs(...sample());
  return isBytes(digest) && bytesToHex(digest) === bytesToHex(usual[name]?.(...sample()) as Uint8Array);
}

/** For synchronous calls. The program supplies those hashes, so each new one is tried once, on a fixed input. */
function syncHashesIn(hashes: Hashes, usual: Hashes): NeedHashes {
  const judged: Partial<Record<HashName, { hash: Hash; isUsual: boolean }>> = Object.create(null);
  return (...names) => {
    for (const name of names) {
      const hash = hashes[name];
      if (typeof hash !== 'function') decline();
      if (judged[name]?.hash !== hash) judged[name] = { hash, isUsual: agrees(name, hash, usual) };
      if (!judged[name]?.isUsual) decline();
    }
  };
}

/** For asynchronous calls. Those hashes come with the library, and count as usual until they are replaced. */
function asyncHashesIn(hashes: Hashes): NeedHashes {
  const first = { ...hashes };
  return (...names) => {
    if (names.some((name) => hashes[`${name}Async`] !== first[`${name}Async`])) decline();
  };
}

/** `ours`, for a function that always uses the hash `name`. */
export const needing =
  (need: NeedHashes, name: HashName, ours: Callable): Callable =>
  (...args) => {
    need(name);
    return (ours as (...args: unknown[]) => unknown)(...args);
  };

/** Each function of `make` under its own name, and with `Async` after it. `usual` are our own hashes. */
export function inBothForms(hashes: Hashes, usual: Hashes, make: (need: NeedHashes) => Functions): Functions {
  const functions = make(syncHashesIn(hashes, usual));
  for (const [name, ours] of Object.entries(make(asyncHashesIn(hashes)))) {
    // Not an async function: a refusal must be thrown at once, so that the original can run instead.
    functions[`${name}Async`] = (...args) =>
      Promise.resolve((ours as (...args: unknown[]) => unknown)(...args));
  }
  return functions;
}
