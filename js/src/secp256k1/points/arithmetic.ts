// Steps that Point and glasscurve/curve share. Points are held at POINT_A and POINT_B, in the module's own form.
import { plainError, rangeError } from '../../runtime/errors.js';
import { type Core, needSigningTable, needVerifyingTable } from '../core.js';
import { putPublicKey } from '../encoding/keys.js';
import { AFFINE, ENCODED, KEY, POINT_A, RESULT, SCALAR } from '../layout.js';

/** Reads the coordinates in ENCODED, those of the argument `name`, to `address`. */
export function readPoint(core: Core, address: number, system: number, name: string): void {
  if (!core.wasm.read_point(address, ENCODED, system))
    throw plainError('ERR_INVALID_POINT', `${name} must be a point on the curve`);
}

/** Leaves the coordinates of a public key at RESULT + 1. */
export function decodeKey(core: Core, publicKey: Uint8Array): void {
  putPublicKey(core, publicKey);
  core.wasm.encode_key_var(RESULT, KEY, 0);
}

/** Leaves POINT_A in RESULT as a public key. */
export function encodeKey(core: Core): void {
  if (!core.wasm.encode_point(RESULT, POINT_A))
    throw rangeError('ERR_INFINITY', 'infinity has no encoding as a public key');
}

/** POINT_A = SCALAR * G */
export function multiplyBase(core: Core): void {
  needSigningTable(core);
  core.wasm.multiply_base(POINT_A, SCALAR);
}

/** Leaves SCALAR * G in RESULT, in affine coordinates. */
export function multiplyBaseUnsafe(core: Core): void {
  needVerifyingTable(core);
  core.wasm.multiply_base_var(RESULT, SCALAR);
}

/** Leaves SCALAR * POINT_A in RESULT, in affine coordinates. */
export function multiplyUnsafe(core: Core): void {
  core.wasm.write_point(RESULT, POINT_A, AFFINE);
  core.wasm.multiply_var(RESULT, RESULT, SCALAR);
}
