// The committed modules, under the built package: no secret steers them. analysis.mjs has the method.
import { describe, it } from 'node:test';
import { Analysis } from './analysis.mjs';
import { assertNone } from './faults.mjs';
import { casesOf, loadSubjects } from './subjects.mjs';

for (const subject of await loadSubjects()) {
  describe(`${subject.name}.wasm`, () => {
    const analysis = new Analysis(subject);

    it('reaches no floating point from a secret export', () => assertNone(analysis.checkIntegersOnly()));
    for (const testCase of casesOf(subject))
      it(`takes one path in ${testCase.title}`, () => assertNone(analysis.checkCase(testCase)));
    it('has run every instruction that a secret export can reach', () =>
      assertNone(analysis.checkCompleteness()));
  });
}
