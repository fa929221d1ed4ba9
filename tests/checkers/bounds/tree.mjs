// Runs the proof on a changed copy of the sources.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, temporaryFolder } from '../../../reproducible-build/script.mjs';
import { testUnless } from '../../support/needs.mjs';
import { compile, withoutLlvm } from './ir.mjs';
import { prove } from './prove.mjs';

/** For the tests that call `proveEdited`. */
export const test = testUnless(withoutLlvm);

const scratch = temporaryFolder();

/** Each edit is [file, pattern, replacement]. A file that does not exist starts empty. */
export function proveEdited(name, proof, edits) {
  const folder = mkdtempSync(join(scratch, 'tree-'));
  for (const part of ['core', 'wasm']) cpSync(join(root, part), join(folder, part), { recursive: true });
  for (const [file, pattern, replacement] of edits) {
    const path = join(folder, file);
    const source = existsSync(path) ? readFileSync(path, 'utf8') : '';
    const edited = source.replace(pattern, replacement);
    assert.notEqual(edited, source, `${file} has changed, and this edit must follow it: ${pattern}`);
    writeFileSync(path, edited);
  }
  return prove(compile(folder, name), proof);
}
