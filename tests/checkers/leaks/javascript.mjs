// The JavaScript above a module: the cases leave none of it out, and it does not branch on a secret.
import { readFileSync } from 'node:fs';
import { functionsRunBy } from './coverage.mjs';
import { casesOf, drawKinds } from './subjects.mjs';
import { loadedEntry } from './watch.mjs';

const manifest = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));

/** The names of the package's entries that are code. */
export const entries = Object.entries(manifest.exports)
  .filter(([, target]) => typeof target !== 'string' || target.endsWith('js'))
  .map(([path]) => manifest.name + path.slice(1));

/** All the functions in `object`, as [path, function]. */
function functionsIn(object) {
  return Object.entries(object).flatMap(([name, value]) => {
    if (typeof value === 'function') return [[name, value]];
    if (!value || typeof value !== 'object') return [];
    return functionsIn(value).map(([path, f]) => [`${name}.${path}`, f]);
  });
}

/** Every function that the subject loads has a case, or is listed as public. */
export function checkApiClasses(subject) {
  const isListed = (path) => subject.publicApi.some((entry) => `${path}.`.startsWith(`${entry}.`));
  const withCase = new Set(casesOf(subject).map(({ path }) => path));
  return functionsIn(subject.load())
    .filter(([path]) => !isListed(path) && !withCase.has(path))
    .map(([path]) => `${path} needs a case in subjects/${subject.name}.mjs, or a place in publicApi`);
}

/** Some subject loads every function of every entry. A slim entry is its full entry's source again, plus `init`. */
export function checkEntries(subjects) {
  const functionsOf = (entry) => functionsIn(loadedEntry(entry));
  const loaded = new Set();
  for (const subject of subjects) {
    const known = new Set(functionsIn(subject.load()).map(([, f]) => f));
    for (const entry of entries) {
      for (const [path, f] of functionsOf(entry)) if (known.has(f)) loaded.add(`${entry}: ${path}`);
    }
  }
  return entries.flatMap((entry) => {
    const full = entry.replace(/\/slim$/, '');
    return functionsOf(entry)
      .filter(([path]) => !loaded.has(`${full}: ${path}`) && !(entry !== full && path === 'init'))
      .map(([path]) => `no load() in subjects/ gives ${path} of ${entry}`);
  });
}

/** Each block of the package runs equally often, whatever the secrets of this case. */
export async function checkBlockCounts(api, testCase) {
  await testCase.call(api, testCase.argumentsFor(drawKinds[0])); // builds the tables
  const traces = [];
  for (const kind of drawKinds) {
    const args = testCase.argumentsFor(kind);
    traces.push(await functionsRunBy(() => testCase.call(api, args)));
  }
  if (traces[0].length === 0) return ['no JavaScript of the package ran'];

  const keyOf = ({ url, ranges }) => url + JSON.stringify(ranges);
  const keys = traces.map((trace) => new Set(trace.map(keyOf)));
  const varying = traces.flat().filter((f) => !keys.every((set) => set.has(keyOf(f))));
  return [...new Set(varying.map(({ name }) => `${name} branches on a secret`))];
}
