import { createRace, efforts } from './race.mjs';

/**
 * Measures a suite's cases in turn, and yields a row for each: { name, cells, floors }.
 *
 * A suite is a file in suites/ that exports a `title`, a `method` (Markdown, for docs/performance.md) and
 * `cases`: a list of { name, measure({ race, effort }) }, where `measure` gives { cells, floors }.
 */
export async function* runSuite(suite, { effort = 'normal', only, ...raceOptions } = {}) {
  const tools = { race: createRace(efforts[effort], raceOptions), effort: efforts[effort] };
  for (const { name, measure } of suite.cases) {
    if (only && !only.test(name)) continue;
    const { cells, floors = [] } = await measure(tools);
    yield { name, cells, floors: floors.filter(Boolean) };
  }
}
