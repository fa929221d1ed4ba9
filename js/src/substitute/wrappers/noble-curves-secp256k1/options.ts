// Reads the options of noble's `sign`, `verify` and `recoverPublicKey`, or declines them.
import type { ECDSASignatureFormat } from '../../../secp256k1/encoding/formats.js';
import { decline, optionalBoolean, plainOptions } from '../../wrapping.js';
import type { Dialect } from './versions.js';

const NAMES = ['prehash', 'lowS', 'format', 'extraEntropy'];
/** noble throws if it finds one of these. */
const RETIRED_NAMES = ['strict', 'canonical', 'recovered'];

export interface Options {
  prehash: boolean;
  lowS: boolean | undefined;
  format: ECDSASignatureFormat | undefined;
  extraEntropy: unknown;
}

export function readOptions(dialect: Dialect, opts: unknown): Options {
  const { prehash, lowS, format, extraEntropy } = plainOptions(opts, NAMES, RETIRED_NAMES);
  if (format !== undefined && format !== 'compact' && format !== 'recovered' && format !== 'der') decline();
  return {
    prehash: optionalBoolean(prehash) ?? dialect.prehash,
    lowS: optionalBoolean(lowS),
    format,
    extraEntropy,
  };
}
