// Where the module comes from: here, the embedded bytes. js/build.mjs swaps in the two files beside this one.

import { type RawExports, startChecked } from '../runtime/engine.js';
import { decodeHex } from '../runtime/hex.js';
import { wasmHex } from './embedded.js';
import { wasmSha256 } from './pin.js';

export function startModule(): RawExports {
  return startChecked(decodeHex(wasmHex), wasmSha256);
}
