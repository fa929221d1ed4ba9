// The labels that a scan looks for.

import { plainError } from '../../../runtime/errors.js';
import { buildTable, type FingerprintTable, takeFingerprints } from './fingerprints.js';
import { checkUint32, MAX_LABELS, readList } from './limits.js';
import { inBatches, type Party, runAsReceiver } from './party.js';

/** Label 0 marks a wallet's own change, and BIP352 has every scan look for it. */
const CHANGE = 0;

/**
 * Up to this many labels, a scan adds each to P_k. With more, it subtracts P_k from each output, which costs about as
 * much for a transaction with two outputs.
 */
export const FEW_LABELS = 12;

/** Different numbers, of which the first is CHANGE. The table, once made, has their fingerprints in the same order. */
export interface LabelSet {
  numbers: Uint32Array;
  table: FingerprintTable | undefined;
}

/** Labels whose points have been computed, for any number of scans with one scan key. */
export interface PreparedLabels {
  /** How many different labels there are, the change label included. */
  readonly size: number;
}

export type Labels = readonly number[] | PreparedLabels;

const prepared = /* @__PURE__ */ new WeakMap<object, LabelSet>();

export function readLabels(labels: Labels = []): LabelSet {
  const known = prepared.get(labels);
  if (known) return known;
  const numbers = readList(labels as number[], 'labels', [0, MAX_LABELS], checkUint32);
  return { numbers: Uint32Array.from(new Set([CHANGE].concat(numbers))), table: undefined };
}

function fingerprintsOf(party: Party, numbers: Uint32Array): Int32Array {
  const fingerprints = new Int32Array(numbers.length);
  inBatches(numbers, (batch, start) => {
    party.storeLabels(batch);
    takeFingerprints(party, party.keys, batch.length, fingerprints, start);
  });
  return fingerprints;
}

/** One multiplication of G for each label. */
export function labelFingerprints(scanKey: unknown, numbers: Uint32Array): Int32Array {
  return runAsReceiver(scanKey, numbers.length, (party) => fingerprintsOf(party, numbers));
}

/** The table for a scan by this party, or undefined if the labels are few. */
export function tableOf(party: Party, { numbers, table }: LabelSet): FingerprintTable | undefined {
  // Under another key, the table would silently match nothing.
  if (table && table.fingerprints[0] !== fingerprintsOf(party, numbers.subarray(0, 1))[0])
    throw plainError('ERR_WRONG_KEY', 'labels were prepared with another scanKey');
  if (numbers.length <= FEW_LABELS) return undefined;
  return table ?? buildTable(fingerprintsOf(party, numbers));
}

/** Does once what each scan with these labels would otherwise do first. The result holds no secret. */
export function prepareLabels(scanKey: Uint8Array, labels: Labels): PreparedLabels {
  const { numbers } = readLabels(labels);
  const result = Object.freeze({ size: numbers.length });
  prepared.set(result, { numbers, table: buildTable(labelFingerprints(scanKey, numbers)) });
  return result;
}
