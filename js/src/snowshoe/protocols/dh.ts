// EC-DH. Its keys also serve as the server's long-term keys in EC-DH-FS.
import type { OwnedBytes } from '../../runtime/bytes.js';
import { multiplyBase, putPoint, putScalar, run } from '../core.js';
import { DIGEST, POINT_A, RESULT, SCALAR_A } from '../layout.js';
import { deriveKeyPair, hashSharedPoint, type KeyPair, withSeed } from './protocol.js';

/** A new pair of keys. `seed` is 32 bytes, and random if left out. */
export function keygen(seed?: Uint8Array): KeyPair {
  return withSeed(seed, 32, (bytes) =>
    run((core) => {
      core.put(SCALAR_A, bytes, 'seed', 32);
      deriveKeyPair(core, RESULT, SCALAR_A, 'seed');
      return { secretKey: core.take(SCALAR_A, 32), publicKey: core.take(RESULT, 64) };
    }),
  );
}

export function getPublicKey(secretKey: Uint8Array): OwnedBytes {
  return run((core) => {
    putScalar(core, SCALAR_A, secretKey, 'secretKey');
    multiplyBase(core, RESULT, SCALAR_A);
    return core.take(RESULT, 64);
  });
}

/** The 32-byte key that the owner of `publicKey` also gets. */
export function getSharedKey(secretKey: Uint8Array, publicKey: Uint8Array): OwnedBytes {
  return run((core) => {
    putScalar(core, SCALAR_A, secretKey, 'secretKey');
    putPoint(core, POINT_A, publicKey, 'publicKey');
    core.wasm.mul(RESULT, SCALAR_A, POINT_A);
    hashSharedPoint(core, 'dh/key');
    return core.take(DIGEST, 32);
  });
}
