// Public keys and addresses, with no wallet and no secret.
import type { OwnedBytes } from '../../runtime/bytes.js';
import { forEachChunk } from '../../runtime/lists.js';
import { given } from '../../runtime/options.js';
import * as core from '../bindings.js';
import {
  type AddressFormat,
  type AddressOpts,
  addressesIn,
  addressOf,
  formatOf,
  networkOf,
} from '../encoding/addresses.js';
import { checkOptions, checkText, withUtf8 } from '../encoding/arguments.js';
import { CHUNK, packPath, type RangeOpts, readPath, readRange } from '../encoding/path.js';

/** Which children of an xpub to derive. */
export type DerivePublicKeysOpts = RangeOpts & {
  /** The steps from the xpub to the keys' parent. Below an account's xpub, "0" receives and "1" is for change. */
  path?: string;
};

/** Which children of an xpub to derive, and how to write their addresses. */
export type DeriveAddressesOpts = DerivePublicKeysOpts &
  AddressOpts & {
    /** The kind of address. */
    format: Exclude<AddressFormat, 'solana'>;
  };

/** The children of one parent that the caller has asked for. */
interface Run {
  ancestor: Uint8Array;
  path: Uint8Array;
  traits: number;
  from: number;
  count: number;
}

function readRun(xpub: string, opts: DerivePublicKeysOpts): Run {
  const { from, count } = readRange(opts);
  const path = packPath(readPath(given(opts, 'path') ?? '', false));
  const { ancestor, traits } = withUtf8(checkText(xpub, 'xpub').trim(), (text) => core.xpubRead(text));
  return { ancestor, path, traits: traits[0], from, count };
}

/** `read` gives the results of one chunk. */
function mapRun<Result>(
  { ancestor, path, from, count }: Run,
  format: number,
  network: number,
  read: (rooms: OwnedBytes, count: number) => Result[],
): Result[] {
  const results: Result[] = [];
  forEachChunk(count, CHUNK, (done, length) => {
    results.push(...read(core.children(ancestor, path, from + done, length, format, network), length));
  });
  return results;
}

/**
 * The compressed keys of a run of an xpub's children. It also takes a ypub, zpub, tpub or their kin. Variable time.
 * @throws ERR_INVALID_KEY, ERR_UNSUPPORTED_KEY, ERR_KEY_MISMATCH for an xprv, ERR_INVALID_PATH, ERR_WATCH_ONLY for a
 * hardened step, or ERR_OUT_OF_RANGE.
 */
export function derivePublicKeys(xpub: string, opts: DerivePublicKeysOpts): OwnedBytes[] {
  checkOptions(opts, 'path', 'from', 'count');
  return mapRun(readRun(xpub, opts), core.FORMAT_KEY, core.MAINNET, (rooms, count) =>
    Array.from({ length: count }, (_, i) => rooms.slice(i * core.ADDRESS_ROOM, i * core.ADDRESS_ROOM + 33)),
  );
}

/**
 * The addresses of the keys that `derivePublicKeys` gives.
 * @throws The same; ERR_INVALID_OPTION; or ERR_KEY_MISMATCH if its version is for another kind of Bitcoin address.
 */
export function deriveAddresses(xpub: string, opts: DeriveAddressesOpts): string[] {
  checkOptions(opts, 'format', 'path', 'from', 'count', 'network');
  const run = readRun(xpub, opts);
  const format = formatOf(given(opts, 'format'), run.traits);
  return mapRun(run, format, networkOf(opts, run.traits), addressesIn);
}

/**
 * The address of any public key, such as a recovered one: 33 or 65 bytes on secp256k1. "nostr" and "p2tr" take an
 * x-only key too, and "solana" any 32 bytes.
 * @throws ERR_INVALID_POINT, ERR_INVALID_LENGTH or ERR_INVALID_OPTION.
 */
export function getAddress(publicKey: Uint8Array, format: AddressFormat, opts: AddressOpts = {}): string {
  checkOptions(opts, 'network');
  return addressOf(publicKey, format, networkOf(opts));
}

/** Ethereum's hash, which is not SHA3-256. Sign its digest with `{ prehash: false, format: 'recovered' }`. */
export function keccak256(message: Uint8Array): OwnedBytes {
  return core.keccak256(message);
}
