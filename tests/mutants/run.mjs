// `make mutants`: breaks a copy of the source in one place at a time, and requires that a test fails.
// ONLY=pattern runs the mutants whose kind, file or name matches.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findCompiler } from '../../reproducible-build/toolchain.mjs';
import { missingCompiler } from '../native/compiler.mjs';
import { root, run, temporaryFolder } from '../support/install.mjs';
import { mutants, mutatedSource } from './mutants.mjs';

const NATIVE = { builds: [], tests: 'tests/native/native.test.mjs' };
const WIPING = {
  builds: ['reproducible-build/build.mjs', 'js/build.mjs'],
  tests: 'tests/leaks/wiping.test.mjs',
};

const copy = temporaryFolder();
const scratch = temporaryFolder(); // a test that is ended early cannot remove its own files

/** Gives the name of the first test that fails, if any. Throws if the code does not build. */
async function firstFailure(suite) {
  const { builds, tests } = suite === 'wiping' ? WIPING : NATIVE;
  const env = { ...process.env, MODULE: 'secp256k1', SUITE: suite, TMPDIR: scratch };
  for (const script of builds) run(process.execPath, [script], { cwd: copy, env });
  const options = { cwd: copy, env, stdio: ['ignore', 'pipe', 'inherit'] };
  const child = spawn(process.execPath, ['--test-reporter=tap', tests], options);
  const ended = once(child, 'exit');
  let passed = 0;
  for await (const line of createInterface({ input: child.stdout })) {
    const [, not, name] = line.match(/^ *(not )?ok \d+ - (.*)/) ?? [];
    if (name && !not) passed++;
    if (!not) continue;
    child.kill();
    await ended;
    return name;
  }
  await ended;
  if (passed === 0) throw new Error(`${tests} ran no test`);
}

const titleOf = ({ kind, file, name }) => `${kind} in ${file}: ${name}`;
const chosen = mutants.filter((mutant) => new RegExp(process.env.ONLY ?? '').test(titleOf(mutant)));
if (chosen.length === 0) throw new Error(`no mutant matches ONLY=${process.env.ONLY}`);
if (missingCompiler()) throw new Error(`make mutants ${missingCompiler()}`);
if (chosen.some(({ suite }) => suite === 'wiping')) await findCompiler(); // installed once, and not in the copy

const shared = ['node_modules', 'reproducible-build/node_modules', '.toolchain'];
cpSync(root, copy, {
  recursive: true,
  filter: (path) => !/^(\.git|\.toolchain|build)$|node_modules/.test(path.slice(root.length)),
});
for (const folder of shared) symlinkSync(join(root, folder), join(copy, folder));

for (const suite of new Set(chosen.map(({ suite }) => (suite === 'wiping' ? suite : '')))) {
  const failure = await firstFailure(suite);
  if (failure) throw new Error(`a test fails with nothing broken: ${failure}`);
}

let survivors = 0;
for (const mutant of chosen) {
  const path = join(copy, mutant.file);
  const original = readFileSync(path);
  writeFileSync(path, mutatedSource(mutant, copy));
  const failure = await firstFailure(mutant.suite);
  writeFileSync(path, original);
  if (!failure) survivors++;
  console.log(
    `${failure ? 'caught  ' : 'SURVIVED'} ${titleOf(mutant)}${failure ? `\n           by "${failure}"` : ''}`,
  );
}
console.log(`${chosen.length - survivors} of ${chosen.length} mutants were caught.`);
process.exitCode = survivors > 0 ? 1 : 0;
