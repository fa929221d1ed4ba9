// Runs the sets of the vector suite in Node, on the built package or on a changed copy of it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../support/install.mjs';
import { readVectors } from '../vectors/sets.mjs';

const read = (path) => readFileSync(join(root, path));
const { exports } = JSON.parse(read('package.json'));
const exportOf = (specifier) => exports[specifier.replace('glasscurve', '.')];

/** A host for `runSet`, which imports the entries from the dist/ in `folder`. */
export const hostIn = (folder = root) => ({
  importEntry: (specifier) => import(pathToFileURL(join(folder, exportOf(specifier).import))),
  readVectors,
  findWasm: (file) => read(exportOf(`glasscurve/${file}`)),
});
