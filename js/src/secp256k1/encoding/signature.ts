// An ECDSA signature as numbers.

import { readNumber, writeNumber } from '../../runtime/bigints.js';
import { branded } from '../../runtime/brand.js';
import { checkBytes, copyBytes, type OwnedBytes } from '../../runtime/bytes.js';
import { checkFormat, type ECDSASignatureFormat } from '../../runtime/ecdsa-options.js';
import { plainError } from '../../runtime/errors.js';
import { hintFor } from '../../runtime/hints.js';
import * as core from '../bindings.js';
import { checkNumber, N } from '../scalar/numbers.js';

/** The module's own error, for what this class can judge without it. */
function refusalOf(status: number, length = ''): Error {
  return core.errors[-status]({ status, name: 'signature', length, number: 0 });
}

function checkRecoveryId(id: unknown): number {
  if (id === 0 || id === 1 || id === 2 || id === 3) return id;
  const isV = typeof id === 'number' && id >= 27;
  throw refusalOf(isV ? core.V_IS_NO_RECOVERY_ID : core.NOT_A_RECOVERY_ID);
}

/** A signature that has its recovery id. */
export type RecoveredSignature = Signature & { recovery: number };

/**
 * An ECDSA signature as frozen numbers, for converting between formats.
 * @throws `ERR_OUT_OF_RANGE` for r or s; `ERR_INVALID_RECOVERY_ID`
 */
export class Signature extends /* @__PURE__ */ branded('secp256k1.Signature') {
  /** From 1 to n − 1. */
  declare readonly r: bigint;
  /** From 1 to n − 1. */
  declare readonly s: bigint;
  /** The recovery id, from 0 to 3, if it is known. */
  declare readonly recovery?: number;

  constructor(r: bigint, s: bigint, recovery?: number) {
    super();
    this.r = checkNumber(r, 'r', 1n, N);
    this.s = checkNumber(s, 's', 1n, N);
    this.recovery = recovery === undefined || recovery === null ? undefined : checkRecoveryId(recovery);
    Object.freeze(this);
  }

  /**
   * Reads a signature. `format` is `'compact'` by default.
   * @throws `ERR_INVALID_SIGNATURE` for loose DER; `ERR_OUT_OF_RANGE` for r or s; `ERR_INVALID_RECOVERY_ID`
   */
  static fromBytes(signature: Uint8Array, format?: ECDSASignatureFormat): Signature {
    const hasId = checkFormat(format) === 'recovered';
    const bytes = format === 'der' ? core.signatureFromDer(signature) : signature;
    const length = checkBytes(bytes, 'signature');
    if (length !== (hasId ? 65 : 64))
      throw refusalOf(
        hasId ? core.NOT_RECOVERED : core.NOT_COMPACT,
        length + hintFor('signature', bytes, length),
      );
    const view = new DataView(copyBytes(bytes, 'signature', length).buffer);
    const [r, s] = [readNumber(view, length - 64), readNumber(view, length - 32)];
    return new Signature(r, s, hasId ? view.getUint8(0) : undefined);
  }

  /** A copy with this recovery id, from 0 to 3. @throws `ERR_INVALID_RECOVERY_ID` */
  addRecoveryBit(bit: number): RecoveredSignature {
    return new Signature(this.r, this.s, bit) as RecoveredSignature;
  }

  /** Whether s is above n / 2. */
  hasHighS(): boolean {
    return this.s > N / 2n;
  }

  /** `format` is `'compact'` by default. @throws `ERR_INVALID_RECOVERY_ID` for `'recovered'` without an id */
  toBytes(format?: ECDSASignatureFormat): OwnedBytes {
    const full = new Uint8Array(65);
    const view = new DataView(full.buffer);
    if (format === 'recovered') {
      if (this.recovery === undefined)
        throw plainError(
          'ERR_INVALID_RECOVERY_ID',
          'format "recovered" needs a recovery id: call addRecoveryBit',
        );
      full[0] = this.recovery;
    }
    writeNumber(view, 1, this.r);
    writeNumber(view, 33, this.s);
    if (checkFormat(format) === 'recovered') return full;
    return format === 'der' ? core.signatureToDer(full.subarray(1)) : full.slice(1);
  }
}
