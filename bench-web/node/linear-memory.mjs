// glasscurve does not expose its memory, so this watches instances being made. Import it before the first call.
let memory;

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    // Of the libraries here, only glasscurve exports the end of its stack.
    if ('__stack_high' in instance.exports) memory = instance.exports.memory;
    return instance;
  },
});

/** The size of the linear memory of the glasscurve module that was loaded last, as a cell. */
export const linearMemory = () => ({ value: memory.buffer.byteLength / 2 ** 20, unit: 'MiB' });
