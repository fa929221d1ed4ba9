// The memory that the functions which take whole lists need for one chunk.

import { POINT_SIZE, SUM_MAX_TERMS } from './bindings.js';
import type { Core } from './core.js';

/** Room for one chunk of input: batch items, or points with 64 affine bytes and a scalar for each. */
export function reserveChunk(core: Core): number {
  return core.reserve('chunk', SUM_MAX_TERMS * (POINT_SIZE + 64 + 32));
}

export function reserveWorkspace(core: Core): number {
  return core.reserve('workspace', core.wasm.workspace_size_var());
}
