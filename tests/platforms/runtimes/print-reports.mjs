// Runs the whole vector suite in a runtime that can read files, and prints the reports as JSON.
import { readFileSync } from 'node:fs';
import { sets } from '../../checkers/vectors/sets.mjs';
import { runSet } from '../browsers/suite.mjs';

/** `importEntry` and `resolve` come from a file in a user's project, so that the package resolves as it does there. */
export async function printReports(importEntry, resolve) {
  const host = {
    importEntry,
    readVectors: (name) => JSON.parse(readFileSync(new URL(`../../${name}.json`, import.meta.url), 'utf8')),
    findWasm: (file) => readFileSync(resolve(`glasscurve/${file}`)),
  };
  const reports = [];
  for (const set of sets) reports.push(await runSet(set, host));
  console.log(JSON.stringify(reports));
}
