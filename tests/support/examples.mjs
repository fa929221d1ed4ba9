// Runs the examples of a page in docs/.
import assert from 'node:assert/strict';
import { root, run } from './install.mjs';

export const examplesOf = (page) => [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

/** Runs an example, with each line of the form `expression; // => value` turned into an assertion. */
export function runExample(code) {
  const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, 'assert.deepEqual($1, $2);');
  assert.ok(checked !== code && !checked.includes('// =>'), `an example must show its results:\n${code}`);
  const input = `import assert from 'node:assert/strict';\n${checked}`;
  run(process.execPath, ['--input-type=module'], { cwd: root, input });
}
