// Looks for anything that a secret leaves behind in linear memory.
//
// Several instances of the module go through the same calls of the API, each with secrets of its own. After every
// call their memories must be equal, byte for byte. So nothing needs to know what a trace would look like.
import { toHex } from '../support/bytes.mjs';
import { functionsRunBy, unrunThrows } from './coverage.mjs';
import { drawKinds } from './subjects.mjs';
import { differences, watch } from './watch.mjs';

const isBytes = (value) => value instanceof Uint8Array;

function detached(bytes) {
  const copy = bytes.slice();
  structuredClone(copy.buffer, { transfer: [copy.buffer] });
  return copy;
}

/** Wrong versions of `value`, as [what is wrong, version]. Some still hold the secret, which no error may show. */
function spoil(value) {
  const versions = Object.entries({ null: null, text: 'wrong' });
  if (typeof value === 'bigint') {
    versions.push(['digits', `${value}`], ['negative', -1n - value], ['too large', value + (1n << 512n)]);
  } else if (isBytes(value)) {
    const byteVersions = {
      hex: toHex(value),
      'an array': [...value],
      short: value.slice(1),
      long: Uint8Array.of(...value, 1),
      'very long': Buffer.concat([value, new Uint8Array(9000)]),
      zeros: value.map(() => 0),
      ones: value.map(() => 255),
      detached: detached(value),
    };
    versions.push(...Object.entries(byteVersions));
  } else if (value && typeof value === 'object') versions.push(['empty', []], ...spoilParts(value));
  return versions;
}

/** The same for each element of a list, or each property of an object, one at a time. */
function spoilParts(whole) {
  return Object.entries(whole).flatMap(([key, part]) =>
    spoil(part).map(([what, version]) => [
      `[${key}] ${what}`,
      Object.assign(Array.isArray(whole) ? [] : {}, whole, { [key]: version }),
    ]),
  );
}

/** Ways for a call of an export to go wrong that no input is known to cause. Each takes the real call. */
const failures = {
  // As when JavaScript's stack runs out inside the module.
  throws(proceed) {
    proceed();
    throw new RangeError('cut short');
  },
  // As when a nonce is zero, which happens once in 2^128 tries or less.
  refuses(proceed) {
    proceed();
    return 0;
  },
};

export class Wiping {
  /** How many calls have been compared, and how many of those threw. */
  counts = { calls: 0, errors: 0 };
  #subject;
  #instances;
  #entered = [];

  constructor(subject) {
    this.#subject = subject;
    this.#instances = drawKinds.map(() => watch(subject));
  }

  /** Runs the case as it is, with each argument spoilt, and with each call of the module failing. Gives faults. */
  async checkCase(testCase) {
    const argumentLists = drawKinds.map((kind) => testCase.argumentsFor(kind));
    let faults;
    const entered = await functionsRunBy(async () => {
      faults = await this.#compareAll(testCase, argumentLists);
    });
    this.#entered.push(...entered);
    return faults;
  }

  /** After all the cases: they provoked every error of every function that they entered. */
  checkCompleteness() {
    // An engine with no randomness fails before there is a secret to wipe.
    return unrunThrows(this.#entered)
      .filter((place) => !place.includes('crypto.getRandomValues'))
      .map((place) => `errorCases in subjects/${this.#subject.name}.mjs must reach ${place}`);
  }

  async #compareAll(testCase, argumentLists) {
    const faults = await this.#compare('as given', testCase, argumentLists);

    const spoilt = argumentLists.map(spoilParts);
    for (const [i, [what]] of spoilt[0].entries()) {
      const lists = spoilt.map((versions) => versions[i][1]);
      faults.push(...(await this.#compare(`arguments${what}`, testCase, lists)));
    }

    for (const [nth, name] of (await this.#exportsCalledBy(testCase, argumentLists)).entries()) {
      for (const [what, fail] of Object.entries(failures)) {
        if (what === 'refuses' && !(name in this.#subject.outcomes)) continue;
        const intercept = (count, _, proceed) => (count === nth ? fail(proceed) : proceed());
        faults.push(...(await this.#compare(`${name} ${what}`, testCase, argumentLists, intercept)));
      }
    }
    return faults;
  }

  async #exportsCalledBy(testCase, argumentLists) {
    const names = [];
    await this.#runAll(testCase, argumentLists, (count, name, proceed) => {
      names[count] = name;
      return proceed();
    });
    return names;
  }

  /** Gives what each instance threw. Each call of an export goes to intercept(calls so far, name, proceed). */
  async #runAll(testCase, argumentLists, intercept) {
    const errors = [];
    for (const [i, watched] of this.#instances.entries()) {
      let count = 0;
      watched.onCall = intercept && ((name, _, proceed) => intercept(count++, name, proceed));
      try {
        await testCase.call(watched.api, argumentLists[i]);
      } catch (error) {
        errors.push(String(error));
      }
    }
    return errors;
  }

  async #compare(title, testCase, argumentLists, intercept) {
    const errors = await this.#runAll(testCase, argumentLists, intercept);
    this.counts.calls++;
    if (errors.length > 0) this.counts.errors++;

    const faults = [];
    const messages = [...new Set(errors)];
    if (messages.length > 1) faults.push(`the error depends on the secret: ${messages.join(' | ')}`);
    const [first, ...others] = this.#instances.map((watched) => watched.memory());
    const other = others.find((memory) => !memory.equals(first));
    if (other && other.length !== first.length) faults.push('the size of memory depends on the secret');
    else if (other) {
      const places = differences(first, other);
      faults.push(`${places.length} bytes depend on the secret, from ${places[0]} to ${places.at(-1)}`);
      for (const memory of others) first.copy(memory); // so that later calls are not blamed
    }
    return faults.map((fault) => `${title}: ${fault}`);
  }
}
