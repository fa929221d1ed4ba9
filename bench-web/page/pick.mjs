import { casesMatching } from '../lib/run-suite.mjs';

/**
 * Takes a suite's cases for a group: those whose names match `only`, with `prefix` before each name.
 * Each gets `labels`, which its row will carry: { suite, per, note }. Rows of one `suite` race the same contenders,
 * `per` names the item that a time is for where one call handles many, and `note` goes under the chart.
 */
export function pick(suite, { only, prefix = '', ...labels } = {}) {
  const cases = casesMatching(suite.cases, only);
  if (cases.length === 0) throw new Error(`"${suite.title}" has no case that matches ${only}`);
  return cases.map(({ name, measure }) => ({
    name: prefix + name,
    measure,
    labels: { suite: suite.title, ...labels },
  }));
}
