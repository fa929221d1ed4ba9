// Proves one case of one claim: lays the arguments out as unknowns, runs the function, and checks what it leaves.
import { newDigits, read } from './division.mjs';
import { inEachCase, State } from './machine.mjs';
import { meaningOf } from './meaning.mjs';
import { arrayOf, STACK_TOP } from './memory.mjs';
import { mayBeSame } from './overlaps.mjs';
import { fromLanes, piece, toInteger } from './pieces.mjs';
import * as P from './polynomial.mjs';
import { struct } from './types.mjs';
import * as V from './values.mjs';

const OBJECTS_APART = 0x10000;

const weighted = (values, { limbs }) =>
  values.reduce((total, value, i) => V.add(total, V.times(value, limbs[i].weight)), V.constant(0n));

/** Marks the unknowns of `sum` as the limbs of a number that stands for `value`. */
function standFor(sum, value) {
  const form = V.polynomialOf(sum);
  const number = { form, value, pivot: P.latest(form, (unknown) => form.get(unknown) === 1n) };
  for (const unknown of form.keys()) unknown.number = number;
}

/** New unknowns for a number's limbs. They stand for `value`, if there is one. */
export function newNumber(number, value, F, path) {
  const { limbs, below, bitCount } = number;
  const width = BigInt(8 * limbs[0].bytes);
  if (value?.exactly !== undefined) {
    const [, ...upper] = limbs.map((limb) => V.between(limb));
    const lowest = V.add(V.constant(value.exactly), weighted([V.constant(0n), ...upper], number), -1n);
    path.assume(lowest, limbs[0]);
    return [V.integer(limbs[0], lowest.polynomial), ...upper];
  }
  const fixed = value && !limbs[0].signed ? F.toNumber(value) : undefined;
  if (fixed !== undefined) return limbs.map(({ weight }) => V.constant((fixed / weight) % (1n << width)));
  if (value && below) {
    const whole = V.between({ lo: 0n, hi: below - 1n });
    standFor(whole, value);
    return newDigits(whole, limbs.length, width, path);
  }
  if (value && bitCount) {
    const bits = Array.from({ length: 32 * limbs.length }, () => V.between({ lo: 0n, hi: 1n }));
    const total = (list) => list.reduce((sum, bit, i) => V.add(sum, V.times(bit, 1n << BigInt(i))));
    standFor(total(bits.slice(0, bitCount)), value);
    return limbs.map((_, i) => total(bits.slice(32 * i, 32 * i + 32)));
  }
  const values = limbs.map((limb) => V.between(limb, path.isExact ? undefined : limb.shared));
  if (value) standFor(weighted(values, number), value);
  return values;
}

export function loadNumber(address, { limbs }, { memory, path }) {
  return limbs.map(({ offset, bytes, signed, shared }) => {
    const value = toInteger(memory.load(V.plus(address, BigInt(offset)), bytes), path);
    return read(V.asLimb(value, shared), 8 * bytes, signed, path);
  });
}

export const valueOfLimbs = (values, number, F, path) => meaningOf(weighted(values, number), F, path);

/** A value in `given` that says: the limbs sum to this very integer. */
export const exactly = (integer) => ({ exactly: integer });

/** A value in `gives` that says: as it was given. */
export const SAME = Symbol('same');

/**
 * `given` and `gives` have the values of parameters before and after, by name. Where one is undefined, it may be
 * anything. `factors` has those of a parameter that is a multiple of another.
 */
export function proveCase(machine, f, claim, { given = {}, gives = {}, zero = [], nonzero = [] }, factors) {
  const { F, params } = claim;
  const objects = [];
  const state = new State(machine.module, !claim.isBounded, watch);
  state.memory.members = Object.values(params).flatMap(({ members = [] }) => members);
  state.path.conditions = { F, zero, nonzero };

  // A write to a result spoils that place in each input that could be the same object. So one run covers both ways.
  function watch(memory, address, size) {
    const object = objects.findLast((one) => one.address <= address);
    // Its own frames lie below STACK_TOP. Where an index is not known, `address` leaves it out.
    if (!object && (claim.isBounded || address + size <= STACK_TOP)) return;
    const offset = address - object?.address;
    if (!object?.type.after || offset + size > object.type.size)
      throw new V.Unproved('it writes memory that its claim does not name');
    for (const other of objects)
      if (mayBeSame(claim, object.type, other.type)) memory.spoil(other.address + offset, size);
  }

  /** Puts an object in memory, and takes its values from the front of `values`. */
  function place(name, type, values) {
    const address = STACK_TOP + OBJECTS_APART * (objects.length + 1);
    const object = { name, type, address, limbs: [], values: [] };
    objects.push(object);
    if (!claim.isBounded) state.memory.spoil(address, type.size);
    for (const [k, number] of (type.numbers ?? []).entries()) {
      let value = values.shift();
      if (number.target) {
        value = BigInt(place(name, { ...number.target, after: number.target }, values).address);
        object.targets = [...(object.targets ?? []), objects.at(-1)];
      }
      value = claim.isBounded ? undefined : F.from(value ?? F.variable(`${name}_${objects.length}_${k}`));
      const limbs = type.multipleOf
        ? objects
            .find((other) => other.name === type.multipleOf)
            .limbs[k].map((limb) => V.times(limb, factors[k]))
        : newNumber(number, value, F, state.path);
      for (const [i, { offset, bytes }] of number.limbs.entries())
        state.memory.write(address + offset, [piece(limbs[i], bytes)]);
      object.limbs.push(limbs);
      object.values.push(value);
    }
    return object;
  }

  const results = [];
  const args = Object.entries(params).map(([name, param]) => {
    const value = given[name];
    if (param.make) return value === undefined ? param.make() : V.constant(value);
    if (param.item && claim.isBounded) return arrayOf(param.item);
    if (param.options) return Array.isArray(value) ? fromLanes(value.map(V.constant)) : V.constant(value);
    const items = param.item && struct(...value.map(() => param.item));
    const object = place(name, items ? { ...items, after: items } : param, [value ?? []].flat(Infinity));
    if (object.type.after) results.push(object);
    return V.constant(BigInt(object.address));
  });
  state.memory.frames = objects.flatMap(({ address, type }) => [address, address + type.size]);

  for (const [name, values] of Object.entries(gives)) {
    const count = objects
      .filter((one) => one.name === name)
      .flatMap(({ type }) => type.after?.numbers ?? []).length;
    if (name !== 'result' && [values].flat(Infinity).length > count)
      throw new V.Unproved(`the claim of ${f.name} gives values that ${name} does not hold`);
  }

  function check(object, expected, end) {
    const targets = [...(object.targets ?? [])];
    for (const [k, number] of object.type.after.numbers.entries()) {
      const wanted = expected[0] === SAME ? object.values[k] : expected[0];
      expected.shift();
      if (claim.isBounded && !number.limbs[0].signed) continue;
      const values = loadNumber(V.constant(BigInt(object.address)), number, end);
      if (wanted !== undefined) {
        const difference = F.add(valueOfLimbs(values, number, F, end.path), F.from(wanted), -1n);
        if (!F.isZero(difference, zero))
          throw new V.Unproved(`number ${k} of ${object.name} is not as claimed`);
      }
      const ranges = number.below
        ? [[weighted(values, number), { lo: 0n, hi: number.below - 1n }]]
        : values.map((value, i) => [value, number.limbs[i]]);
      for (const [value, range] of ranges) {
        const found = end.path.tighten(value, (a) => V.isWithin(a, range));
        if (!V.isWithin(found, range))
          throw new V.Unproved(
            `it leaves ${V.describe(found)} in ${object.name}, beyond ${V.describe(range)}`,
          );
      }
      if (number.target) check(targets.shift(), expected, end);
    }
  }

  const ends = machine.enter(f, args.slice(0, f.params.length), state);
  try {
    const checked = ends.flatMap((one) =>
      inEachCase(one, (end) => {
        for (const object of results) check(object, [gives[object.name] ?? []].flat(Infinity), end);
        const result = gives.result === undefined ? undefined : end.path.tighten(end.stack[0]);
        if (result && (result.lo !== gives.result || result.hi !== gives.result))
          throw new V.Unproved(`it may return other than ${gives.result}`);
        return [end];
      }),
    );
    if (checked.length === 0) throw new V.Unproved('it never returns');
  } catch (error) {
    if (error instanceof V.Unproved) error.calls.push(f.name);
    throw error;
  }
}
