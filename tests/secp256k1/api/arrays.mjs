/**
 * Runs `job`, and gives its `result` and the Uint8Arrays that were `made` meanwhile for a length or as a copy.
 * `onMake` gets the first argument of each `new Uint8Array`, and may throw.
 */
export function watchingArrays(onMake, job) {
  const Original = Uint8Array;
  const made = [];
  globalThis.Uint8Array = new Proxy(Original, {
    construct(_, args) {
      onMake(args[0]);
      const array = new Original(...args);
      if (typeof args[0] === 'number' || ArrayBuffer.isView(args[0])) made.push(array);
      return array;
    },
  });
  try {
    return { result: job(), made };
  } finally {
    globalThis.Uint8Array = Original;
  }
}
