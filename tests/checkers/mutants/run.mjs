// `make mutants`: breaks a copy of the source in one place at a time, and requires that a test fails.
// MODULE=name runs one module's mutants, and ONLY=pattern those whose kind, file or name matches.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findCompiler } from '../../../reproducible-build/toolchain.mjs';
import { root, run, temporaryFolder } from '../../support/install.mjs';
import { chosenModules } from '../modules.mjs';
import { missingCompiler } from '../native/compiler.mjs';
import { mutantsOf, mutatedSource } from './mutants.mjs';

const INSTALLED = ['node_modules', 'reproducible-build/node_modules', 'tests/node_modules', '.toolchain'];

const isC = (file) => /\.[ch]$/.test(file);

/** A native test compiles the C for itself. The wiping test reads dist/, which embeds the module. */
function stepsFor({ suite, file }) {
  if (suite !== 'wiping') return { builds: [], tests: 'tests/checkers/native/native.test.mjs' };
  const rebuild = isC(file) ? ['tests/checkers/mutants/rebuild.mjs'] : [];
  return { builds: [...rebuild, 'js/build.mjs'], tests: 'tests/checkers/leaks/wiping.test.mjs' };
}

function copyProject(copy) {
  const isSource = (path) => !/^(\.git|\.toolchain|build)$|node_modules/.test(path.slice(root.length));
  cpSync(root, copy, { recursive: true, filter: isSource });
  for (const folder of INSTALLED) symlinkSync(join(root, folder), join(copy, folder));
}

/** Runs a file of tests until one fails, and gives that one's name. */
async function firstFailure(tests, options) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn(process.execPath, ['--test-reporter=tap', tests], { ...options, stdio });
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
  const [status] = await ended;
  if (passed === 0 || status !== 0) throw new Error(`${tests} did not run to its end`);
}

/** Runs one suite of one module on a fresh copy, with `changes` written to it. Throws if that does not build. */
async function tryCopy({ module, suite, file }, changes) {
  const folder = temporaryFolder();
  const [copy, scratch] = ['copy', 'scratch'].map((name) => join(folder, name));
  copyProject(copy);
  mkdirSync(scratch); // a test that is ended early cannot remove its own files
  for (const [path, text] of Object.entries(changes)) writeFileSync(join(copy, path), text);

  const options = { cwd: copy, env: { ...process.env, MODULE: module, SUITE: suite, TMPDIR: scratch } };
  const { builds, tests } = stepsFor({ suite, file });
  for (const script of builds) run(process.execPath, [script], options);
  const failure = await firstFailure(tests, options);
  rmSync(folder, { recursive: true });
  return failure;
}

/** A failure proves nothing unless the same tests pass on the source as it is. */
async function checkUnbroken(mutants) {
  const isWiping = ({ suite }) => suite === 'wiping';
  const [wiping, native] = [mutants.filter(isWiping), mutants.filter((mutant) => !isWiping(mutant))];
  const runs = [];
  // With no suite named, all the native ones run on one build.
  const isOneSuite = native.every(({ suite }) => suite === native[0].suite);
  if (native.length > 0) runs.push({ ...native[0], suite: isOneSuite ? native[0].suite : '' });
  if (wiping.length > 0) runs.push(wiping.find(({ file }) => isC(file)) ?? wiping[0]);
  for (const unbroken of runs) {
    const failure = await tryCopy(unbroken, {});
    if (failure) throw new Error(`a test fails with nothing broken: ${failure}`);
  }
}

const titleOf = ({ kind, file, name }) => `${kind} in ${file}: ${name}`;
const isChosen = (mutant) => new RegExp(process.env.ONLY ?? '').test(titleOf(mutant));
const lists = (await Promise.all(chosenModules().map(mutantsOf))).map((list) => list.filter(isChosen));
const chosen = lists.flat();
if (chosen.length === 0) throw new Error(`no mutant matches ONLY=${process.env.ONLY}`);
if (missingCompiler()) throw new Error(`make mutants ${missingCompiler()}`);
// The compiler is installed once, and not in each copy.
if (chosen.some(({ suite, file }) => suite === 'wiping' && isC(file))) await findCompiler();

for (const list of lists) await checkUnbroken(list);

let survivors = 0;
for (const mutant of chosen) {
  const failure = await tryCopy(mutant, { [mutant.file]: mutatedSource(mutant) });
  if (!failure) survivors++;
  console.log(
    `${failure ? 'caught  ' : 'SURVIVED'} ${titleOf(mutant)}${failure ? `\n           by "${failure}"` : ''}`,
  );
}
console.log(`${chosen.length - survivors} of ${chosen.length} mutants were caught.`);
process.exitCode = survivors > 0 ? 1 : 0;
