// Runs a set of vectors (tests/checkers/vectors/sets.mjs). The same file runs in every browser and runtime.
import { runVectors } from '../../checkers/vectors/run.mjs';

/**
 * Runs one set and gives its report. Only finding things differs from place to place, so `host` does that:
 * importEntry(specifier), readVectors(name) and findWasm(file), each of which may give a promise.
 */
export async function runSet(set, host) {
  const entries = {};
  for (const [name, specifier] of Object.entries(set.entries))
    entries[name] = await host.importEntry(specifier);
  if (set.wasm) await Object.values(entries)[0].init(await host.findWasm(set.wasm));
  return runVectors(entries, await host.readVectors(set.vectors));
}
