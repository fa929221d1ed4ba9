// Builds a copy of another library's objects and classes in which some members are ours. It knows no curve.
//
// Our function takes the ordinary input. For anything else it declines, and the original runs on the same arguments.
// So every error that a caller sees about its input is the original's own. The original is never changed.
import { isBytes } from '../runtime/bytes.js';
import { type Code, hasCode } from '../runtime/errors.js';

export type Callable = (this: never, ...args: never[]) => unknown;
export type Class<Instance extends object = object> = (new (
  ...args: never[]
) => Instance) & {
  prototype: Instance;
};

/** Makes a member's replacement from the original member. */
export type Patch = (original: never) => unknown;
/** The same where the member is a function. */
export type FunctionPatch = (original: Callable) => Callable;
/** By the member's name. A name that this version of the library lacks is passed over. */
export type Patches = Record<string, Patch>;

const DECLINED = /* @__PURE__ */ Symbol('declined');

/** Leaves the current call to the original. */
export function decline(): never {
  throw DECLINED;
}

/** Our errors that are about the input, or the host's randomness. A wrong hash or a fault is never among them. */
const REFUSALS: Code[] = [
  'ERR_INVALID_TYPE',
  'ERR_INVALID_LENGTH',
  'ERR_INVALID_HEX',
  'ERR_INVALID_SCALAR',
  'ERR_INVALID_TWEAK',
  'ERR_CANCELLED_KEY',
  'ERR_INVALID_POINT',
  'ERR_INVALID_SIGNATURE',
  'ERR_INVALID_RECOVERY_ID',
  'ERR_OUT_OF_RANGE',
  'ERR_INFINITY',
  'ERR_NOT_RECOVERABLE',
  'ERR_UNUSABLE_NONCE',
  'ERR_NO_RANDOMNESS',
];

/** Gives `replacement` the name and the length of `original`. */
function named<Replacement extends Callable>(replacement: Replacement, original: Callable): Replacement {
  return Object.defineProperties(replacement, {
    name: { value: original.name },
    length: { value: original.length },
  });
}

/**
 * Gives `prefer` for one module: `prefer(ours)` is a patch that tries `ours` before the original, and a second
 * argument patches that original.
 *
 * `isSupported` starts the module, so it waits for the first call. Its answer is kept; its error, such as a wrong
 * hash, is thrown each time.
 */
export function preferenceFor(
  isSupported: () => boolean,
): (ours: Callable, fallback?: FunctionPatch) => FunctionPatch {
  let canRun: boolean | undefined;
  return (ours, fallback) => (original) => {
    const theirs = fallback?.(original) ?? original;
    return named(function (this: unknown, ...args: unknown[]) {
      canRun ??= isSupported();
      try {
        if (canRun) return ours.apply(this as never, args as never[]);
      } catch (error) {
        if (error !== DECLINED && !REFUSALS.some((code) => hasCode(error, code))) throw error;
      }
      return theirs.apply(this as never, args as never[]);
    }, original);
  };
}

/** A patch that runs the original, on `receiver(this)`, and passes its result through `adopt`. */
export function adopting(
  adopt: (result: unknown) => unknown,
  receiver = (self: unknown): unknown => self,
): FunctionPatch {
  return (original) =>
    named(function (this: unknown, ...args: unknown[]) {
      return adopt(original.apply(receiver(this) as never, args as never[]));
    }, original);
}

/** Gives `copy` every own member of `original` that is not in `skipped`, patched, and as frozen as it was. */
function copyMembers<Copy extends object>(
  copy: Copy,
  original: object,
  patches: Patches,
  skipped?: string,
): Copy {
  const members: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(original);
  const names = Object.keys(members);
  for (const [name, patch] of Object.entries(patches)) {
    if (names.includes(name)) members[name].value = patch(members[name].value as never);
  }
  if (skipped) delete members[skipped];
  Object.defineProperties(copy, members);
  return Object.isFrozen(original) ? Object.freeze(copy) : copy;
}

/** A copy of a plain object, such as a namespace of functions, with these patches. */
export function patched<Original extends object>(original: Original, patches: Patches): Original {
  return copyMembers({} as Original, original, patches);
}

/** A subclass to which `instanceof` admits the original's instances too. `patchClass` completes it. */
export function subclassOf<Original extends Class>(original: Original): Original {
  class Subclass extends (original as Class) {
    static [Symbol.hasInstance](value: unknown): boolean {
      // A caller's own subclass inherits this method, and must not admit its ancestors.
      // biome-ignore lint/complexity/noThisInStatic: `this` is the class on the right of instanceof.
      return Function.prototype[Symbol.hasInstance].call(this === Subclass ? original : this, value);
    }
  }
  return Subclass as unknown as Original;
}

/** Gives a class from `subclassOf` its static members and its methods. */
export function patchClass(subclass: Class, statics: Patches, methods: Patches): void {
  const original: Class = Object.getPrototypeOf(subclass);
  copyMembers(subclass.prototype, original.prototype, methods, 'constructor');
  copyMembers(subclass, original, statics, 'prototype');
}

// Arguments that every version of a library reads alike. Each reader declines anything else.

/** An array of another realm is bytes only to some versions. */
export function plainBytes(value: unknown): Uint8Array {
  return value instanceof Uint8Array && isBytes(value) ? value : decline();
}

export function optionalBoolean(value: unknown): boolean | undefined {
  return value === undefined || typeof value === 'boolean' ? value : decline();
}

/**
 * The options in an object literal that has only these `names`. Versions differ on whether they read inherited
 * options, so it also declines if someone has put one of `names`, or of the `refused` names, on Object.prototype.
 */
export function plainOptions(
  opts: unknown,
  names: readonly string[],
  refused: readonly string[] = [],
): Record<string, unknown> {
  const isInherited = (name: string): boolean => name in Object.prototype;
  if (names.some(isInherited) || refused.some(isInherited)) decline();
  if (opts === undefined) return {};
  if (opts === null || Object.getPrototypeOf(opts) !== Object.prototype) decline();
  if (!Object.getOwnPropertyNames(opts).every((name) => names.includes(name))) decline();
  return opts as Record<string, unknown>;
}
