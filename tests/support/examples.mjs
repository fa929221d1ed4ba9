// Finds the examples of a page, and turns the results that they show into assertions.
import assert from 'node:assert/strict';

export const examplesOf = (page, language = 'js') =>
  [...page.matchAll(new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, 'gms'))].map(([, code]) => code);

/** An example, with each line of the form `expression; // => value` turned into an assertion. */
export function withAssertions(code) {
  const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
  assert.ok(checked !== code && !checked.includes('// =>'), `an example must show its results:\n${code}`);
  return `import assert from 'node:assert/strict';\n${checked}`;
}
