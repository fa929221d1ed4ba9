// Constant-time arithmetic modulo n on 32 big-endian bytes, for building other protocols.
//
// All but the inverse is the module's one operation a * b + c, so that it costs an application almost no bytes.

import { checkBytes, copyInto, type OwnedBytes } from '../../runtime/bytes.js';
import { rangeError } from '../../runtime/errors.js';
import type { Address } from '../../runtime/instance.js';
import { type Core, run } from '../core.js';
import { N, writeNumber } from '../scalar/numbers.js';
import { putScalar } from './keys.js';

function putConstant(core: Core, value: bigint): Address {
  const constant = core.allocate(32);
  writeNumber(core.view, constant, value);
  return constant;
}

/** a * b + c. The module also tells whether that is zero, which is allowed here. */
function takeResult(core: Core, a: Address, b: Address, c: Address): OwnedBytes {
  const result = core.allocate(32);
  core.wasm.tweak_secret(result, a, b, c);
  return core.take(result, 32);
}

/** a + sign * b */
function addMultiple(a: Uint8Array, b: Uint8Array, sign: bigint): OwnedBytes {
  return run((core) => {
    const first = putScalar(core, a, 'a');
    return takeResult(core, putScalar(core, b, 'b'), putConstant(core, sign), first);
  });
}

function add(a: Uint8Array, b: Uint8Array): OwnedBytes {
  return addMultiple(a, b, 1n);
}

function subtract(a: Uint8Array, b: Uint8Array): OwnedBytes {
  return addMultiple(a, b, N - 1n);
}

function multiply(a: Uint8Array, b: Uint8Array): OwnedBytes {
  return run((core) => takeResult(core, putScalar(core, a, 'a'), putScalar(core, b, 'b'), core.allocate(32)));
}

function negate(a: Uint8Array): OwnedBytes {
  return run((core) =>
    takeResult(core, putScalar(core, a, 'a'), putConstant(core, N - 1n), core.allocate(32)),
  );
}

/** 1 / a. Zero throws. */
function invert(a: Uint8Array): OwnedBytes {
  return run((core) => {
    const value = putScalar(core, a, 'a');
    if (!core.wasm.is_secret_key(value))
      throw rangeError('ERR_NO_INVERSE', 'a is zero, which has no inverse');
    core.wasm.invert_scalar(value);
    return core.take(value, 32);
  });
}

/** A big-endian number of 1 to 1,024 bytes, modulo n. From 48 random bytes up, the result is as good as uniform. */
function reduce(bytes: Uint8Array): OwnedBytes {
  return run((core) => {
    const length = checkBytes(bytes, 'bytes');
    if (length < 1 || length > 1024)
      throw rangeError('ERR_INVALID_LENGTH', `bytes must be 1 to 1024 bytes, got ${length}`);
    const size = 32 * Math.ceil(length / 32);
    const padded = core.allocate(size);
    copyInto(core.heap, padded + size - length, bytes, length);
    // Horner's rule, in base 2^256.
    const base = putConstant(core, (1n << 256n) - N);
    const result = core.allocate(32);
    for (let at = padded; at < padded + size; at += 32) core.wasm.tweak_secret(result, result, base, at);
    return core.take(result, 32);
  });
}

/** Arithmetic modulo n, the order of the curve. An operand is 32 bytes and below n, and may be zero. */
export const scalar = /* @__PURE__ */ Object.freeze({ add, subtract, multiply, negate, invert, reduce });
