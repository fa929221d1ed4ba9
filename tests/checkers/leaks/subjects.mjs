// What the checks of this folder run. A *subject* is a module with all that tests/NAME/leaks.mjs exports, and all that
// its features have in `leaks`. An export is public if its name ends in _var or starts with host_, and any other is secret.
//
// A path starts at the name of an entry (../modules.mjs), or of a fixture. A feature may add to any of these:
//
//   cases                a list of [path, (secrets) => arguments, notes]. An argument that comes from `secrets` is
//                        secret, and any other is public
//   errorCases           more of those, for errors that spoiling one argument does not provoke
//   publicApi            the paths that need no case, since they take no secret
//   secrets(draw)        makers of secret arguments, built on a Draw (below)
//   fixtures(entries)    more objects for paths to start at, such as one with methods, or a function of several steps
//   outcomes             for each export that calls `reveal` on a secret flag, what that tells
//   publishes            for each export that calls `publish`, what it hands to variable-time code
//   javascriptOutcomes   for each JavaScript function that may compare a secret, what that tells
//   publishing           the secret exports whose results JavaScript may treat as public, such as signatures
//   takeNoInput          the secret exports that only write, and so never load a secret
//   deadCode             for each C function with a call that no input reaches, why that is
//   unchecked            for each entry that these checks cannot load, such as a tool, why its secrets are safe
//   recursion            for each recursive C function, the most frames that it can have at once
//
// leaks.mjs alone has these:
//
//   plant                { path, name, argument }: an export that the case `path` calls, and which of its arguments
//                        points to a result of 32 bytes or more. Leaks are planted there
//   windowPlant          optional: the same for an export that takes a table, with `window`, which argument
//                        is the table's size, and `sizeAt9`. Its cases have a note `window`
//   secretTable          { signing, fewestRefusing, fewestFaults }, for ../api/faults.test.mjs: the path of a case that
//                        signs, how many paths must notice a spoilt table for secret scalars, and how many single
//                        flipped bits that signature must notice
//   growingTable         optional: { paths }, if that table starts small. The cases of `paths` run once more on the
//                        first table: see firstTablesOf
//   timing(api)          { keyBits, keyOfBits(bits), calls, controls }. The last two map a name to a function of a key.
//                        A control is variable time, and must show a leak
//
// A case's notes may hold `javascriptVaries`: why the JavaScript may branch differently from one secret to another.
// A fixture's case may hold `covers`: the paths of the API that it runs, which then need no case of their own.
// Any case's may hold `meetsFaults`: its JavaScript has a path of its own for ERR_FAULT.
// Any case's may hold `isSlow`: it takes seconds to interpret, so no `reveal` is turned in it. Error cases must take those paths.
// Any case's may hold `isLong`: it would take too long to spoil each argument, and runs only as it is.
import { readFileSync } from 'node:fs';
import { Random } from '../../support/random.mjs';
import { featuresOf } from '../features.mjs';
import { chosenModules, entriesOf, hasSecrets, isPublic, readNamed } from '../modules.mjs';
import { differences, freshEntries, watch } from './watch.mjs';

const lists = ['cases', 'errorCases', 'publicApi', 'publishing', 'takeNoInput'];
const tables = ['outcomes', 'publishes', 'javascriptOutcomes', 'deadCode', 'recursion', 'unchecked'];
const makers = ['secrets', 'fixtures'];

/** Joins what the module and its features supply. */
function merge(own, features) {
  for (const { name, leaks = {} } of features) {
    const unknown = Object.keys(leaks).find((key) => ![...lists, ...tables, ...makers].includes(key));
    if (unknown) throw new Error(`the feature ${name} has leaks.${unknown}, which no check reads`);
  }
  const parts = [own, ...features.map(({ leaks }) => leaks ?? {})];
  const joined = (read) => Object.assign({}, ...parts.map(read));
  const merged = { ...own };
  for (const key of lists) merged[key] = parts.flatMap((part) => part[key] ?? []);
  for (const key of tables) merged[key] = joined((part) => part[key]);
  for (const key of makers) merged[key] = (argument) => joined((part) => part[key]?.(argument));
  // The tables of large windows make memory larger, and every later comparison slower.
  merged.cases.sort(([, , a], [, , b]) => (a?.window ?? 0) - (b?.window ?? 0));
  return merged;
}

async function loadSubject(name) {
  const bytes = readNamed(name);
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(bytes));
  const functions = exported.filter(({ kind }) => kind === 'function').map((each) => each.name);
  const subject = {
    ...merge(await import(`../../${name}/leaks.mjs`), await featuresOf(name)),
    name,
    title: `${name}.wasm`,
    bytes,
    description: JSON.parse(readFileSync(new URL(`../../../wasm/${name}.json`, import.meta.url))),
    publicExports: functions.filter(isPublic),
    secretExports: functions.filter((each) => !isPublic(each)),

    /** A fresh copy of the entries and fixtures, as one object. Its module has started, and if it `isReady`, has its full tables. */
    load(isReady = true) {
      const named = entriesOf(name);
      const loaded = freshEntries(...Object.values(named));
      const entries = Object.fromEntries(Object.keys(named).map((entry, i) => [entry, loaded[i]]));
      const api = { ...entries, ...subject.fixtures(entries) };
      const first = plantedCase(subject);
      first.call(api, first.argumentsFor('lowest'));
      if (isReady) subject.makeReady(api);
      return api;
    },

    /** Once the module has started, `ready` does all of its work before it returns. */
    makeReady: (api) =>
      Object.values(api)
        .find(({ ready }) => ready)
        .ready(),
  };
  return subject;
}

/** Every module that has a secret export, or only the one that MODULE names. ../api/no-secrets.test.mjs has the others. */
export const loadSubjects = (names = chosenModules()) =>
  Promise.all(names.filter(hasSecrets).map(loadSubject));

/** The addresses that one more call changes. */
function countersOf(subject) {
  const { api, memory } = watch({ ...subject, heldCounters: [] });
  const [before, first] = [Buffer.from(memory()), plantedCase(subject)];
  first.call(api, first.argumentsFor('lowest'));
  return differences(before, memory());
}

/** Each subject whose table grows, as it is before that. watch.mjs holds back its counts of uses. */
export const firstTablesOf = (subjects) =>
  subjects
    .filter(({ growingTable }) => growingTable)
    .map((subject) => ({
      ...subject,
      title: `${subject.title}, with its first table`,
      heldCounters: countersOf(subject),
      cases: subject.cases.filter(([path]) => subject.growingTable.paths.includes(path)),
    }));

/** Four random draws make sure that every secret byte varies. The others are where a shortcut would be taken. */
export const drawKinds = ['random 1', 'random 2', 'random 3', 'random 4', 'lowest', 'highest', 'sparse'];

/** The source of one call's secrets. */
export class Draw {
  #random;
  #count = 0n;

  constructor(kind) {
    this.kind = kind;
    this.#random = new Random(kind);
  }

  /** A bigint in [1, limit). */
  number(limit) {
    const nth = ++this.#count;
    const extremes = {
      lowest: nth,
      highest: limit - nth,
      sparse: nth << BigInt(limit.toString(2).length >> 1),
    };
    return extremes[this.kind] ?? 1n + this.#random.below(limit - 1n);
  }

  bytes(length) {
    const fill = { lowest: 0, highest: 255, sparse: 1 }[this.kind];
    return fill === undefined ? this.#random.bytes(length) : new Uint8Array(length).fill(fill);
  }

  bool() {
    return drawKinds.indexOf(this.kind) % 2 === 1;
  }
}

/**
 * The subject's cases, each as { path, title, argumentsFor(kind of draw), call(api, arguments), ...notes }.
 * `bind(api)` follows the path, which may run a getter, and gives a function of the arguments.
 */
export function casesOf(subject, cases = subject.cases) {
  return cases.map(([path, makeArguments, notes], i) => ({
    ...notes,
    path,
    title: `${path} (case ${i + 1})`,
    argumentsFor: (kind) => makeArguments(subject.secrets(new Draw(kind))),
    bind(api) {
      const names = path.split('.');
      const method = names.pop();
      const owner = names.reduce((object, name) => object[name], api);
      return (args) => owner[method](...args);
    },
    call(api, args) {
      return this.bind(api)(args);
    },
  }));
}

/** The case that runs the export in which leaks are planted. */
export const plantedCase = (subject) => casesOf(subject).find(({ path }) => path === subject.plant.path);
