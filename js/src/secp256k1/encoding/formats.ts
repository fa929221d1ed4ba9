// The three forms of an ECDSA signature, and their conversion to and from the module's: recovery id, r, s.

import { checkBytes, copyInto, type OwnedBytes } from '../../runtime/bytes.js';
import { plainError } from '../../runtime/errors.js';
import { decodeDer, encodeDer } from './der.js';

/** r and s in 64 bytes; a recovery id and then those; or strict DER. The format is never guessed. */
export type ECDSASignatureFormat = 'compact' | 'recovered' | 'der';

export function checkFormat(format: unknown): ECDSASignatureFormat {
  const chosen = format ?? 'compact';
  if (chosen === 'compact' || chosen === 'recovered' || chosen === 'der') return chosen;
  throw plainError('ERR_INVALID_OPTION', 'format must be "compact", "recovered" or "der"');
}

export function checkRecoveryId(id: unknown): number {
  if (id === 0 || id === 1 || id === 2 || id === 3) return id;
  const hint =
    typeof id === 'number' && id >= 27 ? ": Ethereum's v counts from 27 or by chain id, and comes last" : '';
  throw plainError(
    'ERR_INVALID_RECOVERY_ID',
    `the recovery id, the first byte of a "recovered" signature, must be 0, 1, 2 or 3${hint}`,
  );
}

/** The length of a signature in a format that has a fixed one. */
export function signatureLength(format: 'compact' | 'recovered'): number {
  return format === 'recovered' ? 65 : 64;
}

/** Writes `signature` into the 65 bytes at `offset`. Returns false for malformed DER; throws on a wrong length. */
export function readSignature(
  to: Uint8Array,
  offset: number,
  signature: Uint8Array,
  format: ECDSASignatureFormat,
): boolean {
  const length = checkBytes(signature, 'signature');
  if (format === 'der') {
    const compact = decodeDer(signature);
    if (compact) to.set(compact, offset + 1);
    return compact !== undefined;
  }
  const expected = signatureLength(format);
  if (length !== expected)
    throw plainError(
      'ERR_INVALID_LENGTH',
      `signature must be ${expected} bytes in format "${format}", got ${length}`,
    );
  copyInto(to, offset + 65 - length, signature, length);
  return true;
}

/** The signature in the 65 bytes at `offset`. */
export function writeSignature(from: Uint8Array, offset: number, format: ECDSASignatureFormat): OwnedBytes {
  const bytes = from.slice(format === 'recovered' ? offset : offset + 1, offset + 65);
  return format === 'der' ? encodeDer(bytes) : bytes;
}
