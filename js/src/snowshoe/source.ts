// Where the module comes from: here, the embedded bytes. js/build.mjs swaps in the two files beside this one.
import { decodeHex } from '../common/hex.js';
import { compileChecked } from '../common/loader.js';
import { wasmHex } from './embedded.js';
import { wasmSha256 } from './pin.js';

export function compiledModule(): WebAssembly.Module {
  return compileChecked(decodeHex(wasmHex), wasmSha256);
}
