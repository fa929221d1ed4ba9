// `import`, `require` and the slim entries each load a copy of the library. Values must pass between any two.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { install, run } from '../../support/install.mjs';

const project = install();
cpSync(new URL('copies', import.meta.url), project, { recursive: true });

/** The program throws at the first value that does not pass, and else prints how many pairs of copies it tried. */
function assertPasses(program) {
  assert.equal(run(process.execPath, [program], { cwd: project }), '12 pairs\n');
}

test('values pass between all copies in Node', () => assertPasses('program.mjs'));

test('values pass between all copies in one minified bundle', () => {
  buildSync({
    absWorkingDir: project,
    entryPoints: ['program.mjs'],
    outfile: 'bundle.mjs',
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['node:*'],
  });
  assertPasses('bundle.mjs');
});
