// Multiples of points. A scalar is 32 bytes, from 1 to q - 1. A point is 64 bytes: x, then y.

import { lengthOf, type OwnedBytes, typeOf } from '../../runtime/bytes.js';
import { typeError } from '../../runtime/errors.js';
import { given } from '../../runtime/options.js';
import { type Core, multiplyBase, needPublicTable, putPoint, putScalar, run } from '../core.js';
import { POINT_A, POINT_B, RESULT, SCALAR_A, SCALAR_B } from '../layout.js';

export interface MulGenOptions {
  /** Gives 4k·G in place of k·G. */
  mul4?: boolean;
}

/** -P. It does not validate P, and can turn a bad encoding into a good one: call `isValid` first. */
export function neg(P: Uint8Array): OwnedBytes {
  return run((core) => {
    core.put(POINT_A, P, 'P', 64);
    core.wasm.neg(POINT_A);
    return core.take(POINT_A, 64);
  });
}

/** Copies in the argument `name`, and returns whether it is a valid point. It may be anything. */
function tryPutPoint(core: Core, address: number, value: unknown, name: string): boolean {
  if (lengthOf(value) !== 64) return false;
  core.put(address, value, name, 64);
  return core.wasm.is_point(address) === 1;
}

/** Whether P is the one encoding of a point on the curve with x ≠ 0. Its order may be q or 2q. */
export function isValid(P: Uint8Array): boolean {
  return run((core) => tryPutPoint(core, POINT_A, P, 'P'));
}

/** Whether P is valid and R = 4·P. */
export function equals4(R: Uint8Array, P: Uint8Array): boolean {
  return run((core) => {
    const isR = tryPutPoint(core, POINT_B, R, 'R');
    if (!tryPutPoint(core, POINT_A, P, 'P') || !isR) return false;
    core.wasm.mul4(RESULT, POINT_A);
    return core.wasm.equal(RESULT, POINT_B, 64) === 1;
  });
}

/** k·G, or 4k·G with `mul4`. */
export function mulGen(k: Uint8Array, options: MulGenOptions = {}): OwnedBytes {
  // The original takes a bare flag here. Ignoring one would give the wrong point.
  if (typeOf(options) !== 'object') {
    throw typeError(
      'ERR_INVALID_TYPE',
      `options must be an object such as { mul4: true }, got ${typeOf(options)}`,
    );
  }
  const mul4 = given(options, 'mul4');
  if (mul4 !== undefined && typeof mul4 !== 'boolean')
    throw typeError('ERR_INVALID_TYPE', `mul4 must be a boolean, got ${typeOf(mul4)}`);
  return run((core) => {
    putScalar(core, SCALAR_A, k, 'k');
    multiplyBase(core, RESULT, SCALAR_A, mul4);
    return core.take(RESULT, 64);
  });
}

/** 4k·P. */
export function mul(k: Uint8Array, P: Uint8Array): OwnedBytes {
  return run((core) => {
    putScalar(core, SCALAR_A, k, 'k');
    putPoint(core, POINT_A, P, 'P');
    core.wasm.mul(RESULT, SCALAR_A, POINT_A);
    return core.take(RESULT, 64);
  });
}

/** 4a·P + 4b·Q, which may be the identity. */
export function simul(a: Uint8Array, P: Uint8Array, b: Uint8Array, Q: Uint8Array): OwnedBytes {
  return run((core) => {
    putScalar(core, SCALAR_A, a, 'a');
    putPoint(core, POINT_A, P, 'P');
    putScalar(core, SCALAR_B, b, 'b');
    putPoint(core, POINT_B, Q, 'Q');
    core.wasm.simul(RESULT, SCALAR_A, POINT_A, SCALAR_B, POINT_B);
    return core.take(RESULT, 64);
  });
}

/** 4a·G + 4b·Q, which may be the identity. Not constant time: for public values only. */
export function simulGen(a: Uint8Array, b: Uint8Array, Q: Uint8Array): OwnedBytes {
  return run((core) => {
    putScalar(core, SCALAR_A, a, 'a');
    putScalar(core, SCALAR_B, b, 'b');
    putPoint(core, POINT_B, Q, 'Q');
    needPublicTable(core);
    core.wasm.simul_gen_var(RESULT, SCALAR_A, SCALAR_B, POINT_B);
    return core.take(RESULT, 64);
  });
}
