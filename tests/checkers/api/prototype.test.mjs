// What lies on Object.prototype is not the caller's input.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expectedReport } from '../../platforms/browsers/expected-report.mjs';
import { runSet } from '../../platforms/browsers/suite.mjs';
import { nameOf, readVectors, sets } from '../vectors/sets.mjs';
import { hostIn } from './host.mjs';
import { polluted } from './pollute.mjs';

const host = hostIn();

/** The property names of the objects that the cases pass as arguments. The runner's own notation is left out. */
function namesIn(value) {
  if (value === null || typeof value !== 'object') return [];
  if (Array.isArray(value)) return value.flatMap(namesIn);
  if (value.call || value.repeat) return namesIn([value.args, value.on, value.of]);
  return [...Object.keys(value), ...namesIn(Object.values(value))];
}

const optionsOf = (set) => [...new Set(namesIn(readVectors(set.vectors).cases))];

test('the vectors pass options', () => assert.ok(sets.some((set) => optionsOf(set).length > 0)));

for (const set of sets) {
  test(`the vectors of ${nameOf(set)} pass with every option's name on Object.prototype`, async () => {
    const names = optionsOf(set);
    // Node's own loading and reading are kept out of it.
    const entries = Object.values(set.entries);
    const loaded = await Promise.all(entries.map(host.importEntry));
    const [vectors, wasm] = [readVectors(set.vectors), set.wasm && host.findWasm(set.wasm)];
    const ready = {
      importEntry: (specifier) => loaded[entries.indexOf(specifier)],
      readVectors: () => vectors,
      findWasm: () => wasm,
    };
    for (const value of [false, true]) {
      const properties = Object.fromEntries(names.map((name) => [name, value]));
      assert.deepEqual(await polluted(properties, () => runSet(set, ready)), expectedReport(set));
    }
  });
}
