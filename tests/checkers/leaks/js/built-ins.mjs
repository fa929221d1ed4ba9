// The engine's functions that may be handed a secret, since they only move it. Any other is a leak.
import { plain, Secret, TypedArray } from './marks.mjs';

const { prototype } = TypedArray;
const isBytes = (value) => value instanceof Uint8Array;
const getters = [TypedArray, ArrayBuffer].flatMap((type) =>
  Reflect.ownKeys(type.prototype).map((key) => Object.getOwnPropertyDescriptor(type.prototype, key).get),
);

/** These never read the bytes of an array. */
export const blind = new Set([
  ...getters,
  ...[prototype.subarray, ArrayBuffer.isView, Array.isArray],
  ...[Object.getPrototypeOf, Object.hasOwn, Array.prototype.push, Promise.resolve],
  ...[Map, WeakMap].flatMap(({ prototype: map }) => [map.get, map.set, map.has, map.delete]),
  ...[Set, WeakSet].flatMap(({ prototype: set }) => [set.add, set.has, set.delete]),
]);

/**
 * Each rule makes the call and moves the flags to match, or gives undefined if it does not apply. It takes
 * (tracker, place, this, arguments).
 */
export const rules = new Map([
  [Number, (tracker, _, __, [a]) => (a instanceof Secret ? { result: tracker.secret(+a.value) } : undefined)],
  [
    prototype.fill,
    ({ marks }, place, array, [value, start, end]) => {
      const size = array.BYTES_PER_ELEMENT;
      const result = array.fill(plain(value), start, end);
      marks.mark(place, array, value instanceof Secret, size * (start ?? 0), size * (end ?? array.length));
      return { result };
    },
  ],
  [
    prototype.set,
    ({ marks }, place, to, [from, offset]) => {
      if (!isBytes(to) || !isBytes(from)) return undefined;
      to.set(from, offset);
      marks.copy(place, to, from, offset);
      return {};
    },
  ],
  [
    prototype.slice,
    ({ marks }, place, from, range) => {
      const result = prototype.slice.apply(from, range);
      marks.copy(place, result, from.subarray(...range));
      return { result };
    },
  ],
  ...['copyWithin', 'reverse'].map((name) => [
    prototype[name],
    ({ marks }, _, array, args) => {
      if (!isBytes(array)) return undefined;
      marks.flagsOf(array)?.[name](...args);
      return { result: array[name](...args) };
    },
  ]),
  [
    crypto.getRandomValues,
    ({ marks }, place, _, [array]) => {
      marks.mark(place, array, true);
      return { result: crypto.getRandomValues(array) };
    },
  ],
  ...['Int8', 'Uint8', 'Int16', 'Uint16', 'Int32', 'Uint32'].flatMap((type) => {
    const size = globalThis[`${type}Array`].BYTES_PER_ELEMENT;
    const get = (tracker, _, view, [at, order]) => {
      const value = view[`get${type}`](at, order);
      return { result: tracker.marks.isSecret(view, at, at + size) ? tracker.secret(value) : value };
    };
    const set = ({ marks }, place, view, [at, value, order]) => {
      view[`set${type}`](at, plain(value), order);
      marks.mark(place, view, value instanceof Secret, at, at + size);
      return {};
    };
    return [
      [DataView.prototype[`get${type}`], get],
      [DataView.prototype[`set${type}`], set],
    ];
  }),
  // A bigint is not constant time, so these pass only where the bytes that they touch are public.
  ...['getBigUint64', 'setBigUint64'].map((name) => [
    DataView.prototype[name],
    ({ marks }, _, view, args) =>
      marks.isSecret(view, args[0], args[0] + 8) ? undefined : { result: view[name](...args) },
  ]),
]);
