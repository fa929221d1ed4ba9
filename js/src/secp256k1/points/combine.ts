// The sum of public keys.

import type { OwnedBytes } from '../../runtime/bytes.js';
import { rangeError } from '../../runtime/errors.js';
import type { Address } from '../../runtime/instance.js';
import { checkList } from '../../runtime/lists.js';
import { given } from '../../runtime/options.js';
import { AFFINE, JACOBIAN } from '../bindings.js';
import { type Core, run } from '../core.js';
import { putPublicKey, toFullKey } from '../encoding/keys.js';
import { allocatePoint, readPoint, takeAsKey, writePoint } from './arithmetic.js';

function putSum(core: Core, sum: Uint8Array): Address {
  return readPoint(core, allocatePoint(core), core.put(sum, 'the sum', 96), JACOBIAN, 'the sum');
}

/** sum + publicKey, both in Jacobian coordinates, which need no inversion. */
function addKey(core: Core, sum: Uint8Array, publicKey: unknown, name: string): OwnedBytes {
  const coordinates = toFullKey(core, putPublicKey(core, publicKey, name)) + 1;
  const total = putSum(core, sum);
  core.wasm.add(total, readPoint(core, allocatePoint(core), coordinates, AFFINE, name));
  return core.take(writePoint(core, total, JACOBIAN), 96);
}

/**
 * The sum of one or more public keys, compressed or not. It throws if that is infinity. Whoever gives a key last can
 * choose the sum, so a key for several signers needs MuSig2 instead.
 */
export function combinePublicKeys(publicKeys: readonly Uint8Array[], isCompressed = true): OwnedBytes {
  const length = checkList(publicKeys, 'publicKeys');
  if (length === 0) throw rangeError('ERR_INVALID_LENGTH', 'publicKeys must have at least one element');
  let sum = new Uint8Array(96); // infinity
  // A call of the module for each key, since reading the next one may run the caller's getter.
  for (let i = 0; i < length; i++) sum = run(addKey, sum, given(publicKeys, i), `publicKeys[${i}]`);
  return run((core) => takeAsKey(core, putSum(core, sum), isCompressed));
}
