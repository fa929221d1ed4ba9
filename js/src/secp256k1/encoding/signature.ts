// An ECDSA signature as numbers.
import { branded } from '../../runtime/brand.js';

import type { OwnedBytes } from '../../runtime/bytes.js';
import { plainError } from '../../runtime/errors.js';
import { checkNumber, N, readNumber, writeNumber } from '../scalar/numbers.js';
import {
  checkFormat,
  checkRecoveryId,
  type ECDSASignatureFormat,
  readSignature,
  writeSignature,
} from './formats.js';

export type RecoveredSignature = Signature & { recovery: number };

export class Signature extends /* @__PURE__ */ branded('secp256k1.Signature') {
  declare readonly r: bigint;
  declare readonly s: bigint;
  declare readonly recovery?: number;

  constructor(r: bigint, s: bigint, recovery?: number) {
    super();
    this.r = checkNumber(r, 'r', 1n, N);
    this.s = checkNumber(s, 's', 1n, N);
    this.recovery = recovery === undefined || recovery === null ? undefined : checkRecoveryId(recovery);
    Object.freeze(this);
  }

  static fromBytes(signature: Uint8Array, format?: ECDSASignatureFormat): Signature {
    const full = new Uint8Array(65);
    if (!readSignature(full, 0, signature, checkFormat(format)))
      throw plainError('ERR_INVALID_SIGNATURE', 'signature must be strict DER');
    const view = new DataView(full.buffer);
    return new Signature(
      readNumber(view, 1),
      readNumber(view, 33),
      format === 'recovered' ? full[0] : undefined,
    );
  }

  addRecoveryBit(bit: number): RecoveredSignature {
    return new Signature(this.r, this.s, bit) as RecoveredSignature;
  }

  hasHighS(): boolean {
    return this.s > N / 2n;
  }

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
    return writeSignature(full, 0, checkFormat(format));
  }
}
