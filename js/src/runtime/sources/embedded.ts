// The usual source of a module: its bytes, as hex in the script. js/build.mjs swaps in the other two.
import { type RawExports, startChecked } from '../engine.js';
import { decodeHex } from '../hex.js';
import type { ModuleFile } from './file.js';

export function startModule(file: ModuleFile): RawExports {
  return startChecked(decodeHex(file.shipped as string), file.sha256);
}
