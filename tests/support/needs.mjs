// How a test says what it needs of the machine. Each `without…` gives false if the need is met, or else the reason
// to skip, which names the remedy:
//
//   test('it signs', { skip: withoutProgram('ssh-keygen', 'openssh-client') }, () => { … });
//
// In CI an unmet need throws instead, so that a check cannot quietly stop running.
import nodeTest from 'node:test';
import { Unavailable } from '../../reproducible-build/install.mjs';
import { onPath } from '../../reproducible-build/script.mjs';
import { findCompiler } from '../../reproducible-build/toolchain.mjs';

/** `need` completes "needs …", and says how to get it. */
export function without(isMet, need) {
  if (isMet) return false;
  if (process.env.CI) throw new Error(`In CI nothing may be missing, and this test needs ${need}`);
  return `needs ${need}`;
}

export const withoutProgram = (program, debianPackage = program) =>
  without(onPath(program), `${program}: apt-get install ${debianPackage}`);

/** For what comes from conda-forge. Debian has no micromamba, so .ci/run cannot install it, and may excuse it. */
export const withoutCondaTool = (isMet, need) =>
  !isMet && process.env.EXCUSE_CONDA ? `needs ${need}` : without(isMet, need);

/** The result of a search of toolchain.mjs, or undefined if the tool cannot be had here. */
export const ifAvailable = (search) =>
  search.catch((error) => {
    if (!(error instanceof Unavailable)) throw error;
  });

/** For tests that build a module. Their target depends on `llvm`, which installs the compiler if it can. */
export const withoutCompiler = async () =>
  without(
    await ifAvailable(findCompiler({ mayInstall: false })),
    'LLVM 22.1: apt-get install clang-22 lld-22, or put micromamba on PATH, or set WASI_SDK_PATH',
  );

/** node:test's `test`, for a file whose tests all share one need. */
export const testUnless = (skip) => (skip ? (name) => nodeTest(name, { skip }) : nodeTest);
