// The committed modules, under the built package: no secret steers them. analysis.mjs has the method.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Analysis } from './analysis.mjs';
import { casesOf, loadSubjects } from './subjects.mjs';

const assertNone = (faults) => assert.ok(faults.length === 0, faults.join('\n'));

/** The paths of all the functions in `object`. */
function functionPaths(object) {
  return Object.entries(object).flatMap(([name, value]) => {
    if (typeof value === 'function') return [name];
    return value && typeof value === 'object' ? functionPaths(value).map((path) => `${name}.${path}`) : [];
  });
}

for (const subject of await loadSubjects()) {
  describe(`${subject.name}.wasm`, () => {
    const analysis = new Analysis(subject);
    const cases = casesOf(subject);

    it('has every export classed as secret or public', () => assertNone(analysis.checkClasses()));
    it('reaches no floating point from a secret export', () => assertNone(analysis.checkIntegersOnly()));
    it('has a case for every function of the API that is not listed as public', () => {
      const isListed = (path) => subject.publicApi.some((entry) => `${path}.`.startsWith(`${entry}.`));
      const hasCase = (path) => cases.some((testCase) => testCase.path === path);
      const missing = functionPaths(subject.load()).filter((path) => !isListed(path) && !hasCase(path));
      assertNone(
        missing.map(
          (path) => `${path} needs a case in subjects/${subject.name}.mjs, or a place in publicApi`,
        ),
      );
    });
    for (const testCase of cases)
      it(`takes one path in ${testCase.title}`, () => assertNone(analysis.checkCase(testCase)));
    it('has run every branch and use of memory that a secret export can reach', () =>
      assertNone(analysis.checkCompleteness()));
  });
}
