// Signatures of wasm/SHA256SUMS, made and checked by OpenSSH's `ssh-keygen -Y`.
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mustMatch, Refusal, run, temporaryFolder } from './script.mjs';

/** The key's signatures for any other purpose, such as git commits, do not count as signed rebuilds. */
const namespace = 'glasscurve-rebuild';

/**
 * @param {string} sums
 * @param {string} key
 */
export const sign = (sums, key) =>
  run('ssh-keygen', ['-q', '-Y', 'sign', '-n', namespace, '-f', key], { input: sums });

/**
 * @param {string[]} args
 * @param {string} [input]
 */
function sshKeygen(args, input) {
  const { error, status, stdout, stderr } = spawnSync('ssh-keygen', args, { input, encoding: 'utf8' });
  if (status === null) throw new Refusal(`Could not run ssh-keygen (from OpenSSH): ${error?.message}`);
  return { isGood: status === 0, stdout, stderr };
}

/**
 * ssh-keygen reads neither CRLF nor a byte-order mark, which mail and Windows add.
 * @param {string} file
 */
function readText(file) {
  const status = statSync(file);
  if (!status.isFile() || status.size > 2 ** 20) throw new Refusal(`${file} is not a file of up to 1 MiB.`);
  return new TextDecoder().decode(readFileSync(file)).replaceAll('\r\n', '\n');
}

/**
 * Gives a function from a signature's file to { signer }, if it signs `sums` with an allowed key, or { problem }.
 * @param {string} sums
 * @param {string} signersFile
 * @returns {(signatureFile: string) => { signer?: string, problem?: string }}
 */
export function verifier(sums, signersFile) {
  const folder = temporaryFolder();
  const [signers, file] = [join(folder, 'signers'), join(folder, 'signature')];
  const list = readText(signersFile);
  if (!/^[^#\s]\S*\s.*\S\s+AAAA/m.test(list)) {
    throw new Refusal(
      `${signersFile} lists no key. It needs UTF-8 lines of the form: NAME ssh-ed25519 AAAA...`,
    );
  }
  writeFileSync(signers, list);
  return (signatureFile) => {
    writeFileSync(file, readText(signatureFile));
    return verify(sums, file, signers);
  };
}

/**
 * @param {string} sums
 * @param {string} file
 * @param {string} signers
 */
function verify(sums, file, signers) {
  const check = ['-n', namespace, '-s', file];
  const unvouched = sshKeygen(['-Y', 'check-novalidate', ...check], sums);
  if (!unvouched.isGood) return { problem: whyInvalid(unvouched.stderr) };

  const found = sshKeygen(['-Y', 'find-principals', '-f', signers, '-s', file]);
  const signer = (found.stdout.match(/.+/g) ?? []).find(
    (name) => sshKeygen(['-Y', 'verify', '-f', signers, '-I', name, ...check], sums).isGood,
  );
  if (signer) return { signer };
  // ssh-keygen names any line of the list that it could not read, or whose dates rule it out.
  const remarks = found.stderr
    .split(/\r?\n/)
    .filter((line) => line.startsWith(signers))
    .map((line) => line.replace(`${signers}:`, 'line '));
  const key = mustMatch(unvouched.stdout, /SHA256:\S+/)[0];
  return { problem: [`its key, ${key}, is not an allowed signer of rebuilds`, ...remarks].join('; ') };
}

/** @param {string} stderr */
function whyInvalid(stderr) {
  if (stderr.includes('namespace does not match')) return `signed for another purpose than ${namespace}`;
  if (stderr.includes('incorrect signature')) return 'signs other sums than these, or was altered';
  return 'is not a signature that ssh-keygen can read';
}
