// Arithmetic modulo q, on little-endian bytes. Any value of the right length is accepted.
import type { OwnedBytes } from '../../runtime/bytes.js';
import { run } from '../core.js';

/** Makes a secret key of 32 random bytes: k mod 2^251. */
export function secretGen(k: Uint8Array): OwnedBytes {
  return run((core) => {
    const key = core.put(k, 'k', 32);
    core.wasm.secret_gen(key);
    return core.take(key, 32);
  });
}

/** x mod q, for an x of 64 bytes. */
export function modQ(x: Uint8Array): OwnedBytes {
  return run((core) => {
    const result = core.allocate(32);
    core.wasm.mod_q(result, core.put(x, 'x', 64));
    return core.take(result, 32);
  });
}

/** (x + y) mod q. */
export function addModQ(x: Uint8Array, y: Uint8Array): OwnedBytes {
  return run((core) => {
    const result = core.allocate(32);
    core.wasm.add_mod_q(result, core.put(x, 'x', 32), core.put(y, 'y', 32));
    return core.take(result, 32);
  });
}

/** (x·y + z) mod q. An absent z is 0. */
export function mulModQ(x: Uint8Array, y: Uint8Array, z?: Uint8Array | null): OwnedBytes {
  return run((core) => {
    const xAt = core.put(x, 'x', 32);
    const yAt = core.put(y, 'y', 32);
    const zAt = z === undefined || z === null ? core.allocate(32) : core.put(z, 'z', 32);
    const result = core.allocate(32);
    core.wasm.mul_mod_q(result, xAt, yAt, zAt);
    return core.take(result, 32);
  });
}
