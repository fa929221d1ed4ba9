// MuSig2's aggregate key: sorting, aggregating and tweaking. All of it is public, and takes variable time.

import { copyBytes, type OwnedBytes, typeOf } from '../../../runtime/bytes.js';
import { plainError, rangeError, typeError } from '../../../runtime/errors.js';
import { given } from '../../../runtime/options.js';
import {
  MUSIG_KEYS_ENCODED_OFFSET,
  MUSIG_KEYS_SIZE,
  MUSIG_TWEAK_CANCELS,
  MUSIG_TWEAK_TOO_LARGE,
  STORED_POINT_SIZE,
} from '../../bindings.js';
import { type Core, needVerifyingTable, run } from '../../core.js';
import { checkList, checkObject } from '../../encoding/arguments.js';
import { blame, joinContributions, MAX_LENGTH, putList, reservePoints } from './contributions.js';

export interface Tweak {
  readonly tweak: Uint8Array;
  /** True for a Taproot tweak (BIP341), and false for a plain one (BIP32). */
  readonly xOnly: boolean;
}

/** An aggregate key, with all that it was made from. It is plain data, and may be cloned or sent to a worker. */
export interface Keys {
  /** The key that verifies the final signature. */
  readonly xOnlyPublicKey: OwnedBytes;
  /** The same key with its parity: 33 bytes. */
  readonly publicKey: OwnedBytes;
  readonly publicKeys: readonly OwnedBytes[];
  readonly tweaks: readonly Tweak[];
}

/** What tweaking does not change. */
export interface Signers {
  readonly count: number;
  /** Their compressed keys, joined. */
  readonly list: Uint8Array;
  /** The same as stored_points, which spares each verification a square root. */
  readonly points: Uint8Array;
  /** Made when it is first needed. */
  indices: Map<string, number> | null;
}

/** The library's own side of a Keys. No caller sees these arrays, so none can change them. */
export interface Aggregate {
  readonly signers: Signers;
  readonly tweaks: readonly Tweak[];
  /** A musig_keys. */
  readonly state: Uint8Array;
}

const aggregates = /* @__PURE__ */ new WeakMap<Keys, Aggregate>();

function splitKeys(list: Uint8Array): OwnedBytes[] {
  const keys: OwnedBytes[] = [];
  for (let at = 0; at < list.length; at += 33) keys.push(list.slice(at, at + 33));
  return keys;
}

function compareKeys(a: Uint8Array, b: Uint8Array): number {
  let i = 0;
  while (i < 32 && a[i] === b[i]) i++;
  return a[i] - b[i];
}

/** Copies of the compressed keys, in BIP327's order. Signers who sort get one aggregate key from any order. */
export function sortKeys(publicKeys: readonly Uint8Array[]): OwnedBytes[] {
  return splitKeys(joinContributions(publicKeys, 'publicKeys', 'pubkey')).sort(compareKeys);
}

/** Private copies of at most `max` tweaks. */
function readTweaks(tweaks: readonly Tweak[], max: number): Tweak[] {
  return Array.from({ length: checkList(tweaks, 'tweaks', 0, max) }, (_, i) => {
    const item = given(tweaks, i) as Tweak;
    checkObject(item, `tweaks[${i}]`);
    const tweak = copyBytes(given(item, 'tweak'), `tweaks[${i}].tweak`, 32);
    // There is no default: the wrong kind gives another key, to which money could be sent.
    const xOnly = given(item, 'xOnly');
    if (typeof xOnly !== 'boolean')
      throw typeError('ERR_INVALID_TYPE', `tweaks[${i}].xOnly must be true or false, got ${typeOf(xOnly)}`);
    return { tweak, xOnly };
  });
}

function sumKeys(core: Core, list: Uint8Array): Aggregate {
  const count = list.length / 33;
  const listAt = putList(core, list);
  const points = reservePoints(core, count);
  const parsed = core.wasm.musig_parse_points_var(points, listAt, count);
  if (parsed < count) throw blame('pubkey', parsed);
  const keys = core.allocate(MUSIG_KEYS_SIZE);
  const workspace = core.reserve('workspace', core.wasm.musig_workspace_size_var());
  if (!core.wasm.musig_aggregate_keys_var(keys, listAt, points, count, workspace))
    throw plainError('ERR_INFINITY', 'the aggregate of these keys is infinity, which is no key');
  return {
    signers: { count, list, points: core.take(points, count * STORED_POINT_SIZE), indices: null },
    tweaks: [],
    state: core.take(keys, MUSIG_KEYS_SIZE),
  };
}

function applyTweaks(core: Core, aggregate: Aggregate, tweaks: readonly Tweak[]): Aggregate {
  const keys = core.put(aggregate.state, 'keys', MUSIG_KEYS_SIZE);
  core.repeat(tweaks.length, (i) => {
    needVerifyingTable(core);
    const { tweak, xOnly } = tweaks[i];
    const result = core.wasm.musig_tweak_var(keys, core.put(tweak, 'tweak', 32), Number(xOnly));
    if (result === MUSIG_TWEAK_TOO_LARGE)
      throw rangeError('ERR_INVALID_TWEAK', `tweaks[${i}].tweak must be below n, the order of the curve`);
    if (result === MUSIG_TWEAK_CANCELS)
      throw plainError('ERR_CANCELLED_KEY', `tweaks[${i}] turns the key into infinity`);
  });
  return {
    signers: aggregate.signers,
    tweaks: aggregate.tweaks.concat(tweaks),
    state: core.take(keys, MUSIG_KEYS_SIZE),
  };
}

function makeAggregate(publicKeys: readonly Uint8Array[], tweaks: readonly Tweak[]): Aggregate {
  const list = joinContributions(publicKeys, 'publicKeys', 'pubkey');
  const copies = readTweaks(tweaks, MAX_LENGTH);
  const untweaked = run(sumKeys, list);
  return copies.length === 0 ? untweaked : run(applyTweaks, untweaked, copies);
}

export function xOnlyKeyOf({ state }: Aggregate): OwnedBytes {
  return state.slice(MUSIG_KEYS_ENCODED_OFFSET + 1, MUSIG_KEYS_ENCODED_OFFSET + 33);
}

function toKeys(aggregate: Aggregate): Keys {
  const keys = Object.freeze({
    xOnlyPublicKey: xOnlyKeyOf(aggregate),
    publicKey: aggregate.state.slice(MUSIG_KEYS_ENCODED_OFFSET, MUSIG_KEYS_ENCODED_OFFSET + 33),
    publicKeys: Object.freeze(splitKeys(aggregate.signers.list)),
    tweaks: Object.freeze(aggregate.tweaks.map(({ tweak, xOnly }) => ({ tweak: tweak.slice(), xOnly }))),
  });
  aggregates.set(keys, aggregate);
  return keys;
}

/**
 * What lies behind the argument `keys`. A clone, or an object from another copy of the library, is aggregated again
 * from its lists. Call it before the module is in use.
 */
export function aggregateOf(keys: Keys): Aggregate {
  const known = aggregates.get(keys);
  if (known) return known;
  const publicKeys = given(keys, 'publicKeys');
  if (publicKeys === undefined)
    throw typeError('ERR_INVALID_TYPE', `keys must be the result of aggregateKeys, got ${typeOf(keys)}`);
  return makeAggregate(publicKeys, given(keys, 'tweaks') as Tweak[]);
}

/** The aggregate of compressed keys in the order given, with each tweak applied in turn. */
export function aggregateKeys(publicKeys: readonly Uint8Array[], tweaks: readonly Tweak[] = []): Keys {
  return toKeys(makeAggregate(publicKeys, tweaks));
}

/** The same keys with more tweaks, such as one that depends on the key so far. `keys` stays as it is. */
export function tweakKeys(keys: Keys, tweaks: readonly Tweak[]): Keys {
  const aggregate = aggregateOf(keys);
  return toKeys(run(applyTweaks, aggregate, readTweaks(tweaks, MAX_LENGTH - aggregate.tweaks.length)));
}

const textOf = (key: Uint8Array): string => String.fromCharCode.apply(null, key as unknown as number[]);

/** The index of the first signer with this compressed key, if there is one. */
export function indexOfSigner(signers: Signers, key: Uint8Array): number | undefined {
  if (signers.indices === null) {
    const indices = new Map<string, number>();
    for (let i = signers.count - 1; i >= 0; i--)
      indices.set(textOf(signers.list.subarray(33 * i, 33 * i + 33)), i);
    signers.indices = indices;
  }
  return signers.indices.get(textOf(key));
}
