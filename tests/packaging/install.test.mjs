// The package as a user gets it: from a tarball, from a git URL, and by `make demo` in a fresh clone.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { sha256 } from '../model/secp256k1.mjs';
import { toHex } from '../support/bytes.mjs';
import { install, root, run, temporaryFolder } from '../support/install.mjs';

const hash = toHex(sha256(readFileSync(join(root, 'wasm/secp256k1.wasm'))));

/** A repository of the files that git tracks, as they are now: no dist/ and no node_modules/. */
function freshRepository() {
  const cwd = temporaryFolder();
  const tracked = run('git', ['ls-files', '-z'], { cwd: root }).split('\0').filter(Boolean);
  for (const path of tracked.filter((each) => existsSync(join(root, each)))) {
    cpSync(join(root, path), join(cwd, path));
  }
  const git = (...args) =>
    run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { cwd });
  git('init');
  git('add', '--all');
  git('commit', '--no-gpg-sign', '--no-verify', '--message=Snapshot');
  return cwd;
}

const SLIM_USAGE = `
import { init, keygen, type ModuleSource } from 'glasscurve/slim';
export const start = (source: ModuleSource): Promise<Uint8Array> => init(source).then(() => keygen().publicKey);
// @ts-expect-error A number is no source.
export const mistake = () => init(1);`;

const SLIM_RUN = `
const { init, hash, etc } = require('glasscurve/slim');
const bytes = require('node:fs').readFileSync(require.resolve('glasscurve/secp256k1.wasm'));
init(bytes).then(() => console.log(etc.bytesToHex(hash(bytes))));`;

function assertWorksIn(cwd) {
  const node = (...args) => run(process.execPath, args, { cwd }).trim();
  const tsc = (...args) =>
    node(join(root, 'node_modules/typescript/bin/tsc'), '--strict', '--target', 'es2020', ...args);
  for (const extension of ['mts', 'cts']) {
    cpSync(new URL('usage.ts', import.meta.url), join(cwd, `usage.${extension}`));
    writeFileSync(join(cwd, `slim.${extension}`), SLIM_USAGE);
  }
  // Only slim's types may need those of the DOM or of Node, for URL and Response.
  tsc('--module', 'nodenext', '--lib', 'es2020', 'usage.mts', 'usage.cts');
  tsc('--module', 'nodenext', '--noEmit', 'slim.mts', 'slim.cts');
  tsc('--module', 'esnext', '--moduleResolution', 'bundler', '--noEmit', 'usage.mts', 'slim.mts');
  const nodeTypes = ['--lib', 'es2022', '--typeRoots', join(root, 'node_modules/@types'), '--types', 'node'];
  tsc('--module', 'nodenext', ...nodeTypes, '--noEmit', 'slim.mts');

  for (const program of ['usage.mjs', 'usage.cjs']) assert.equal(node(program), `true ${hash}`);
  assert.equal(node('--eval', SLIM_RUN), hash);

  const installed = join(cwd, 'node_modules');
  assert.deepEqual(
    readdirSync(installed).filter((name) => !name.startsWith('.')),
    ['glasscurve'],
  );
  assert.match(readFileSync(join(installed, 'glasscurve/LICENSE'), 'utf8'), /^MIT License/);
  assert.ok(readFileSync(join(installed, 'glasscurve/wasm/SHA256SUMS'), 'utf8').includes(hash));
}

test('installed from `npm pack`, it signs, its types resolve, and it brings no other package', () => {
  assertWorksIn(install());
});

test('installed from a git URL, it does the same', () => {
  assertWorksIn(install(`git+${pathToFileURL(freshRepository())}`));
});

test('`make demo` works in a fresh clone with no C compiler, and shows the hash', () => {
  const PATH = temporaryFolder();
  for (const name of ['make', 'node', 'npm', 'git', 'sh', 'find', 'mkdir', 'touch']) {
    symlinkSync(run('sh', ['-c', `command -v ${name}`]).trim(), join(PATH, name));
  }
  const env = { ...process.env, PATH, MAKEFLAGS: '', npm_config_prefer_offline: 'true' };
  const output = run('make', ['demo'], { cwd: freshRepository(), env });
  assert.match(output, new RegExp(`SHA-256 +${hash}`));
  assert.match(output, /verifies +true\nchanged message +refused/);
});
