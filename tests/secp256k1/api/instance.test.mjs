// The room that a call gets for its arguments. No function of the API reaches its limit, so this uses the runtime itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { readModule } from './library.mjs';

const entryPoints = [fileURLToPath(new URL('../../../js/src/runtime/instance.ts', import.meta.url))];
const [{ text }] = buildSync({ entryPoints, bundle: true, format: 'esm', write: false }).outputFiles;
const { Instance } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
const core = new Instance(new WebAssembly.Instance(new WebAssembly.Module(readModule())).exports);
const start = core.wasm.__stack_high.value;

test('each call allocates from the start, aligned and without overlap', () => {
  for (let call = 0; call < 2; call++) {
    assert.deepEqual(
      core.run(() => [1, 65, 32, 1].map((size) => core.allocate(size) - start)),
      [0, 16, 96, 128],
    );
  }
});

test('a call gets 2 KiB, which streaming leaves alone, and not a byte more', () => {
  core.run(() => {
    const hash = core.allocate(1024);
    const rest = core.allocate(1024);
    core.wasm.hash_start(hash);
    core.stream(hash, new Uint8Array(5000).fill(1), 'message');
    assert.deepEqual(core.take(rest, 1024), new Uint8Array(1024));
    assert.throws(() => core.allocate(1), { code: 'ERR_INTERNAL' });
  });
  for (const size of [2049, 2 ** 32, -16, Number.NaN, undefined]) {
    assert.throws(() => core.run(() => core.allocate(size)), { code: 'ERR_INTERNAL' });
  }
});

test('each step of repeat gets the same room, zeroed, and what came before it stays', () => {
  const ones = new Uint8Array(1000).fill(1);
  core.run(() => {
    const kept = core.put(ones, 'kept', 1000);
    const seen = [];
    core.repeat(3, (i) => {
      const address = core.allocate(1000);
      seen.push([i, address - kept, core.take(address, 1000).some(Boolean)]);
      core.heap.fill(7, address, address + 1000);
    });
    assert.deepEqual(
      seen,
      [0, 1, 2].map((i) => [i, 1008, false]),
    );
    assert.deepEqual(core.take(kept, 1000), ones);
  });
});
