import { casesMatching } from '../lib/run-suite.mjs';

/**
 * Takes a suite's cases for a group: those whose names match `only`, with `prefix` before each name.
 * `per` names the item that a time is for, where one call handles many.
 */
export function pick(suite, { only, prefix = '', per } = {}) {
  const cases = casesMatching(suite.cases, only);
  if (cases.length === 0) throw new Error(`"${suite.title}" has no case that matches ${only}`);
  return cases.map((each) => ({ ...each, name: prefix + each.name, suite: suite.title, per }));
}
