// The latest measurement of each part, one line of JSON each, so that a part can be measured again on its own.
import { readFileSync, writeFileSync } from 'node:fs';

const file = new URL('results.jsonl', import.meta.url);

/** { part: { setup, title, method, rows } } */
export function readResults() {
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  return Object.fromEntries(lines.map((line) => JSON.parse(line)));
}

export function writeResults(results) {
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(5)) : value);
  writeFileSync(
    file,
    Object.entries(results)
      .map((entry) => `${JSON.stringify(entry, rounded)}\n`)
      .join(''),
  );
}
