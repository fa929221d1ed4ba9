// Where the module comes from in glasscurve/snowshoe/slim: the caller.

import type { RawExports } from '../runtime/engine.js';
import { plainError } from '../runtime/errors.js';
import { type ModuleSource, startFrom } from '../runtime/fetch.js';
import { wasmSha256, wasmSize } from './pin.js';

let started: RawExports | undefined;

/** Loads snowshoe.wasm from a URL, a Response or bytes. Rejects unless it has the SHA-256 `wasmSha256`. */
export async function init(source: ModuleSource): Promise<void> {
  const exports = await startFrom(source, wasmSha256, wasmSize);
  started ??= exports;
}

export function startModule(): RawExports {
  if (!started)
    throw plainError(
      'ERR_NOT_INITIALIZED',
      'glasscurve/snowshoe/slim has no module yet: call `await init(source)` first',
    );
  return started;
}
