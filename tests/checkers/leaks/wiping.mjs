// Looks for anything that a secret leaves behind, in linear memory or in an array that the JavaScript made.
//
// Several instances of the module go through the same calls of the API, each with secrets of its own. After every
// call their memories must be equal, byte for byte. So nothing needs to know what a trace would look like.
// One more instance runs under taint.mjs, which knows each array that still holds a secret.
import { functionsRunBy, unrunThrowsAndWipes } from './coverage.mjs';
import { spoilParts } from './spoil.mjs';
import { drawKinds } from './subjects.mjs';
import { Taint } from './taint.mjs';
import { differences, watch } from './watch.mjs';

/** Ways for a call of an export to go wrong that no input is known to cause. Each takes the real call. */
const failures = {
  // As when JavaScript's stack runs out inside the module.
  throws(proceed) {
    proceed();
    throw new RangeError('cut short');
  },
  // As when a nonce is zero, which happens once in 2^128 tries or less. This status is BAD_CALL.
  refuses(proceed) {
    proceed();
    return -3;
  },
  // The verdict "no", from an export that gives nothing else.
  denies(proceed) {
    proceed();
    return 0;
  },
  // As when a bit of a table has flipped.
  faults(proceed) {
    proceed();
    return -1;
  },
};

export class Wiping {
  /** How many calls have been compared, and how many of those threw. */
  counts = { calls: 0, errors: 0 };
  #subject;
  #instances;
  #taint;
  #entered = [];
  /** For each instance, the last byte that a KEPT argument put at each address. */
  #kept = drawKinds.map(() => new Map());

  /** `edit` changes the text of each script under taint.mjs, to plant a fault. */
  constructor(subject, edit) {
    this.#subject = subject;
    this.#taint = new Taint(subject, edit);
    this.#instances = drawKinds.map(() => watch(subject));
  }

  /** Runs the case as it is, with each argument spoilt, and with each call of the module failing. Gives faults. */
  async checkCase(testCase) {
    const trials = await this.#trialsOf(testCase);
    const faults = [];
    const entered = await functionsRunBy(async () => {
      for (const trial of trials) faults.push(...(await this.#compare(testCase, trial)));
    });
    this.#entered.push(...entered);
    for (const trial of trials) faults.push(...(await this.#findCopies(testCase, trial)));
    return faults;
  }

  /** After all the cases: they provoked every error and wipe of every function that they entered. */
  checkCompleteness() {
    // No input causes these: an engine has no randomness, or its stack runs out. Or it takes 4 GiB to.
    return unrunThrowsAndWipes(this.#entered)
      .filter((place) => !/^(randomBytes|tryFillRandom|isDetached|begin) /.test(place))
      .map((place) => `errorCases of ${this.#subject.name} must reach ${place}`);
  }

  /** Each way to run a case, as { title, argumentLists, intercept }, with a list of arguments for each instance. */
  async #trialsOf(testCase) {
    const argumentLists = drawKinds.map((kind) => testCase.argumentsFor(kind));
    const { description, plant } = this.#subject;
    const trials = [{ title: 'as given', argumentLists }];
    if (testCase.isLong) return trials;

    const spoilt = argumentLists.map(spoilParts);
    for (const [i, [what]] of spoilt[0].entries())
      trials.push({ title: `arguments${what}`, argumentLists: spoilt.map((versions) => versions[i][1]) });

    const names = await this.#exportsCalledBy(testCase, argumentLists);
    for (const [place, name] of names.entries()) {
      // Count by name, since the recovery from the trial before adds calls of its own.
      const nth = names.slice(0, place).filter((each) => each === name).length;
      for (const [what, fail] of Object.entries(failures)) {
        if (what === 'denies' && !description.exports[name]?.every(({ kind }) => !/^OUT/.test(kind)))
          continue;
        // The recovery from a fault is the one from a call that throws, so one case is enough.
        if (what === 'faults' && testCase.path !== plant.path && !testCase.meetsFaults) continue;
        let seen;
        const intercept = (count, called, proceed) => {
          if (count === 0) seen = 0;
          return called === name && seen++ === nth ? fail(proceed) : proceed();
        };
        trials.push({ title: `${name} ${what}`, argumentLists, intercept });
      }
    }
    if (names.includes('slot_wipe')) {
      let hasRefused;
      const intercept = (count, called, proceed) => {
        if (count === 0) hasRefused = false;
        if (count === 0) return failures.faults(proceed);
        if (called !== 'slots_reserve' || hasRefused) return proceed();
        hasRefused = true;
        return failures.refuses(proceed);
      };
      trials.push({ title: 'the slots find no room after a fault', argumentLists, intercept });
    }
    return trials;
  }

  async #findCopies(testCase, { title, argumentLists: [args, others], intercept }) {
    let count = 0;
    const counting = intercept && ((name, proceed) => intercept(count++, name, proceed));
    const { copies } = await this.#taint.run(testCase, args, others, counting);
    return [...new Set(copies)].map((place) => `${title}: an array keeps the secret that it got in ${place}`);
  }

  async #exportsCalledBy(testCase, argumentLists) {
    await this.#runAll(testCase, argumentLists); // builds the tables
    const names = [];
    await this.#runAll(testCase, argumentLists, (count, name, proceed) => {
      names[count] = name;
      return proceed();
    });
    return names;
  }

  /** Gives what each instance threw. An export's call goes to intercept(calls so far, name, proceed). */
  async #runAll(testCase, argumentLists, intercept) {
    const errors = [];
    for (const [i, watched] of this.#instances.entries()) {
      let count = 0;
      watched.onCall = (name, args, proceed) => {
        this.#noteKept(i, name, args);
        return intercept ? intercept(count++, name, proceed) : proceed();
      };
      try {
        await testCase.call(watched.api, argumentLists[i]);
      } catch (error) {
        errors.push(String(error));
      }
    }
    return errors;
  }

  /** A KEPT argument is public and stays in memory, though it may follow from a secret, as prepared labels do. */
  #noteKept(instance, name, args) {
    const kinds = (this.#subject.description.exports[name] ?? []).flatMap(({ kind }) =>
      /^(BYTES|KEPT)/.test(kind) ? [kind, 'length'] : [kind],
    );
    if (!kinds.includes('KEPT') || !this.#subject.publishes[name]) return;
    const [address, length] = args.slice(kinds.indexOf('KEPT'));
    const memory = this.#instances[instance].memory();
    for (let at = address; at < address + length; at++) this.#kept[instance].set(at, memory[at]);
  }

  async #compare(testCase, { title, argumentLists, intercept }) {
    const errors = await this.#runAll(testCase, argumentLists, intercept);
    this.counts.calls++;
    if (errors.length > 0) this.counts.errors++;

    const faults = [];
    const messages = [...new Set(errors)];
    if (messages.length > 1) faults.push(`the error depends on the secret: ${messages.join(' | ')}`);
    const [first, ...others] = this.#instances.map((watched) => watched.memory());
    if (others.some(({ length }) => length !== first.length))
      return [...faults, 'the size of memory depends on the secret'].map((fault) => `${title}: ${fault}`);
    const isKept = (at) => [first, ...others].every((memory, i) => this.#kept[i].get(at) === memory[at]);
    const places = others
      .filter((memory) => !memory.equals(first))
      .map((memory) => differences(first, memory).filter((at) => !isKept(at)))
      .find(({ length }) => length > 0);
    if (places) {
      faults.push(`${places.length} bytes depend on the secret, from ${places[0]} to ${places.at(-1)}`);
      for (const memory of others) first.copy(memory); // so that later calls are not blamed
    }
    return faults.map((fault) => `${title}: ${fault}`);
  }
}
