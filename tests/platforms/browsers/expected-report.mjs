import { readFileSync } from 'node:fs';

/** The report of a run of `set` in which every case of its file ran and passed. */
export function expectedReport(set) {
  const { cases } = JSON.parse(readFileSync(new URL(`../../${set.vectors}.json`, import.meta.url)));
  if (cases.length === 0) throw new Error(`${set.vectors}.json has no cases`);
  return { total: cases.length, passed: cases.length, skipped: 0, failures: [] };
}
