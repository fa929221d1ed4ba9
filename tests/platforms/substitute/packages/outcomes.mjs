// Makes a call of rows.mjs, and gives all that its caller could see.
import { inspect, types } from 'node:util';

/** Some functions write to their arguments, so each call gets its own. */
function copy(value) {
  if (types.isUint8Array(value)) return value.constructor.from(value);
  if (Array.isArray(value)) return value.map(copy);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, copy(part)]));
}

/** A point's coordinates agree only up to scale. */
const describe = (result, library) =>
  library.Point && result instanceof library.Point
    ? { ...result.toAffine(), isOwnClass: result.constructor === library.Point }
    : result;

export async function outcomeOf(library, [path, ...given]) {
  const names = path.split('.');
  const name = names.pop();
  const owner = names.reduce((outer, inner) => outer[inner], library);
  const args = given.map(copy);
  let result;
  try {
    result = owner[name](...args);
    const isPromise = result instanceof Promise;
    result = await result;
    return { isPromise, result: describe(result, library), isArgument: args.indexOf(result), args };
  } catch (error) {
    return { isPromise: result instanceof Promise, error: `${error.name}: ${error.message}`, args };
  }
}

export const show = (row) => inspect(row, { maxArrayLength: 8, breakLength: Infinity, compact: true });
