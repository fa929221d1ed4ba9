// Arithmetic modulo q, on little-endian bytes. Any value of the right length is accepted.
import type { OwnedBytes } from '../../runtime/bytes.js';
import { run } from '../core.js';
import { DIGEST, RESULT, SCALAR_A, SCALAR_B, SCALAR_C } from '../layout.js';

/** Makes a secret key of 32 random bytes: k mod 2^251. */
export function secretGen(k: Uint8Array): OwnedBytes {
  return run((core) => {
    core.put(SCALAR_A, k, 'k', 32);
    core.wasm.secret_gen(SCALAR_A);
    return core.take(SCALAR_A, 32);
  });
}

/** x mod q, for an x of 64 bytes. */
export function modQ(x: Uint8Array): OwnedBytes {
  return run((core) => {
    core.put(DIGEST, x, 'x', 64);
    core.wasm.mod_q(RESULT, DIGEST);
    return core.take(RESULT, 32);
  });
}

/** (x + y) mod q. */
export function addModQ(x: Uint8Array, y: Uint8Array): OwnedBytes {
  return run((core) => {
    core.put(SCALAR_A, x, 'x', 32);
    core.put(SCALAR_B, y, 'y', 32);
    core.wasm.add_mod_q(RESULT, SCALAR_A, SCALAR_B);
    return core.take(RESULT, 32);
  });
}

/** (x·y + z) mod q. An absent z is 0. */
export function mulModQ(x: Uint8Array, y: Uint8Array, z?: Uint8Array | null): OwnedBytes {
  return run((core) => {
    core.put(SCALAR_A, x, 'x', 32);
    core.put(SCALAR_B, y, 'y', 32);
    if (z !== undefined && z !== null) core.put(SCALAR_C, z, 'z', 32);
    core.wasm.mul_mod_q(RESULT, SCALAR_A, SCALAR_B, SCALAR_C);
    return core.take(RESULT, 32);
  });
}
