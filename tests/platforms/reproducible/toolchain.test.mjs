// Getting a compiler: only what is pinned is installed or run, and each refusal says why.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { after } from 'node:test';
import { findCompiler } from '../../../reproducible-build/toolchain.mjs';
import { temporaryFolder } from '../../support/install.mjs';
import { testUnless, withoutCompiler } from '../../support/needs.mjs';
import { withoutConda, withoutDebianLlvm } from './needs.mjs';
import { copyProject, editPins, fails, make, smallProject, succeeds, writeScript } from './project.mjs';
import { archivePin, layOutWasiSdk, pointAt, serveWasiSdk } from './wasi-sdk.mjs';

const skip = await withoutCompiler();
const test = testUnless(skip);
const compiler = !skip && (await findCompiler());
const built = !skip && (await smallProject());
const copy = () => copyProject({ from: built, ownTools: true });
const release = !skip && (await serveWasiSdk(compiler));
if (release) after(() => release.close());

// With this on PATH, and no TOOLCHAIN, make has no right compiler at hand and must get one by itself.
const oldClang = writeScript(temporaryFolder(), 'clang-22', 'echo clang version 22.0.0');
const noCompiler = { PATH: dirname(oldClang) + delimiter + process.env.PATH };

const installed = (project) =>
  existsSync(join(project, '.toolchain')) ? readdirSync(join(project, '.toolchain')) : [];

test('wasi-sdk is downloaded, unpacked and kept, even by two runs at once', async () => {
  const project = pointAt(copy(), release);
  const reproduce = () => make(project, ['reproduce'], noCompiler);
  const both = await Promise.all([reproduce(), reproduce()]);
  for (const { status, output } of both) assert.equal(status, 0, output);
  assert.ok(both.some(({ output }) => output.includes(`Downloading ${release.origin}/${archivePin.file}`)));
  assert.equal(installed(project).length, 2, 'one folder, and the link to it');

  const output = succeeds(await make(project, ['reproduce']), /^REPRODUCED with LLVM \S+ from wasi-sdk:/);
  assert.doesNotMatch(output, /Downloading/);
});

test('an archive with another checksum is refused before it is unpacked, and nothing else is tried', async () => {
  const project = pointAt(copy(), { origin: release.origin });
  const refusal = `^Refusing ${archivePin.file}: its SHA-256 is ${release.sha256}, but the pin is ${archivePin.sha256}`;
  fails(await make(project, ['reproduce'], noCompiler), new RegExp(refusal));
  assert.deepEqual(installed(project), []);
});

test('a failed download gives its address and status', async () => {
  const project = pointAt(copy(), { origin: `${release.origin}/gone` });
  fails(await make(project, ['wasm', 'TOOLCHAIN=wasi-sdk']), /^Could not download .*gone.*HTTP status 404/);
});

test('WASI_SDK_PATH is used in place of any other compiler', async () => {
  const sdk = temporaryFolder();
  layOutWasiSdk(
    sdk,
    `exec '${compiler.clang}' "$@"`,
    `echo >> '${sdk}/linked'; exec '${compiler.linker}' "$@"`,
  );
  succeeds(await make(built, ['reproduce'], { WASI_SDK_PATH: sdk }), /^REPRODUCED .* from WASI_SDK_PATH:/);
  assert.ok(existsSync(join(sdk, 'linked')));
});

test('a compiler or a linker of another version is refused', async () => {
  for (const [clang, linker, refusal] of [
    ['21.1.4', '22.1.0', /clang is 21\.1\.4, .* need LLVM 22\.1/],
    ['22.10.0', '22.1.0', /clang is 22\.10\.0/],
    ['22.1.0', '23.0.0', /wasm-ld is 23\.0\.0/],
  ]) {
    const sdk = layOutWasiSdk(
      temporaryFolder(),
      `echo clang version ${clang}-wasi-sdk`,
      `echo LLD ${linker}`,
    );
    fails(await make(built, ['reproduce', `WASI_SDK_PATH=${sdk}`]), refusal);
  }
});

test('a WASI_SDK_PATH without a compiler, and an unknown TOOLCHAIN, are refused', async () => {
  fails(await make(built, ['reproduce', `WASI_SDK_PATH=${temporaryFolder()}`]), /bin\/clang does not exist/);
  fails(await make(built, ['reproduce', 'TOOLCHAIN=gcc']), /expected one of wasi-sdk, conda, debian/);
});

test("when Debian's pin has expired, the failure says so", { skip: withoutDebianLlvm() }, async () => {
  const project = copy();
  editPins(project, ({ debian }) => Object.assign(debian, { version: '1:22.1.1-1' }));
  const bin = temporaryFolder();
  writeScript(bin, 'apt-get', '[ "$1" = update ]');
  writeScript(bin, 'apt-cache', 'echo "  clang-22 | 1:22.1.9-1 | bookworm/main amd64 Packages"');
  fails(
    await make(project, ['reproduce', 'TOOLCHAIN=debian'], { PATH: bin + delimiter + process.env.PATH }),
    /^Debian's pin has expired.* offers clang-22 1:22\.1\.9-1, .* pins 1:22\.1\.1-1\./,
  );
});

test('without wasi-sdk, conda-forge is next, and is held to its checksums', {
  skip: withoutConda(),
}, async () => {
  const project = pointAt(copy(), { origin: `${release.origin}/gone` });
  editPins(project, ({ conda }) => Object.assign(conda.llvm, { [Object.keys(conda.llvm)[0]]: '00' }));
  fails(await make(project, ['reproduce'], noCompiler), /^Refusing clang-22=.* but the pin is 00\.$/);
  assert.deepEqual(installed(project), []);
});
