// What the checks of this folder run. Each wasm/NAME.wasm must have a tests/NAME/leaks.mjs that exports:
//
//   secretExports, publicExports   every function that the module exports, in one list or the other
//   takeNoInput                    optional: the secret exports that only write, and so never load a secret
//   outcomes                       for each secret export whose result depends on a secret, what that 0 or 1 tells
//   publishing                     optional: the secret exports whose results are public, such as signatures
//   javascriptOutcomes             optional: for each JavaScript function that may compare a secret, what that tells
//   deadCode                       optional: for each C function with a call that no input reaches, why that is
//   recursion                      optional: for each recursive C function, the most frames that it can have at once
//   load()                         a fresh copy of the API, as one object. It must have started the module
//   secrets(draw)                  makers of secret arguments, built on a Draw (below)
//   cases                          a list of [path in the API, (secrets) => arguments, notes]. An argument that
//                                  comes from `secrets` is secret, and any other is public
//   errorCases                     optional: more of those, for errors that spoiling one argument does not provoke
//   publicApi                      the paths of the API that need no case, since they take no secret
//   plant                          { path, name, argument }: an export that the case `path` calls, and which of its
//                                  arguments points to a result of 32 bytes or more. Leaks are planted there
//   windowPlant                    optional: the same for an export that takes a table's window, with `window`, which
//                                  argument that is. Its cases have a note `window`
//   timing(api)                    { keyBits, keyOfBits(bits), calls, controls }. The last two map a name to a function
//                                  of a key. A control is variable time, and must show a leak
//
// A case's notes may hold `javascriptVaries`: why the JavaScript may branch differently from one secret to another.
// An error case's may hold `isLong`: it has too many arguments to spoil each, and runs only as it is.
import { readFileSync } from 'node:fs';
import { Random } from '../../support/random.mjs';
import { chosenModules } from '../native/compiler.mjs';

export const words = (text) => text.trim().split(/\s+/);

const wasmFolder = new URL('../../../wasm/', import.meta.url);

/** Every module, or only the one that MODULE names. */
export function loadSubjects(names = chosenModules()) {
  return Promise.all(
    names.map(async (name) => ({
      name,
      bytes: readFileSync(new URL(`${name}.wasm`, wasmFolder)),
      ...(await import(`../../${name}/leaks.mjs`)),
    })),
  );
}

/** Four random draws make sure that every secret byte varies. The others are where a shortcut would be taken. */
export const drawKinds = ['random 1', 'random 2', 'random 3', 'random 4', 'lowest', 'highest', 'sparse'];

/** The source of one call's secrets. */
class Draw {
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
