// The names of addresses' formats and networks. The module writes their text.
import { plainError } from '../../runtime/errors.js';
import { given } from '../../runtime/options.js';
import * as core from '../bindings.js';
import { textOf } from './arguments.js';

/** "solana" is for a key on Ed25519, and the others for one on secp256k1. "p2tr" has no scripts, as in BIP86. */
export type AddressFormat = 'ethereum' | 'p2wpkh' | 'p2tr' | 'nostr' | 'solana';

/** The options of an address. */
export type AddressOpts = {
  /** For Bitcoin's addresses. The default is "testnet" below a tpub or its kin, and else "mainnet". */
  network?: 'mainnet' | 'testnet' | 'signet' | 'regtest';
};

const FORMATS = {
  ethereum: core.FORMAT_ETHEREUM,
  p2wpkh: core.FORMAT_P2WPKH,
  p2tr: core.FORMAT_P2TR,
  nostr: core.FORMAT_NOSTR,
};

const NETWORKS = {
  mainnet: core.MAINNET,
  testnet: core.TESTNET,
  signet: core.TESTNET,
  regtest: core.REGTEST,
};

function choose(choices: Record<string, number>, name: unknown, refusal: string): number {
  if (Object.keys(choices).includes(name as string)) return choices[name as string];
  throw plainError('ERR_INVALID_OPTION', refusal);
}

/** `traits` are those of the extended key above the address, if there is one. */
export function formatOf(name: unknown, traits = 0): number {
  const format = choose(
    FORMATS,
    name,
    'format must be "ethereum", "p2wpkh", "p2tr" or "nostr"; or on Ed25519, "solana"',
  );
  if ((name === 'p2wpkh' && traits & core.NO_P2WPKH) || (name === 'p2tr' && traits & core.NO_P2TR))
    throw plainError(
      'ERR_KEY_MISMATCH',
      `the extended key's version is for another kind of address than "${name}", so its wallet would not see a payment. A zpub is for "p2wpkh", a ypub for nested SegWit, and a Ypub or Zpub for multisig`,
    );
  return format;
}

export function networkOf(opts: AddressOpts, traits = 0): number {
  const network = given(opts, 'network') ?? (traits & core.IS_TESTNET ? 'testnet' : 'mainnet');
  return choose(NETWORKS, network, 'network must be "mainnet", "testnet", "signet" or "regtest"');
}

/** The addresses of a run, each of which the module has followed with spaces. */
export const addressesIn = (rooms: Uint8Array): string[] => textOf(rooms).trim().split(/ +/);

export function addressOf(publicKey: Uint8Array, format: unknown, network: number): string {
  return textOf(
    format === 'solana' ? core.solanaAddress(publicKey) : core.address(publicKey, formatOf(format), network),
  );
}
