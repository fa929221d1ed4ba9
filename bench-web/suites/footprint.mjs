import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { atMost, withinTimeOf } from '../lib/floors.mjs';
import { libraries, loadOperations } from '../lib/libraries.mjs';
import { makeSample } from '../lib/samples.mjs';
import { timeFirstSignatures } from '../lib/startup.mjs';
import { downloadSizes, gzipSize } from '../node/bundle.mjs';
import { linearMemory } from '../node/linear-memory.mjs';

export const title = 'Size, memory and start-up';
export const method = `The download is a minified esbuild bundle of the single operations with any WebAssembly that
it fetches, gzipped at level 9; a KB is 1,000 bytes. Memory is the module's linear memory after one call of each single
operation. Start-up runs from just before \`import\` to the first signature in a new process, and is the median of
several. For glasscurve it includes hashing the module, compiling it and building the signing table.`;

function inNewProcess(library, input) {
  const script = fileURLToPath(new URL('../node/first-signature.mjs', import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, JSON.stringify({ library, input })]));
}

export const cases = [
  {
    name: 'secp256k1.wasm, gzipped',
    measure() {
      const size = gzipSize([readFileSync(new URL('../../wasm/secp256k1.wasm', import.meta.url))]);
      return { cells: { glasscurve: size }, floors: [atMost('size', size, 28)] };
    },
  },
  { name: 'Download, gzipped', measure: async () => ({ cells: await downloadSizes() }) },
  {
    name: 'Memory for single operations',
    async measure() {
      const sample = makeSample(0);
      for (const run of Object.values(await loadOperations(libraries[0]))) run(sample);
      return { cells: { glasscurve: linearMemory() }, floors: [atMost('memory', linearMemory(), 1)] };
    },
  },
  {
    name: 'Import to first signature',
    async measure({ effort }) {
      // One start differs from the next by half, so the median needs many more rounds than a best time does.
      const cells = await timeFirstSignatures(inNewProcess, effort.fewestRounds ** 2);
      return { cells, floors: [withinTimeOf(cells, 'tiny-secp256k1', 1)] };
    },
  },
];
