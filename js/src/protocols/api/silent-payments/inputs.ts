// The public keys of a signed transaction's inputs, and its tweak.

import { copyBytes, type OwnedBytes } from '../../../runtime/bytes.js';
import { given } from '../../../runtime/options.js';
import * as core from '../../bindings.js';
import { checkList, checkObject } from '../../encoding/arguments.js';
import {
  copyScript,
  copyUpTo,
  EMPTY,
  MAX_INPUTS,
  type Prevout,
  pack,
  readList,
  readOutpoint,
  renaming,
} from './fields.js';

/** An input of a signed transaction. If its script needs a field that is empty, the call throws `ERR_INVALID_LENGTH`. */
export interface Input extends Prevout {
  /** Up to 10,000 bytes, and empty if it has none. */
  scriptSig: Uint8Array;
  /** Up to 4,000,000 items, and empty if it has none. Scan from Taproot's activation: before it, P2TR needed none. */
  witness: readonly Uint8Array[];
}

/** By Bitcoin's rules, a script has 10,000 bytes at most, and a block four million. */
const MAX_SCRIPT_SIG = 10_000;
const MAX_WITNESS_ITEMS = 4_000_000;

/** The module reads only the last two items, and whether any come before them. */
function packWitness(
  witness: readonly Uint8Array[] | undefined,
  name: string,
  room?: Uint8Array,
): Uint8Array {
  const count = checkList(witness, name, 0, MAX_WITNESS_ITEMS);
  const items: Uint8Array[] = count > 2 ? [EMPTY] : [];
  for (let i = Math.max(0, count - 2); i < count; i++)
    items.push(copyBytes(given(witness as Uint8Array[], i), `${name}[${i}]`));
  return pack(items, room);
}

function readScripts(input: Omit<Input, 'txid' | 'vout'>, name: string, room?: Uint8Array): Uint8Array[] {
  return [
    copyScript(given(input, 'prevoutScript'), `${name}.prevoutScript`),
    copyUpTo(given(input, 'scriptSig'), `${name}.scriptSig`, MAX_SCRIPT_SIG),
    packWitness(given(input, 'witness'), `${name}.witness`, room),
  ];
}

export function packInputs(inputs: readonly Input[] | undefined, name: string): Uint8Array {
  const fields: Uint8Array[] = [];
  readList(inputs, name, [1, MAX_INPUTS], (input, its) => {
    checkObject(input, its);
    fields.push(readOutpoint(input, its), ...readScripts(input, its));
  });
  return pack(fields);
}

const unlessEmpty = (bytes: OwnedBytes): OwnedBytes | null => (bytes.length > 0 ? bytes : null);

/** For one input's witness. Making an array of this size would cost a tenth of the call. */
const witnessRoom = /* @__PURE__ */ new Uint8Array(256);

/** The compressed key that an input adds to the shared secret, or null if it adds none. */
export function getInputPublicKey(input: Omit<Input, 'txid' | 'vout'>): OwnedBytes | null {
  checkObject(input, 'input');
  const [prevoutScript, scriptSig, witness] = readScripts(input, 'input', witnessRoom);
  return unlessEmpty(
    renaming({ 'inputs[0]': 'input' }, () => core.silentInputKey(prevoutScript, scriptSig, witness)),
  );
}

/** A transaction's 33-byte tweak, from all of its 1 to 25,000 inputs. Null if it cannot hold a silent payment. */
export function getTweak(inputs: readonly Input[]): OwnedBytes | null {
  return unlessEmpty(core.silentTweak(packInputs(inputs, 'inputs')));
}
