// Where the module comes from in workerd, which compiles only imported modules and never shows their bytes.
// Nothing can hash them here: run `glasscurve check` on the build before deploying it.

import { type RawExports, start } from '../runtime/engine.js';
// @ts-expect-error Only workerd's tools know what importing a .wasm file gives.
import module from './snowshoe.wasm';

export function startModule(): RawExports {
  return start(module);
}
