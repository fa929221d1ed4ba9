// Keeps each test's outcome for the summary that ends `make test`, which sets TEST_RESULTS to a file for each target.
import { appendFileSync } from 'node:fs';

/** `outcome` is 'passed', 'failed' or 'skipped'. Only a skip has a `reason`. */
export function record(outcome, name, reason) {
  const file = process.env.TEST_RESULTS;
  if (file) appendFileSync(file, `${JSON.stringify({ outcome, name, reason })}\n`);
}

/** A reporter for node:test, which prints nothing. */
// biome-ignore lint/correctness/useYield: node:test takes a generator, and prints what it yields.
export default async function* recordEvents(events) {
  for await (const { type, data } of events) {
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    if (data.skip) record('skipped', data.name, data.skip);
    else if (data.details.type !== 'suite') record(type === 'test:pass' ? 'passed' : 'failed', data.name);
  }
}
