// Reads the properties of a caller's objects: options, the fields of an item, the elements of a list.
//
// Any code in a process can write to Object.prototype, and a careless merge of JSON lets a stranger do so. What
// is found there was not given by the caller, so it must not decide what is signed or accepted.

import { isFullStack } from './errors.js';

function owns(object: object, name: PropertyKey): boolean {
  // biome-ignore lint/suspicious/noPrototypeBuiltins: Object.hasOwn is newer than the oldest engines that work.
  return Object.prototype.hasOwnProperty.call(object, name);
}

/**
 * Whether `object` is the Object.prototype of some realm, such as an iframe's or a test runner's. Among the objects
 * that end a chain of prototypes, only that one is also an ancestor of its own constructor.
 */
function isObjectPrototype(object: object): boolean {
  if (object === Object.prototype) return true;
  return (
    Object.getPrototypeOf(object) === null && Object.prototype.isPrototypeOf.call(object, object.constructor)
  );
}

/**
 * `object[name]`, read once; or undefined if it would come from Object.prototype. What the caller's own class or
 * prototype supplies counts as given. It may run the caller's code, so call it before the module is in use.
 */
export function given<Holder, Name extends keyof Holder>(
  object: Holder,
  name: Name,
): Holder[Name] | undefined {
  let owner: object | null = Object(object);
  while (owner !== null && !owns(owner, name)) owner = Object.getPrototypeOf(owner);
  // With no owner, a Proxy may still have an answer.
  return owner !== null && isObjectPrototype(owner) ? undefined : object?.[name];
}

/**
 * What `read` makes of one element of a list; or undefined if it throws, as a getter or a revoked Proxy may, so
 * that a bad element affects no other. A full stack says nothing about the element, and goes on to the caller.
 */
export function tryReading<Element, Result>(
  list: readonly Element[],
  index: number,
  read: (element: Element) => Result,
): Result | undefined {
  try {
    return read(given(list, index) as Element);
  } catch (error) {
    if (isFullStack(error)) throw error;
    return undefined;
  }
}
