import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from '../../support/install.mjs';
import { shared } from './shared.mjs';

export const suites = [shared];

export const untaken = [];

/** `file`, and all that it includes at any depth. */
function filesOf(file) {
  const found = new Set([file]);
  for (const each of found) {
    for (const [, path] of readFileSync(join(root, each), 'utf8').matchAll(/^#include "(.+)"/gm))
      found.add(posix.join(posix.dirname(each), path));
  }
  return [...found];
}

export const borrowed = filesOf('wasm/secp256k1.c');
