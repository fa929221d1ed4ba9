// What every script in this folder shares: where things are, how to run a tool, and how to fail.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** A failure that the user can act on. It is shown as its message, with no stack. */
export class Refusal extends Error {}

export async function main(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof Refusal || error.syscall)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/** Runs a tool to its end, and returns what it printed. */
export function run(command, args, options = {}) {
  const { error, status, signal, stdout, stderr } = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  });
  if (status === 0) return stdout;
  if (status === null && error) throw new Refusal(`Could not run ${command}: ${error.message}`);
  throw new Refusal(`${stderr ?? ''}${command} failed (${signal ?? `exit status ${status}`}).`);
}

export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const readIfPresent = (path, encoding) =>
  existsSync(path) ? readFileSync(path, encoding) : undefined;

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** A path given as `make NAME=PATH`, where zsh and sh leave a leading ~ as it is. */
export const pathSetting = (name) => process.env[name]?.replace(/^~(?=\/)/, homedir);

/** The name of a stranger's file must not be able to forge a line of the result. */
export const printable = (line) => line.replace(/[\p{Cc}\p{Cf}]/gu, '?');

const temporaryFolders = [];
process.once('exit', () => {
  for (const folder of temporaryFolders) rmSync(folder, { recursive: true, force: true });
});

/** A new, empty folder that is removed when the process ends. */
export function temporaryFolder() {
  temporaryFolders.push(mkdtempSync(join(tmpdir(), 'glasscurve-')));
  return temporaryFolders.at(-1);
}
