// Calls of functions that take elements. They are checked at each call, with the bounds that hold there.
import * as I from './integers.mjs';
import { Memory } from './memory.mjs';
import { anyPointer, Neighbours } from './pointers.mjs';
import { leaves } from './types.mjs';

const range = (value) => value && `${value.lo}:${value.hi}`;

export function callOnElements(machine, fn, values, state) {
  const { writes, reductions } = machine.bounds;
  const result = call(machine, fn, values, state);
  if (machine.bounds.writes > writes) machine.operations++;
  fn.reduces ||= machine.bounds.reductions > reductions;
  return result;
}

function call(machine, fn, values, state) {
  const { bounds } = machine;
  const isElement = (value) => value.object && bounds.element(value.type);
  const isPlain = (value) =>
    value.pointer
      ? !value.object && value.type && !bounds.holdsLimbs(value.type)
      : !value.double && !value.lanes && !I.isInternal(value);
  const elements = [...new Set(values.filter(isElement).map(({ object }) => object))];
  for (const object of elements) state.memory.settle(object);

  // A small step runs in place, which keeps how its result is tied to its arguments.
  const alone = (!fn.inline || fn.reduces) && values.every((value) => isElement(value) || isPlain(value));
  const outcome = alone && remembered(machine, fn, values, elements, state.memory);
  if (!outcome) return machine.run(fn, values, state, elements);

  outcome.outputs.forEach((limbs, i) => {
    for (const leaf of limbs ? leaves(elements[i].type) : [])
      if (limbs.has(leaf.offset)) state.memory.write(elements[i], leaf, I.asLimb(limbs.get(leaf.offset)));
  });
  const { result } = outcome;
  return result && I.between(result.lo, result.hi, { limb: result.limb, internal: I.isInternal(result) });
}

/** The outcome of a call depends only on the ranges of its arguments, and on which of them may be the same. */
function remembered(machine, fn, values, elements, memory) {
  const inputs = elements.map((object) => ({
    type: object.type,
    limbs: memory.numbers(object),
    role: object.role && `alias ${elements.findIndex(({ role }) => role === object.role)}`,
  }));
  const place = (value) => elements.indexOf(value.object);
  const key = [
    values.map((value) =>
      value.pointer ? `${place(value)}+${value.offset}` : `${range(value)}:${value.limb}`,
    ),
    ...inputs.map(({ limbs, role }) => [role, limbs.map(range)]),
  ].join(' ');
  fn.outcomes ??= new Map();
  if (fn.outcomes.has(key)) return fn.outcomes.get(key);

  const state = { memory: new Memory(machine.bounds) };
  const fresh = (limb) => limb && I.asLimb(limb);
  const copies = inputs.map(
    ({ type, limbs, role }) => state.memory.create(type, limbs.map(fresh), role).object,
  );
  const passed = values.map((value) => {
    if (!value.pointer) return I.between(value.lo, value.hi, value);
    return value.object ? { ...value, object: copies[place(value)] } : anyPointer();
  });
  const { reads } = machine.bounds;
  const { frame } = machine;
  fn.outcomes.set(key, undefined);
  let result;
  try {
    result = machine.run(fn, passed, state, copies);
  } catch (error) {
    // It takes an array of elements, so it must run where the array is.
    if (!(error instanceof Neighbours)) throw error;
    machine.frame = frame;
    return undefined;
  }
  const outputs = copies.map((object) => state.memory.open(object)).map((c) => c.written && c.values);
  // A function with a point of its own depends on the bounds of the roles too, and those may still grow.
  const repeatable =
    reads === machine.bounds.reads && (!result || result.lo !== undefined) && !result?.double;
  if (repeatable) fn.outcomes.set(key, { outputs, result });
  return fn.outcomes.get(key);
}
