// Where the module comes from in glasscurve/snowshoe/slim: the caller.
import { plainError } from '../common/errors.js';
import { compileFrom, type ModuleSource } from '../common/fetch.js';
import type { CompiledModule } from '../common/instance.js';
import { wasmSha256, wasmSize } from './pin.js';

let module: CompiledModule | undefined;

/** Loads snowshoe.wasm from a URL, a Response or bytes. Rejects unless it has the SHA-256 `wasmSha256`. */
export async function init(source: ModuleSource): Promise<void> {
  module = await compileFrom(source, wasmSha256, wasmSize);
}

export function compiledModule(): CompiledModule {
  if (!module)
    throw plainError(
      'ERR_NOT_INITIALIZED',
      'glasscurve/snowshoe/slim has no module yet: call `await init(source)` first',
    );
  return module;
}
