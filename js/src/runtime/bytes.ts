// Checks and converts byte arguments. No message here shows an argument's contents, which may be secret.
import { isFullStack, plainError, rangeError, typeError } from './errors.js';
import { hintFor } from './hints.js';

/** A Uint8Array on an ArrayBuffer of its own, in a spelling that old and new TypeScript both accept. */
export type OwnedBytes = ReturnType<typeof Uint8Array.of>;

// An array's own properties can lie, and `instanceof` fails across realms. The engine's getters do neither.
const builtIn = <T>(name: PropertyKey): ((this: unknown) => T) =>
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), name)?.get as () => T;
const trueKind = /* @__PURE__ */ (() => builtIn<string | undefined>(Symbol.toStringTag))();
const trueLength = /* @__PURE__ */ builtIn<number>('length');
const trueBuffer = /* @__PURE__ */ builtIn<ArrayBuffer>('buffer');
const trueOffset = /* @__PURE__ */ builtIn<number>('byteOffset');

export function isBytes(value: unknown): value is Uint8Array {
  return trueKind.call(value) === 'Uint8Array';
}

/** The true length of a Uint8Array, and -1 for anything else. */
export function lengthOf(value: unknown): number {
  return isBytes(value) ? trueLength.call(value) : -1;
}

/** Names a value's type, for an error. */
export function typeOf(value: unknown): string {
  return value === null ? 'null' : (trueKind.call(value) ?? typeof value);
}

/** A detached array looks empty, and must not be signed as an empty message. Only copying it tells. */
function isDetached(empty: Uint8Array): boolean {
  try {
    new Uint8Array(empty);
    return false;
  } catch (error) {
    // Any other error, such as a full stack, says nothing about the array.
    if ((error as Error).name !== 'TypeError') throw error;
    return true;
  }
}

/** Whether `checkBytes` accepts `value`, given no length. */
export function isReadable(value: unknown): boolean {
  return isBytes(value) && (trueLength.call(value) > 0 || !isDetached(value));
}

/** The true length of the argument `name`. Throws unless it is a Uint8Array, of `expected` bytes if given. */
export function checkBytes(value: unknown, name: string, expected?: number): number {
  if (!isBytes(value)) {
    const got = typeOf(value) + hintFor(name, value, 0);
    throw typeError('ERR_INVALID_TYPE', `${name} must be a Uint8Array, got ${got}`);
  }
  const length = trueLength.call(value);
  if (length === 0 && isDetached(value)) {
    throw typeError(
      'ERR_INVALID_TYPE',
      `${name} must be a Uint8Array, got one whose buffer is detached or has shrunk`,
    );
  }
  if (expected !== undefined && length !== expected) {
    const got = length + hintFor(name, value, length);
    throw rangeError('ERR_INVALID_LENGTH', `${name} must be ${expected} bytes, got ${got}`);
  }
  return length;
}

/** A private copy, which no other thread can change between two readings. */
export function copyBytes(value: unknown, name: string, expected?: number): OwnedBytes {
  const copy = new Uint8Array(checkBytes(value, name, expected));
  copyInto(copy, 0, value as Uint8Array, copy.length);
  return copy;
}

/** Gives `use` a private copy of the argument `name`, which may be secret, and then wipes the copy. */
export function withCopy<Result>(value: unknown, name: string, use: (copy: Uint8Array) => Result): Result {
  return withWiped(copyBytes(value, name), use);
}

/** Gives `use` an array that the library has made for itself, and wipes it however `use` ends. */
export function withWiped<Result>(bytes: Uint8Array, use: (bytes: Uint8Array) => Result): Result {
  try {
    return use(bytes);
  } finally {
    bytes.fill(0);
  }
}

/**
 * Copies exactly `length` bytes of `from`, beginning at `start`, and runs none of the caller's code. A plain `set`
 * would write past the checked length if another thread had just grown a shared buffer.
 */
export function copyInto(to: Uint8Array, offset: number, from: Uint8Array, length: number, start = 0): void {
  // A view costs more than a short loop, and allocates.
  if (length < 128) for (let i = 0; i < length; i++) to[offset + i] = from[start + i];
  else to.set(new Uint8Array(trueBuffer.call(from), trueOffset.call(from) + start, length), offset);
}

/** The arrays, joined in a new one. */
export function concatBytes(...arrays: Uint8Array[]): OwnedBytes {
  const lengths = arrays.map((array) => checkBytes(array, 'each argument'));
  const result = new Uint8Array(lengths.reduce((sum, length) => sum + length, 0));
  let offset = 0;
  arrays.forEach((array, i) => {
    copyInto(result, offset, array, lengths[i]);
    offset += lengths[i];
  });
  return result;
}

/** `length` bytes from `crypto.getRandomValues`, which gives at most 65,536. The default is 32. */
export function randomBytes(length = 32): OwnedBytes {
  if (typeof globalThis.crypto?.getRandomValues !== 'function') {
    throw plainError('ERR_NO_RANDOMNESS', 'glasscurve needs crypto.getRandomValues, and it is missing here');
  }
  return globalThis.crypto.getRandomValues(new Uint8Array(length));
}

/** Gives `use` the caller's bytes; or if there are none, `length` random ones, which it then wipes. */
export function withRandom<Result>(given: unknown, length: number, use: (bytes: unknown) => Result): Result {
  return given === undefined ? withWiped(randomBytes(length), use) : use(given);
}

/** For randomness that a call can do without. Returns whether there was any. */
export function tryFillRandom(bytes: Uint8Array): boolean {
  try {
    return Boolean(globalThis.crypto?.getRandomValues(bytes as OwnedBytes));
  } catch (error) {
    if (isFullStack(error)) throw error;
    return false;
  }
}
