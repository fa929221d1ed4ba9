// Turns a call into a value that two libraries can be compared on.

/** { result }, or { error } as `describe` gives it. */
export function outcome(call, describe = (error) => `${error.name}: ${error.message}`) {
  try {
    return { result: call() };
  } catch (error) {
    return { error: describe(error) };
  }
}

/** For libraries whose messages differ: only that it threw counts. */
export const resultOrRefusal = (call) => outcome(call, () => true);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
