// Makes every error that the library throws. Each has a `code`, which stays the same when its wording changes.
// docs/errors.md is the one list of codes, and a test holds the source to it.

/** Names a kind of failure. Write it as a literal where the error is made, so that the test can read it. */
export type Code = `ERR_${Uppercase<string>}`;

/** For a class of error other than the three below. */
export function withCode<Kind extends Error>(code: Code, error: Kind): Kind & { code: Code } {
  return Object.assign(error, { code });
}

export function plainError(code: Code, message: string): Error {
  return withCode(code, new Error(message));
}

export function typeError(code: Code, message: string): TypeError {
  return withCode(code, new TypeError(message));
}

export function rangeError(code: Code, message: string): RangeError {
  return withCode(code, new RangeError(message));
}

/** Whether what was caught has this code. Unlike `instanceof`, it holds across bundles and realms. */
export function hasCode(caught: unknown, code: Code): boolean {
  return (caught as { code?: unknown } | null | undefined)?.code === code;
}

/** Whether the engine threw this because JavaScript's stack ran out, which says nothing about the call. */
export function isFullStack(caught: unknown): boolean {
  // No class sets it apart. The first is V8's and JavaScriptCore's wording, and the second SpiderMonkey's.
  // No regular expression: V8 can end the process if it has to compile one on a full stack.
  const message = (caught as Error | undefined)?.message;
  if (typeof message !== 'string') return false;
  return message.startsWith('Maximum call stack size exceeded') || message.startsWith('too much recursion');
}
