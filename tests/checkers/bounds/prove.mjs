// Proves one module: every export, for any arguments, again and again until the bounds of all roles hold.
import { MAX_TURNS } from './flow.mjs';
import { forgetRemainders, Unproved } from './integers.mjs';
import { Machine } from './machine.mjs';
import { Memory } from './memory.mjs';
import { anything } from './values.mjs';

function proveRoots(machine, functions) {
  const { bounds, roots } = machine;
  for (const fn of functions) roots.add(fn);
  for (let turn = 0; turn === 0 || bounds.grown.size > 0; turn++) {
    if (turn > MAX_TURNS)
      throw new Unproved(`the limbs of ${[...bounds.grown].map(bounds.nameOf)} keep growing`);
    bounds.grown.clear();
    for (const fn of roots) {
      if (fn.settled) continue;
      const { reads } = bounds;
      forgetRemainders();
      const values = fn.parameters.map(({ type }) => anything(type));
      machine.run(fn, values, { memory: new Memory(bounds) });
      fn.settled = reads === bounds.reads; // no role's bound matters to it
    }
  }
}

/** A lemma makes arguments, calls a function, and looks at what that leaves. */
function proveLemma(machine, lemma) {
  const { functions, structs } = machine.program;
  const state = { memory: new Memory(machine.bounds) };
  const numbers = (memory, { object }) => memory.numbers(object);
  machine.bounds.followsAll = false;
  machine.standIns = {};
  lemma({
    struct: (name, values) =>
      state.memory.create(
        structs.find((type) => type.name === name),
        values,
      ),
    global: (name) => machine.global(`@${name}`),
    contents: (pointer) => numbers(state.memory, pointer),
    call(name, ...values) {
      if (functions.get(name)?.parameters.length !== values.length)
        throw new Unproved(`a lemma calls ${name}, which is gone or has other parameters`);
      return machine.run(functions.get(name), values, state);
    },
    followAll() {
      machine.bounds.followsAll = true;
    },
    instead(name, standIn) {
      machine.standIns[name] = (values, memory) => standIn((pointer) => numbers(memory, pointer), ...values);
    },
  });
}

/** Gives the bound of each role, or throws Unproved with the place in the source. */
export function prove(program, proof) {
  const machine = new Machine(program, proof);
  try {
    for (const lemma of proof.lemmas) proveLemma(machine, lemma);
    machine.bounds.followsAll = false;
    machine.standIns = {};
    const functions = [...program.functions.values()].filter((fn) => !machine.skips(fn));
    proveRoots(
      machine,
      functions.filter((fn) => fn.exported),
    );
    // What no path has reached must be right for any arguments too, which no function on bare limbs is.
    const missed = functions.filter((fn) => !machine.seen.has(fn));
    if (missed.length > 0) proveRoots(machine, missed);
  } catch (error) {
    error.message += machine.trace();
    throw error;
  }
  const { roles, nameOf, element } = machine.bounds;
  return {
    functions: machine.seen.size,
    roles: [...roles].map(([role, { type, limbs }]) => ({
      name: nameOf(role),
      places: element(type),
      limbs: [...limbs.values()],
    })),
  };
}
