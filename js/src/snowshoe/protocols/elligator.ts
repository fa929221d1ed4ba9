// Diffie-Hellman behind a mask E, which both sides derive from a password. The key and E are secret.

import type { OwnedBytes } from '../../runtime/bytes.js';
import { plainError } from '../../runtime/errors.js';
import { needSecretTable, putPoint, putScalar, run } from '../core.js';
import { POINT_A, POINT_B, POINT_C, RESULT, SCALAR_A, SCALAR_B } from '../layout.js';

/** The point E of a 32-byte key, which should be the output of a hash. */
export function elligator(key: Uint8Array): OwnedBytes {
  return run((core) => {
    core.put(SCALAR_A, key, 'key', 32);
    if (!core.wasm.elligator(RESULT, SCALAR_A)) {
      throw plainError('ERR_INVALID_POINT', 'key maps to no valid point: it should be the output of a hash');
    }
    return core.take(RESULT, 64);
  });
}

/** k·G + E. */
export function elligatorEncrypt(k: Uint8Array, E: Uint8Array): OwnedBytes {
  return run((core) => {
    putScalar(core, SCALAR_A, k, 'k');
    putPoint(core, POINT_A, E, 'E');
    needSecretTable(core);
    if (!core.wasm.elligator_encrypt(RESULT, SCALAR_A, POINT_A)) {
      throw plainError(
        'ERR_INFINITY',
        'E must come from elligator: with this one, the sum lies at infinity and has no encoding',
      );
    }
    return core.take(RESULT, 64);
  });
}

/** 4k1·(C - E), plus 4k2·V if those are given. It may be the identity, which `isValid` refuses. */
export function elligatorSecret(
  k1: Uint8Array,
  C: Uint8Array,
  E: Uint8Array,
  k2?: Uint8Array | null,
  V?: Uint8Array | null,
): OwnedBytes {
  return run((core) => {
    putScalar(core, SCALAR_A, k1, 'k1');
    putPoint(core, POINT_A, C, 'C');
    putPoint(core, POINT_B, E, 'E');
    if ((k2 ?? V ?? null) === null) {
      core.wasm.elligator_secret(RESULT, SCALAR_A, POINT_A, POINT_B);
    } else {
      putScalar(core, SCALAR_B, k2, 'k2');
      putPoint(core, POINT_C, V, 'V');
      core.wasm.elligator_secret_two(RESULT, SCALAR_A, POINT_A, POINT_B, SCALAR_B, POINT_C);
    }
    return core.take(RESULT, 64);
  });
}
