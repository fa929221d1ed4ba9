// For a package whose API glasscurve has too, so that whole functions can be replaced by their namesakes.
import { isBytes } from '../runtime/bytes.js';
import { type Callable, type FunctionPatch, plainBytes } from './wrapping.js';

export type Functions = Record<string, Callable>;

function checkBytesIn(argument: unknown): void {
  if (isBytes(argument)) plainBytes(argument);
}

/** Ours take the bytes of any realm, and some versions do not. So this declines those, in a list too. */
function onPlainBytes(ours: Callable): Callable {
  return (...args: unknown[]) => {
    for (const argument of args) {
      if (Array.isArray(argument)) argument.forEach(checkBytesIn);
      else checkBytesIn(argument);
    }
    return (ours as (...args: unknown[]) => unknown)(...args);
  };
}

/** For each of `functions` that `original` has too, one that tries ours first. */
export function replacementsIn(
  original: object,
  functions: Functions,
  prefer: (ours: Callable) => FunctionPatch,
): Functions {
  const replacements: Functions = {};
  for (const [name, ours] of Object.entries(functions)) {
    const theirs = (original as Partial<Functions>)[name];
    if (theirs) replacements[name] = prefer(onPlainBytes(ours))(theirs);
  }
  return replacements;
}
