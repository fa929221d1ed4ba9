// The ladder reads no table, so the shared test of faults cannot reach its check. This spoils a constant instead.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Random } from '../support/random.mjs';
import { x25519 } from './model.mjs';

const module = new WebAssembly.Module(readFileSync(new URL('../../wasm/ed25519.wasm', import.meta.url)));
const random = new Random('ladder');

/** Runs X25519 on a new instance, after `spoil` has seen the four lanes of the secret field's folding factor. */
function sharedSecret(secret, u, spoil) {
  const { exports } = new WebAssembly.Instance(module);
  const memory = Buffer.from(exports.memory.buffer);
  const fold = memory.indexOf(new Uint8Array(new Int32Array(4).fill(1216).buffer));
  assert.ok(fold > 0);
  spoil(new Int32Array(memory.buffer, fold, 4));
  const at = exports.__heap_base.value;
  memory.set([...secret, ...u], at);
  exports.x25519_shared_secret(at, at, at + 32);
  return { result: Uint8Array.from(memory.subarray(at, at + 32)), fault: memory[exports.fault_found.value] };
}

test("wrong arithmetic in any lane of X25519's ladder is a fault", () => {
  const [secret, u] = [random.bytes(32), random.bytes(32)];
  assert.deepEqual(
    sharedSecret(secret, u, () => {}),
    { result: x25519(secret, u), fault: 0 },
  );
  for (let lane = 0; lane < 4; lane++)
    assert.equal(sharedSecret(secret, u, (lanes) => lanes.set([1217], lane)).fault, 1);
});
