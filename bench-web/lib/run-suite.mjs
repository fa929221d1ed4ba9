import { createRace, efforts } from './race.mjs';

/** `pattern` is the text of a regular expression. */
export const casesMatching = (cases, pattern = '') =>
  cases.filter(({ name }) => new RegExp(pattern, 'i').test(name));

/**
 * Measures a suite's cases in turn, and yields a row for each: { name, cells, floors }.
 *
 * A suite is a file in suites/ that exports a `title`, a `method` (Markdown, for docs/performance.md) and
 * `cases`: a list of { name, measure({ race, effort }) }, where `measure` gives { cells, floors }.
 */
export async function* runSuite(suite, { effort = 'normal', only, skip, now } = {}) {
  const race = createRace(efforts[effort], { now, skip: skip ? new RegExp(skip, 'i') : undefined });
  const tools = { race, effort: efforts[effort] };
  for (const { name, measure } of casesMatching(suite.cases, only)) {
    const { cells, floors = [] } = await measure(tools);
    yield { name, cells, floors: floors.filter(Boolean) };
  }
}
