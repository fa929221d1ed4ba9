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

/**
 * @param {unknown} error
 * @returns {error is NodeJS.ErrnoException}
 */
export const isSystemError = (error) => error instanceof Error && 'syscall' in error;

/** @param {() => unknown} script */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof Refusal || isSystemError(error))) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/**
 * Runs a tool to its end, and returns what it printed.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  const { error, status, signal, stdout, stderr } = spawnSync(command, args, {
    maxBuffer: Infinity,
    ...options,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  if (status === null && error) throw new Refusal(`Could not run ${command}: ${error.message}`);
  throw new Refusal(`${stderr ?? ''}${command} failed (${signal ?? `exit status ${status}`}).`);
}

/**
 * The first match of `pattern` in a tool's output, which must have one.
 * @param {string} output
 * @param {RegExp} pattern
 */
export function mustMatch(output, pattern) {
  const match = output.match(pattern);
  if (!match)
    throw new Refusal(`Expected ${pattern} in a tool's output, which starts: ${output.slice(0, 200)}`);
  return match;
}

/** @param {string} name */
export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** @param {string} path */
export const readIfPresent = (path) => (existsSync(path) ? readFileSync(path) : undefined);

/** @param {Uint8Array | string} bytes */
export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/**
 * A path given as `make NAME=PATH`, where zsh and sh leave a leading ~ as it is.
 * @param {string} name
 */
export const pathSetting = (name) => process.env[name]?.replace(/^~(?=\/)/, homedir);

/**
 * The name of a stranger's file must not be able to forge a line of the result.
 * @param {string} line
 */
export const printable = (line) => line.replace(/[\p{Cc}\p{Cf}]/gu, '?');

/** @type {string[]} */
const temporaryFolders = [];
process.once('exit', () => {
  for (const folder of temporaryFolders) rmSync(folder, { recursive: true, force: true });
});

/** A new, empty folder that is removed when the process ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'glasscurve-'));
  temporaryFolders.push(folder);
  return folder;
}
