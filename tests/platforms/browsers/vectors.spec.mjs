import { nameOf, sets } from '../../checkers/vectors/sets.mjs';
import { expectedReport } from './expected-report.mjs';
import { expect, test } from './fixtures.mjs';

const places = { 'on the main thread': 'runOnMainThread', 'in a Worker': 'runInWorker' };

for (const set of sets) {
  for (const [place, runner] of Object.entries(places)) {
    test(`${nameOf(set)} passes the vectors ${place}`, async ({ engine }) => {
      const report = await engine.evaluate(
        async ({ runner, set }) => (await import('/tests/platforms/browsers/pages/vectors.mjs'))[runner](set),
        { runner, set },
      );
      expect(report).toEqual(expectedReport(set));
    });
  }
}
