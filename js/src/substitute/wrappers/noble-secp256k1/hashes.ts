// @noble/secp256k1 hashes with whatever its `hashes` hold at each call. Ours may stand in only for the usual ones.
import { isBytes } from '../../../runtime/bytes.js';
import { bytesToHex } from '../../../runtime/hex.js';
import { hashes as ours } from '../../../secp256k1/hash/hashes.js';
import { decline } from '../../wrapping.js';

type Hash = (...inputs: Uint8Array[]) => unknown;
export type HashName = 'sha256' | 'hmacSha256';
export type Hashes = Record<HashName | `${HashName}Async`, Hash | undefined>;

/** Declines unless the hashes that a call would use are the usual ones. */
export type NeedHashes = (...names: HashName[]) => void;

// Taken now, since a program may assign to our `hashes` too.
const reference = /* @__PURE__ */ (() => ({ ...ours }) as Record<HashName, Hash>)();

function agrees(name: HashName, theirs: Hash): boolean {
  const sample = (): Uint8Array[] =>
    (name === 'sha256' ? [1] : [1, 2]).map((byte) => new Uint8Array(32).fill(byte));
  const digest = theirs(...sample());
  return isBytes(digest) && bytesToHex(digest) === bytesToHex(reference[name](...sample()) as Uint8Array);
}

/** For synchronous calls. The program supplies those hashes, so each new one is tried once, on a fixed input. */
export function syncHashesIn(hashes: Hashes): NeedHashes {
  const judged: Partial<Record<HashName, { hash: Hash; isUsual: boolean }>> = Object.create(null);
  return (...names) => {
    for (const name of names) {
      const hash = hashes[name];
      if (typeof hash !== 'function') decline();
      if (judged[name]?.hash !== hash) judged[name] = { hash, isUsual: agrees(name, hash) };
      if (!judged[name]?.isUsual) decline();
    }
  };
}

/** For asynchronous calls. Those hashes come with the library, and count as usual until they are replaced. */
export function asyncHashesIn(hashes: Hashes): NeedHashes {
  const first = { ...hashes };
  return (...names) => {
    if (names.some((name) => hashes[`${name}Async`] !== first[`${name}Async`])) decline();
  };
}
