// Makes the outputs that pay silent payment addresses.

import type { OwnedBytes } from '../../../runtime/bytes.js';
import { plainError, rangeError } from '../../../runtime/errors.js';
import { bytesToHex } from '../../../runtime/hex.js';
import type { Address } from '../../../runtime/instance.js';
import { given } from '../../../runtime/options.js';
import { SILENT_KEY_HASH, SILENT_SCRIPT_HASH, SILENT_X_ONLY } from '../../bindings.js';
import type { Core } from '../../core.js';
import { checkObject, putSecret } from '../../encoding/arguments.js';
import {
  type DecodedAddress,
  type Network,
  type NetworkOptions,
  readAddress,
  readNetwork,
  refuseAddress,
} from './address.js';
import { MAX_INPUTS, MAX_PAYMENTS, MAX_TAPROOT_OUTPUTS, readList } from './limits.js';
import { inBatches, type Party, runAs, type Share } from './party.js';
import { leastOutpoint, type Prevout, readOutpoint, readScript, type Script } from './scripts.js';

/** An input that the sender is about to spend. */
export interface SenderInput extends Prevout {
  /**
   * For P2TR, the tweaked key. It is null for an input of which `getInputPublicKey` will give null, such as a
   * P2SH multisig. A script of a kind that never adds a key, such as P2WSH, needs neither.
   */
  secretKey?: Uint8Array | null;
}

interface ReadInput {
  name: string;
  outpoint: Uint8Array;
  script: Script;
  secretKey: unknown;
}

/** The recipients with one scan key. `index` is a recipient's place in the caller's list. */
interface Group extends Share {
  members: { index: number; spendPublicKey: Uint8Array }[];
}

const NAMING = {
  P2TR: SILENT_X_ONLY,
  P2WPKH: SILENT_KEY_HASH,
  P2PKH: SILENT_KEY_HASH,
  P2SH: SILENT_SCRIPT_HASH,
};

function refuseInputs(reason: string): never {
  throw plainError('ERR_INELIGIBLE_INPUTS', `${reason}: choose other inputs`);
}

function readInput(input: SenderInput, name: string): ReadInput {
  checkObject(input, name);
  const script = readScript(given(input, 'prevoutScript'), `${name}.prevoutScript`);
  if (script.kind === 'later SegWit')
    refuseInputs(`${name} has a SegWit version above 1, so no receiver would scan the transaction`);
  return { name, outpoint: readOutpoint(input, name), script, secretKey: given(input, 'secretKey') };
}

function readGroups(recipients: readonly string[], network: Network): Group[] {
  const groups = new Map<string, Group>();
  const decoded = new Map<string, DecodedAddress>();
  readList(recipients, 'recipients', [1, MAX_TAPROOT_OUTPUTS], (recipient, name, index) => {
    const address = decoded.get(recipient) ?? readAddress(recipient, name);
    decoded.set(recipient, address);
    if (address.network !== network)
      refuseAddress(name, `is for ${address.network}, but network is '${network}'`);
    const id = bytesToHex(address.scanPublicKey);
    const group = groups.get(id) ?? {
      point: address.scanPublicKey,
      factor: undefined,
      name: `the scan key of ${name}`,
      members: [],
    };
    groups.set(id, group);
    if (group.members.push({ index, spendPublicKey: address.spendPublicKey }) > MAX_PAYMENTS) {
      throw rangeError(
        'ERR_INVALID_LENGTH',
        `recipients may pay one scan key ${MAX_PAYMENTS} times at most, and ${name} is one more`,
      );
    }
  });
  return Array.from(groups.values());
}

/** Gives the address of input_hash * a. */
function putSenderSecret(core: Core, inputs: readonly ReadInput[]): Address {
  const sum = core.allocate(32);
  let count = 0;
  core.repeat(inputs.length, (i) => {
    const { name, script, secretKey } = inputs[i];
    if (script.kind === 'other' || script.kind === 'later SegWit' || secretKey === null) return;
    const secret = putSecret(core, secretKey, `${name}.secretKey`);
    const named = core.put(script.program, 'program', script.program.length);
    if (!core.wasm.silent_add_input(sum, secret, NAMING[script.kind], named)) {
      const needed = script.kind === 'P2TR' ? 'the tweaked key' : 'that of one compressed public key';
      throw plainError(
        'ERR_WRONG_KEY',
        `${name}.secretKey does not fit its ${script.kind} script: it must be ${needed}`,
      );
    }
    count++;
  });
  if (count === 0) refuseInputs('no input is P2TR, P2WPKH, P2SH-P2WPKH or P2PKH, with a secret key');

  const secret = core.allocate(32);
  if (!core.wasm.silent_sender_secret(secret, sum, core.put(leastOutpoint(inputs), 'outpoint', 36)))
    refuseInputs("the inputs' keys add up to zero, or their hash is out of range");
  return secret;
}

/**
 * The x-only key of a Taproot output for each recipient, in their order. `inputs` are all the inputs of the
 * transaction. Every output must go into it, and if the inputs change, the outputs must be made again.
 */
export function createOutputs(
  inputs: readonly SenderInput[],
  recipients: readonly string[],
  options: NetworkOptions = {},
): OwnedBytes[] {
  const groups = readGroups(recipients, readNetwork(options));
  const read = readList(inputs, 'inputs', [1, MAX_INPUTS], readInput);
  const outputs = new Array<OwnedBytes>(groups.reduce((sum, { members }) => sum + members.length, 0));
  const payGroups = (party: Party): void =>
    inBatches(groups, (batch) => {
      party.share(batch);
      batch.forEach(({ members }, slot) => {
        party.core.repeat(members.length, (k) => {
          const { index, spendPublicKey } = members[k];
          party.setSpendKey(spendPublicKey, `the spend key of recipients[${index}]`);
          party.store(1, party.computeOutputs(slot, 1, k));
          outputs[index] = party.take(party.keys);
        });
      });
    });
  runAs((core) => putSenderSecret(core, read), groups.length, payGroups);
  return outputs;
}
