// Other people's test vectors, which are read in place from VECTORS_DIR.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const directory = process.env.VECTORS_DIR;

/** Options for node:test: a visible skip without VECTORS_DIR. With it, a missing file fails. */
export const needsOutsideVectors = {
  skip: !directory && 'needs the outside vectors: set VECTORS_DIR, as docs/testing.md says',
};

export const readOutsideText = (path) => readFileSync(join(directory, path), 'utf8');

export const readOutsideJson = (path) => JSON.parse(readOutsideText(path));
