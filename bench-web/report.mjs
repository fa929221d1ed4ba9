// `make bench-report`: measures Node and the three browser engines, then rewrites every figure in the docs.
import { arch, cpus, type } from 'node:os';
import { wasmSha256 } from 'glasscurve';
import { libraries } from './lib/libraries.mjs';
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
  // The single operations are the headline, so they get the longer rounds.
  const effort = part === 'single' ? 'thorough' : 'normal';
  if (!engineNames.includes(part)) return { setup, ...(await measureSuite(part, { effort }, printRow)) };
  const { runtime, ...result } = await measureEngine(part, effort);
  for (const row of result.rows) printRow(row, result);
  return { setup: { ...setup, runtime }, ...result };
}

const inOrder = (results) =>
  Object.fromEntries(allParts.filter((part) => part in results).map((part) => [part, results[part]]));

const results = readResults();
for (const part of parts) {
  const start = performance.now();
  results[part] = await measure(part);
  writeResults(inOrder(results));
  console.log(`(${part} took ${Math.round((performance.now() - start) / 1000)} s)`);
}
printFloors(
  parts.flatMap((part) => results[part].rows.map((row) => ({ ...row, name: `${part}: ${row.name}` }))),
);
writeDocuments(inOrder(results));
