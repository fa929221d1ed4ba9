// The built package around the modules. javascript.mjs has the method.
import { describe, it } from 'node:test';
import { assertFault, assertNone } from './faults.mjs';
import { checkApiClasses, checkBlockCounts, checkEntries } from './javascript.mjs';
import { casesOf, loadSubjects } from './subjects.mjs';

const subjects = await loadSubjects();

describe('the entries of the package', () => {
  it('are all loaded by some subject', () => assertNone(checkEntries(subjects)));
  it('fail without their subject', () => assertFault(checkEntries([]), /gives sign of glasscurve\/slim/));
});

for (const subject of subjects) {
  describe(`the JavaScript above ${subject.name}.wasm`, () => {
    const api = subject.load();

    it('has a case for every function that is not listed as public', () =>
      assertNone(checkApiClasses(subject)));

    it('fails on a function that is not classed', () => {
      const load = () => ({ ...api, extra: { sign() {} } });
      assertFault(checkApiClasses({ ...subject, load }), /^extra.sign needs a case/);
    });

    for (const testCase of casesOf(subject)) {
      const { title, javascriptVaries } = testCase;
      // An exception must be needed. That also shows that the check can fail.
      if (javascriptVaries) {
        it(`varies in ${title}: ${javascriptVaries}`, async () =>
          assertFault(await checkBlockCounts(api, testCase), /branches on a secret/));
      } else {
        it(`takes one path in ${title}`, async () => assertNone(await checkBlockCounts(api, testCase)));
      }
    }
  });
}
