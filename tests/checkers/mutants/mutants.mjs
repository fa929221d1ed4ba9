// Deliberate breaks. Each still compiles, and most leave every result right for random inputs.
//
// Each wasm/NAME.c needs a tests/NAME/mutants.mjs that exports `breaks`, in this form:
//
//   { suite: { file: [[kind, name, the text to replace, its replacement], ...] } }
//
// The suite must catch the break. It is one of the module's native suites, or `wiping`. A feature may have `breaks` too.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../support/install.mjs';
import { featuresOf } from '../features.mjs';

export async function mutantsOf(module) {
  const parts = [await import(`../../${module}/mutants.mjs`), ...(await featuresOf(module))];
  return parts
    .flatMap(({ breaks = {} }) => Object.entries(breaks))
    .flatMap(([suite, files]) =>
      Object.entries(files).flatMap(([file, list]) =>
        list.map(([kind, name, from, to]) => ({ module, suite, file, kind, name, from, to })),
      ),
    );
}

export function mutatedSource({ name, file, from, to }) {
  const parts = readFileSync(join(root, file), 'utf8').split(from);
  if (parts.length !== 2) throw new Error(`"${name}": ${file} has \`${from}\` ${parts.length - 1} times`);
  return parts.join(to);
}
