// The JavaScript above a module: the cases leave none of it out, and it does not branch on a secret.
import { entriesOf } from '../modules.mjs';
import { functionsRunBy } from './coverage.mjs';
import { casesOf, drawKinds } from './subjects.mjs';
import { functionsIn, loadedEntry } from './watch.mjs';

/** Every function that the subject loads has a case, or is listed as public. */
export function checkApiClasses(subject) {
  const isListed = (path) => subject.publicApi.some((entry) => `${path}.`.startsWith(`${entry}.`));
  // A fixture may exist only to provoke an error. A function of an entry always needs a whole case.
  const isFixture = (path) => !(path.split('.')[0] in entriesOf(subject.name));
  const withCase = new Set([
    ...casesOf(subject).flatMap(({ path, covers = [] }) => [path, ...covers]),
    ...subject.errorCases.map(([path]) => path).filter(isFixture),
  ]);
  return functionsIn(subject.load())
    .filter(([path]) => !isListed(path) && !withCase.has(path))
    .map(([path]) => `${path} needs a case of ${subject.name}, or a place in publicApi`);
}

/** A case really runs each function that it `covers`. */
export async function checkCovers(subject, testCase) {
  const api = subject.load();
  const ran = await functionsRunBy(() => testCase.call(api, testCase.argumentsFor(drawKinds[0])));
  const functions = new Map(functionsIn(api));
  return testCase.covers
    .filter((path) => !ran.some(({ name }) => name === functions.get(path)?.name))
    .map((path) => `${testCase.title} does not run ${path}`);
}

/** Each of these entries, which no subject loads, is listed with a reason. */
export function checkOtherEntries(specifiers, subjects) {
  return specifiers
    .filter((specifier) => !subjects.some(({ unchecked }) => unchecked[specifier]))
    .map((specifier) => `no module's checks load ${specifier}: list it in some feature's leaks.unchecked`);
}

/** A slim entry is its full entry's source again, plus `init`, so the cases of that entry cover it. */
export function checkSlimEntry({ specifier, replaces }, api) {
  const covered = new Set(['init', ...functionsIn(api[replaces]).map(([path]) => path)]);
  return functionsIn(loadedEntry(specifier))
    .filter(([path]) => !covered.has(path))
    .map(([path]) => `${specifier} has ${path}, which its full entry lacks`);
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
