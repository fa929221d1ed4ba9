// A feature is one file, tests/NAME/features/FEATURE.mjs, with all that the checkers need for a new export, function or
// entry of the module NAME. They find it there, and add it to what the module's own files supply. Each part is optional,
// and a checker fails if it misses one. tests/secp256k1/features/split.mjs is an example.
//
//   vectors         a generator of known answers: (random) => cases, from vectors/cases.mjs. `make vectors` saves them
//                   as tests/NAME/vectors/FEATURE.json, which every engine and the checks in api/ then run
//   uncalled        for each path that can have no vector, why
//   leaks           { cases, publicApi, outcomes, ... }: any list or table that leaks/subjects.mjs describes
//   native          a suite for the natively compiled C, and `untaken` its explained branches: native/native.test.mjs
//   fuzzProperty    the body of a C function that calls each new export: fuzz/input.h. A longer one goes in FEATURE.c
//   operations      functions of the API, with the peers to compare them with: fuzz/differential.mjs
//   breaks          deliberate faults: mutants/mutants.mjs
import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** The paths of the files in tests/MODULE/FOLDER that match `pattern`, in order. */
export function filesOf(module, folder, pattern) {
  const url = new URL(`../${module}/${folder}/`, import.meta.url);
  const names = existsSync(url) ? readdirSync(url).filter((name) => pattern.test(name)) : [];
  return names.sort().map((name) => fileURLToPath(new URL(name, url)));
}

/** Each as { name, ...its exports }. A file with a second dot, such as FEATURE.test.mjs, is no feature. */
export const featuresOf = (module) =>
  Promise.all(
    filesOf(module, 'features', /^[^.]+\.mjs$/).map(async (path) => ({
      name: path.match(/([^/\\]+)\.mjs$/)[1],
      ...(await import(pathToFileURL(path))),
    })),
  );
