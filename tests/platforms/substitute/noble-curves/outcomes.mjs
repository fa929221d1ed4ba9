// Makes the calls of calls.mjs, and turns what they give into values that two libraries can be compared on.
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { coordinatesOf } from './copies.mjs';

const { Fp } = secp256k1.Point;

export const memberAt = (library, path) => path.split('.').reduce((owner, name) => owner?.[name], library);

function describePoint(point, library) {
  const [X, Y, Z] = coordinatesOf(point);
  // Coordinates agree only up to scale.
  const place = Z === 0n ? { isInfinity: X === 0n } : { x: Fp.div(X, Z), y: Fp.div(Y, Z) };
  return { ...place, isBase: point === library.Point.BASE, isZero: point === library.Point.ZERO };
}

function describe(value, library) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((element) => describe(element, library));
  if (value instanceof Uint8Array) return { bytes: value, bufferLength: value.buffer.byteLength };
  const names = ['Point', 'Signature'];
  const kind =
    names.find((name) => Object.getPrototypeOf(value) === library[name].prototype) ?? value.constructor;
  const parts = Object.entries(value).map(([name, part]) => [name, describe(part, library)]);
  return {
    kind,
    isFrozen: Object.isFrozen(value),
    content: kind === 'Point' ? describePoint(value, library) : Object.fromEntries(parts),
  };
}

/** Makes the arguments of `call`, and gives a function that makes the call. */
export function prepare(library, path, call) {
  const args = call.map((argument) => (typeof argument === 'function' ? argument(library) : argument));
  const owner = path.includes('.') ? memberAt(library, path.replace(/\.\w+$/, '')) : undefined;
  const [self, ...rest] = path.includes('.prototype.') ? args : [owner, ...args];
  return () => memberAt(library, path).apply(self, rest);
}

export function outcomeOf(library, path, call) {
  let result;
  try {
    result = prepare(library, path, call)();
  } catch (error) {
    return { error: error.constructor, message: error.message, code: error.code };
  }
  return { result: describe(result, library) };
}
