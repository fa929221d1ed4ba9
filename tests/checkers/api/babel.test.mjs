// Applications put their dependencies through Babel. Its loose mode takes whatever is spread or destructured for a
// plain array, and assigns what a class would define. The vectors must still pass, in every entry.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { transformFileSync, transformSync } from '@babel/core';
import presetEnv from '@babel/preset-env';
import { expectedReport } from '../../platforms/browsers/expected-report.mjs';
import { runSet } from '../../platforms/browsers/suite.mjs';
import { root, temporaryFolder } from '../../support/install.mjs';
import { nameOf, sets } from '../vectors/sets.mjs';
import { hostIn } from './host.mjs';

// A bundler's Babel leaves `import` and `export` to the bundler.
const options = {
  presets: [[presetEnv, { targets: 'ie 11', loose: true, modules: false }]],
  configFile: false,
  babelrc: false,
  compact: true,
};

const folder = temporaryFolder();
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
for (const name of readdirSync(join(root, 'dist/esm'), { recursive: true })) {
  if (!name.endsWith('.js')) continue;
  const path = join(folder, 'dist/esm', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, transformFileSync(join(root, 'dist/esm', name), options).code);
}

test('the transform does break the spread of a typed array', async () => {
  const { code } = transformSync('export default [...new Uint8Array(3)].length', options);
  assert.equal((await import(`data:text/javascript,${code}`)).default, 1);
});

for (const set of sets) {
  test(`the vectors of ${nameOf(set)} pass after Babel's loose mode`, async () => {
    assert.deepEqual(await runSet(set, hostIn(folder)), expectedReport(set));
  });
}
