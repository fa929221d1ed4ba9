// Usage: node tests/checkers/fuzz/fuzz.mjs SECONDS [CORPUS_FOLDER]
//
// Each module needs two files in tests/NAME/fuzz. Its features add to both, and each gets an equal share of the time:
//   target.c         a libFuzzer target that calls every export (input.h)
//   operations.mjs   the operations of its JavaScript API, and the peers to compare them with (differential.mjs)

import { temporaryFolder } from '../../support/install.mjs';
import { record } from '../../support/results.mjs';
import { featuresOf } from '../features.mjs';
import { chosenModules } from '../modules.mjs';
import { missingCompiler } from '../native/compiler.mjs';
import { fuzzOperations } from './differential.mjs';
import { fuzzExports } from './libfuzzer.mjs';

const [duration, corpus = temporaryFolder()] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(duration)) {
  console.error(`DURATION must be a whole number of seconds, got "${duration}"`);
  process.exit(2);
}

const names = chosenModules();
const seconds = Math.ceil(duration / names.length / 2);
const missing = missingCompiler();
console.log(`Fuzzing ${names.join(' and ')} with SEED='${process.env.SEED ?? ''}'`);
for (const name of names) {
  const features = await featuresOf(name);
  const parts = [await import(`../../${name}/fuzz/operations.mjs`), ...features];
  const operations = Object.assign({}, ...parts.map((part) => part.operations));
  console.log(`${name}, API: ${fuzzOperations(name, operations, seconds)}`);
  record('passed', `${name}, API`);
  if (process.env.REPLAY) continue;
  console.log(
    `${name}, exports: ${missing ? `skipped, ${missing}` : fuzzExports(name, features, seconds, corpus)}`,
  );
  record(missing ? 'skipped' : 'passed', `${name}, exports`, missing);
}
