// Finds and starts the outside programs that the browser and runtime tests need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The path in the environment variable `setting`, or else the first of `names` on PATH. */
export function findProgram(setting, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[setting] || candidates.find((path) => existsSync(path));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Ends a child process and waits until it is gone. */
export async function stop(child) {
  if (child.kill()) await once(child, 'exit');
}

/** Starts a program that serves HTTP on loopback, with arguments `argsFor(port)`, and waits until it answers. */
export async function startServerProgram(path, argsFor, options) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const child = spawn(path, argsFor(port), { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  let errors = '';
  child.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  await once(child, 'spawn');

  for (let tries = 0; tries < 300 && child.exitCode === null; tries++) {
    const response = await fetch(`${origin}/status`).catch(() => sleep(100));
    if (response) {
      await response.body?.cancel();
      return { origin, close: () => stop(child) };
    }
  }
  await stop(child);
  throw new Error(`${path} did not start:\n${errors}`);
}
