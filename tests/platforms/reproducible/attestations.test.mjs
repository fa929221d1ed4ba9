// Signed rebuilds, with keys that last as long as the test.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, temporaryFolder } from '../../support/install.mjs';
import { testUnless, withoutCompiler, withoutProgram } from '../../support/needs.mjs';
import { copyProject, edit, fails, make, smallProject, succeeds, write } from './project.mjs';

const skip = withoutProgram('ssh-keygen', 'openssh-client') || (await withoutCompiler());
const test = testUnless(skip);
const project = skip ? copyProject() : await smallProject();
const sums = readFileSync(join(project, 'wasm/SHA256SUMS'), 'utf8');
const keys = temporaryFolder();
for (const [name, type] of Object.entries({ first: 'ed25519', second: 'ecdsa', outsider: 'ed25519' })) {
  if (!skip) run('ssh-keygen', ['-q', '-t', type, '-N', '', '-C', '', '-f', join(keys, name)]);
}

const allowed = (name, options = '') =>
  `${name} ${options} ${readFileSync(join(keys, `${name}.pub`), 'utf8').trim()}\n`;
const both = !skip && allowed('first') + allowed('second');
const sign = (name, input = sums, namespace = 'glasscurve-rebuild') =>
  run('ssh-keygen', ['-Y', 'sign', '-n', namespace, '-f', join(keys, name)], { input });

function check(signatures, signers = both, folder = project) {
  const scratch = temporaryFolder();
  for (const [name, text] of Object.entries(signatures)) write(scratch, name, text);
  const settings = [`SIGNATURES=${scratch}`, `SIGNERS=${write(scratch, 'allowed signers', signers)}`];
  return make(folder, ['check-attestations', ...settings]);
}

test('signatures from make attest and from plain ssh-keygen verify, and a copy counts once', async () => {
  const file = join(temporaryFolder(), 'new folder/first.sig');
  succeeds(await make(project, ['attest', 'KEY=~/first', `SIGNATURE=${file}`], { HOME: keys }), /and signed/);
  const signatures = { 'a.sig': readFileSync(file), 'b.sig': sign('second'), 'c.sig': sign('second') };
  succeeds(await check(signatures), /^VERIFIED: .* by 2 of your signers: first, second\.$/);
});

test('make attest signs nothing that it could not reproduce', async () => {
  const changed = copyProject({ from: project });
  edit(changed, 'wasm/small.c', '777', '778');
  fails(await make(changed, ['attest', `KEY=${keys}/first`, 'SIGNATURE=first.sig']), /^NOT REPRODUCED/);
  assert.ok(!existsSync(join(changed, 'first.sig')));
});

const bad = {
  "an outsider's key": [() => sign('outsider'), /its key, SHA256:\S+, is not an allowed signer/],
  'other sums': [() => sign('second', `${sums}\n`), /signs other sums/],
  'another purpose': [() => sign('second', sums, 'git'), /signed for another purpose/],
  'a cut file': [() => sign('second').slice(0, 150), /is not a signature/],
  'an empty file': [() => '', /is not a signature/],
  'a key that has expired': [() => sign('second'), /expired/, 'valid-before="20200101"'],
  'a key that is allowed for git only': [
    () => sign('second'),
    /not an allowed signer of rebuilds/,
    'namespaces="git"',
  ],
};
for (const [what, [makeSignature, reason, options]] of Object.entries(bad)) {
  test(`a signature with ${what} fails, even beside a good one`, async () => {
    const signers = allowed('first') + allowed('second', options);
    const result = await check({ 'a.sig': sign('first'), 'b.sig': makeSignature() }, signers);
    const output = fails(result, /^NOT VERIFIED: 1 of 2 signatures failed/);
    assert.match(output, /^good {2}a\.sig: first$/m);
    assert.match(output.match(/^BAD {3}b\.sig: .*/m)[0], reason);
  });
}

test('files saved on Windows verify', async () => {
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  succeeds(await check({ 'a.sig': windows(sign('first')) }, windows(both)), /1 of your signers: first\.$/);
});

test('good signatures do not vouch for a module that lacks the signed hash', async () => {
  const changed = copyProject({ from: project });
  edit(changed, 'wasm/small.wasm', /$/, '\0');
  fails(await check({ 'a.sig': sign('first') }, both, changed), /modules do not match wasm\/SHA256SUMS/);
});

test('no signature, no signer and no settings are each refused', async () => {
  fails(await check({}), /holds no \.sig file/);
  fails(await check({ 'a.sig': sign('first') }, '# nobody\n'), /lists no key/);
  fails(await make(project, ['check-attestations']), /^Usage: /);
  fails(await make(project, ['attest']), /^Usage: /);
  fails(await make(project, ['attest', 'KEY=nowhere', 'SIGNATURE=a.sig']), /nowhere, which does not exist/);
});
