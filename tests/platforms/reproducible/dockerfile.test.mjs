// The real Dockerfile, run by buildah. Only its base image and the wasi-sdk archive are stand-ins.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { condaLlvm } from '../../../reproducible-build/install.mjs';
import { hashesOfPackage } from '../../../reproducible-build/package.mjs';
import { root, run } from '../../support/install.mjs';
import { prepareBuildah } from './buildah.mjs';
import { withoutBuildah, withoutConda, withoutDebianLlvm } from './needs.mjs';
import { copyProject, smallProject, succeeds, testedPackage, write } from './project.mjs';
import { archivePin, pointAt, serveWasiSdk } from './wasi-sdk.mjs';

test('the base image is pinned by digest', () => {
  const text = readFileSync(join(root, 'Dockerfile'), 'utf8');
  assert.match(text, /^ARG BASE=\S+@sha256:[0-9a-f]{64}$/m);
  assert.deepEqual(text.match(/(?<=^FROM \W*)\w+/gm), ['BASE', 'scratch']);
});

describe('the Dockerfile', { skip: withoutBuildah() || withoutDebianLlvm() || withoutConda() }, () => {
  let build, llvm, release;
  before(async () => {
    build = prepareBuildah();
    llvm = await condaLlvm.install();
    release = await serveWasiSdk({ clang: join(llvm, 'bin/clang-22'), linker: join(llvm, 'bin/wasm-ld') });
  });
  after(() => release?.close());

  test("yields the published modules, bundles and sums with Debian's LLVM", async () => {
    const result = await build(copyProject(), { args: ['TOOLCHAIN=debian'] });
    assert.match(succeeds(result), /^Built with LLVM 22\.1\.8 from Debian/m);
    const [yielded, published] = [result.folder, testedPackage()].map(hashesOfPackage);
    assert.ok(yielded.delete('SHA256SUMS'));
    assert.deepEqual(yielded, published);
    const checked = run('sha256sum', ['--check', '--strict', 'SHA256SUMS'], { cwd: result.folder });
    assert.deepEqual(checked.match(/.+(?=: OK)/g), [...published.keys()]);
  });

  // The compiler in this archive builds the real modules in published.test.mjs, so a small one does here.
  test('builds by way of a wasi-sdk archive, and takes no module from its context', async () => {
    const context = pointAt(await smallProject(), release);
    const expected = readFileSync(join(context, 'wasm/small.wasm'));
    write(context, 'js/build.mjs', '');
    for (const name of ['small', 'planted']) write(context, `wasm/${name}.wasm`, '\0asm');
    const result = await build(context, { mounts: [llvm] });
    assert.match(succeeds(result), /^Built with LLVM 22\.1\.0 from wasi-sdk/m);
    assert.deepEqual(readdirSync(join(result.folder, 'wasm')).sort(), [
      'SHA256SUMS',
      'releases',
      'small.wasm',
    ]);
    assert.deepEqual(readFileSync(join(result.folder, 'wasm/small.wasm')), expected);
  });

  test('yields nothing if the archive has another checksum', async () => {
    const { status, output, folder } = await build(pointAt(copyProject(), { origin: release.origin }));
    assert.notEqual(status, 0);
    assert.ok(
      output.includes(`its SHA-256 is ${release.sha256}, but the pin is ${archivePin.sha256}`),
      output,
    );
    assert.ok(!existsSync(folder));
  });
});
