// The vector suite: which vectors run against which entries. The same file runs in every browser and runtime.
import { runVectors } from '../../checkers/vectors/run.mjs';

/**
 * A set runs tests/VECTORS.json. `entries` maps the names that its cases call to the package's entries.
 * With `wasm`, the first entry is a slim one, and gets that module through `init`.
 */
export const sets = [
  { vectors: 'secp256k1/vectors', entries: { main: 'glasscurve', curve: 'glasscurve/curve' } },
  {
    vectors: 'secp256k1/vectors',
    entries: { main: 'glasscurve/slim', curve: 'glasscurve/curve' },
    wasm: 'secp256k1.wasm',
  },
  {
    vectors: 'secp256k1/vectors/adapters',
    entries: { tiny: 'glasscurve/tiny-secp256k1', nostr: 'glasscurve/nostr', ox: 'glasscurve/ox' },
  },
  { vectors: 'snowshoe/vectors', entries: { snowshoe: 'glasscurve/snowshoe' } },
  { vectors: 'snowshoe/vectors', entries: { snowshoe: 'glasscurve/snowshoe/slim' }, wasm: 'snowshoe.wasm' },
];

export const nameOf = (set) => Object.values(set.entries)[0];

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
