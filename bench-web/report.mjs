// `make bench-report`: measures Node and the three browser engines, then rewrites every figure in the docs.
import { arch, cpus, type } from 'node:os';
import { wasmSha256 } from 'glasscurve';
import { libraries } from './lib/libraries.mjs';
import { wasBusy } from './lib/race.mjs';
import { engineNames, measureEngine } from './node/engines.mjs';
import { choose, measureSuite, printFloors, printRow, suiteNames } from './node/suites.mjs';
import { versionsOf } from './node/versions.mjs';
import { writeDocuments } from './report/documents.mjs';
import { readResults, writeResults } from './report/results.mjs';

const allParts = [...new Set(['single', 'footprint', ...engineNames, ...suiteNames])];
const { PARTS } = process.env;
const parts = PARTS === 'none' ? [] : choose(PARTS, allParts);

const setup = {
  runtime: `Node ${process.versions.node}`,
  machine: `${cpus()[0].model.trim()}, ${cpus().length} threads, ${type()} ${arch()}`,
  module: wasmSha256.slice(0, 12),
  date: new Date().toISOString().slice(0, 10),
  libraries: Object.entries(versionsOf(libraries.slice(1)))
    .map((entry) => entry.join(' '))
    .join(', '),
};

async function measure(part) {
  // These decide by a few percent, so they get the longer races.
  const effort = ['single', 'native', 'commit'].includes(part) ? 'thorough' : 'normal';
  if (!engineNames.includes(part)) return { setup, ...(await measureSuite(part, { effort }, printRow)) };
  const { runtime, ...result } = await measureEngine(part, effort);
  for (const row of result.rows) printRow(row, result);
  return { setup: { ...setup, runtime }, ...result };
}

const inOrder = (results) =>
  Object.fromEntries(allParts.filter((part) => part in results).map((part) => [part, results[part]]));

// Results are saved as they come, and a part that fails does not cost the others their run.
const results = readResults();
const failed = [];
for (const part of parts) {
  const start = performance.now();
  try {
    results[part] = await measure(part);
    writeResults(inOrder(results));
  } catch (error) {
    console.error(error);
    failed.push(part);
  }
  console.log(`(${part} took ${Math.round((performance.now() - start) / 1000)} s)`);
}
// From the saved results, which are rounded, so that the docs are what a later run of the test renders.
writeDocuments(inOrder(readResults()));
printFloors(
  Object.entries(inOrder(results)).flatMap(([part, { rows }]) =>
    rows.map((row) => ({ ...row, name: `${part}: ${row.name}` })),
  ),
);

const stale = allParts.filter(
  (part) => failed.includes(part) || results[part]?.setup.module !== setup.module,
);
if (stale.length) console.log(`\nNot measured on this module: make bench-report PARTS=${stale}`);
const busy = allParts.filter((part) => results[part] && wasBusy(results[part].rows));
if (busy.length) console.log(`\nNoisy, so worth measuring again: make bench-report PARTS=${busy}`);
if (failed.length) process.exitCode = 1;
