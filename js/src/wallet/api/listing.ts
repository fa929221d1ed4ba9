// Lists a wallet's addresses along a path in which one step counts up.
import { forEachChunk } from '../../runtime/lists.js';
import { given } from '../../runtime/options.js';
import * as core from '../bindings.js';
import {
  type AddressFormat,
  type AddressOpts,
  addressesIn,
  formatOf,
  networkOf,
} from '../encoding/addresses.js';
import { checkOptions, textOf } from '../encoding/arguments.js';
import { CHUNK, packPath, type RangeOpts, readPattern, readRange } from '../encoding/path.js';
import type { Keyring } from './keyring.js';

/** The options of `wallet.getAddresses`. */
export type GetAddressesOpts = RangeOpts &
  AddressOpts & {
    /** The kind of address. "solana" derives on Ed25519, and the others on secp256k1. */
    format: AddressFormat;
  };

export function listAddresses(keyring: Keyring, path: string, opts: GetAddressesOpts): string[] {
  checkOptions(opts, 'format', 'from', 'count', 'network');
  const { from, count } = readRange(opts);
  const { steps, varying } = readPattern(path, keyring.isMaster);
  const stepsAt = (i: number): number[] => steps.map((step, at) => (at === varying ? step + from + i : step));
  const [name, network] = [given(opts, 'format'), networkOf(opts, keyring.traits)];
  const root = keyring.rootSlot();
  if (name !== 'solana') {
    const format = formatOf(name, keyring.traits);
    const keyAt = (i: number): Uint8Array => keyring.load('secp256k1', stepsAt(i)).publicKey;
    return Array.from({ length: count }, (_, i) => textOf(core.address(keyAt(i), format, network)));
  }
  const addresses: string[] = [];
  forEachChunk(count, CHUNK, (done, length) => {
    addresses.push(...addressesIn(core.solanaAddresses(root, packPath(stepsAt(done)), varying, length)));
  });
  return addresses;
}
