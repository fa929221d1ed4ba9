// js/examples/node, copied into a user's project.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createPublicKey, verify } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { concat, fromHex } from '../../support/bytes.mjs';
import { install, root, temporaryFolder } from '../../support/install.mjs';
import { Random } from '../../support/random.mjs';

function projectWithExample() {
  const example = join(install(), 'sign-file.mjs');
  cpSync(join(root, 'js/examples/node/sign-file.mjs'), example);
  return example;
}

const example = projectWithExample();
const samples = temporaryFolder();
const inProcess =
  (...command) =>
  (...args) =>
    spawnSync(process.execPath, [...command, ...args], { encoding: 'utf8' });
const signFile = inProcess(example);

/** Makes keys and a file of several stream chunks, and signs it. */
async function signSample(runExample) {
  const name = join(mkdtempSync(join(samples, 'sample-')), 'my key');
  const paths = { name, file: `${name} report.bin`, key: `${name}.key`, pub: `${name}.pub` };
  writeFileSync(paths.file, new Random('node example').bytes(200_000));
  assert.equal((await runExample('keygen', name)).status, 0);
  assert.equal((await runExample('sign', paths.file, paths.key)).status, 0);
  return paths;
}

function opensslVerifies({ file, pub }) {
  const readHex = (path) => fromHex(readFileSync(path, 'utf8').trim());
  // RFC 5480's wrapping of a compressed secp256k1 key.
  const der = concat(fromHex('3036301006072a8648ce3d020106052b8104000a032200'), readHex(pub));
  const key = createPublicKey({ key: Buffer.from(der), format: 'der', type: 'spki' });
  return verify('sha256', readFileSync(file), { key, dsaEncoding: 'ieee-p1363' }, readHex(`${file}.sig`));
}

async function assertWorks(runExample) {
  const paths = await signSample(runExample);
  assert.equal(opensslVerifies(paths), true);
  assert.equal((await runExample('verify', paths.file, paths.pub)).status, 0);
  appendFileSync(paths.file, '!');
  assert.equal((await runExample('verify', paths.file, paths.pub)).status, 1);
}

test('it signs and verifies with --no-addons', () => assertWorks(inProcess('--no-addons', example)));

test('it signs and verifies in worker_threads', () =>
  assertWorks(async (...argv) => {
    const [status] = await once(new Worker(example, { argv, stdout: true, stderr: true }), 'exit');
    return { status };
  }));

test('it signs and verifies when bundled, with node_modules deleted', async () => {
  const source = projectWithExample();
  const outfile = join(source, '../bundle.cjs');
  buildSync({ entryPoints: [source], outfile, bundle: true, platform: 'node' });
  rmSync(join(source, '../node_modules'), { recursive: true });
  assert.match(inProcess(source)().stderr, /ERR_MODULE_NOT_FOUND/);
  await assertWorks(inProcess(outfile));
});

test('a secret key is private, and no key is overwritten', async () => {
  const { name, key } = await signSample(signFile);
  const before = readFileSync(key, 'utf8');
  assert.equal(statSync(key).mode & 0o077, 0);
  assert.match(signFile('keygen', name).stderr, /already exists/);
  assert.equal(readFileSync(key, 'utf8'), before);
  rmSync(key);
  assert.match(signFile('keygen', name).stderr, /\.pub already exists/);
});

test('a key that an editor saved with a BOM and CRLF still works', async () => {
  const { file, pub } = await signSample(signFile);
  writeFileSync(pub, `\ufeff${readFileSync(pub, 'utf8').trim().toUpperCase()}\r\n`);
  assert.match(signFile('verify', file, pub).stdout, /^good signature/);
});

test('a mistake gets a message that names it', async () => {
  const { file, key, pub } = await signSample(signFile);
  const other = await signSample(signFile);
  const mistakes = [
    [['sign', file], /^usage:/],
    [['sign', file, pub], /\.pub is not a secret key/],
    [['verify', file, key], /\.key is not a public key/],
    [['verify', file, other.pub], /^BAD signature/],
    [['sign', `${file}.missing`, key], /no such file.*\.missing/],
  ];
  for (const [args, message] of mistakes) {
    const { status, stdout, stderr } = signFile(...args);
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
    assert.match(stderr, message);
  }
});
