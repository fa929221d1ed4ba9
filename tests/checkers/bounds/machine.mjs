// Runs instructions and calls on what is known of their operands.
import { Bounds } from './bounds.mjs';
import { callOnElements } from './calls.mjs';
import { fork, merge, runBlocks } from './flow.mjs';
import * as I from './integers.mjs';
import { contentsOf } from './memory.mjs';
import { literal, operate } from './operations.mjs';
import { address, anyPointer } from './pointers.mjs';
import { leaves } from './types.mjs';
import { anything } from './values.mjs';
import { assembly } from './vectors.mjs';

const { Unproved } = I;

export class Machine {
  /** The functions that must be right for any arguments: exports, and those that take no bare limbs. */
  roots = new Set();
  /** Every function that was run. */
  seen = new Set();
  /** What a lemma runs in the place of a function. */
  standIns = {};
  /** How many calls have written to an element that they were given. */
  operations = 0;
  frame = undefined;

  constructor(program, proof) {
    this.program = program;
    this.proof = proof;
    this.bounds = new Bounds(proof);
  }

  get mayWrap() {
    return Object.hasOwn(this.proof.wraps, this.frame.fn.name);
  }

  skips({ name, file }) {
    return [name, file].some((key) => Object.hasOwn(this.proof.skipped, key));
  }

  /** The calls that lead to the current instruction, innermost first. */
  trace() {
    const lines = [];
    for (let frame = this.frame; frame; frame = frame.caller) {
      const debug = frame.instruction?.debug;
      const { file, line, source } = debug ? this.program.place(debug) : {};
      lines.push(`\n  in ${frame.fn.name}${line ? ` (${file}:${line}): ${source}` : ''}`);
    }
    return lines.join('');
  }

  checkMayFail({ registers, memory }) {
    const { source } = this.program.place(this.frame.instruction.debug);
    if (Object.keys(this.proof.unprovedChecks).some((text) => source.includes(text))) return;
    const limbs = this.frame.fn.parameters.flatMap(({ name }) => {
      const { object } = registers.get(name);
      const ranges = object && memory.numbers(object).filter((limb) => limb && !limb.double);
      return ranges?.length > 0
        ? `\n  ${name.slice(1)} has ${[...new Set(ranges.map(I.describe))].join(' ')}`
        : [];
    });
    throw new Unproved(`a CHECK may fail${limbs.join('')}`);
  }

  value(operand, state) {
    const { type, text, within } = operand;
    if (text[0] === '%') return state.registers.get(text);
    if (text === 'undef') return undefined;
    if (within)
      return this.#execute(
        within,
        within.operands.map((part) => this.value(part, state)),
        state,
      );
    if (type.kind === 'pointer') return text === 'null' ? anyPointer() : this.global(text);
    if (text.includes('poison')) return literal(type, text);
    operand.value ??= literal(type, text);
    return operand.value;
  }

  /** A pointer to a global. Constants are followed, just as locals of their type would be. */
  global(name) {
    const { bounds, program } = this;
    const global = program.globals.get(name);
    // Clang gives a constant that ends in zeros a nameless type of the same layout.
    const layout = (t) =>
      t.size === global.type.size &&
      leaves(t)
        .map((leaf) => leaf.type.size)
        .join();
    const isLike = (t) => bounds.element(t) && layout(t) === layout(global.type);
    const type = (global.type.fields && !global.type.name && program.structs.find(isLike)) || global.type;
    if (global.numbers && bounds.follows(type)) {
      global.object ??= { type, constant: contentsOf(type, global.numbers().map(I.constant)) };
      return { pointer: true, type, object: global.object, offset: 0 };
    }
    if (bounds.holdsLimbs(type))
      throw new Unproved('no proof covers limbs in a global, unless it is one constant element');
    return anyPointer(type);
  }

  /** Runs one instruction, and gives the state after it. */
  step(instruction, state, operands = instruction.operands.map((operand) => this.value(operand, state))) {
    this.frame.instruction = instruction;
    if (operands.includes(undefined)) throw new Unproved('a variable is read before it is written');
    const choice = operands.findIndex((operand) => operand.options);
    if (choice >= 0) {
      const each = (option) => this.step(instruction, fork(state), operands.with(choice, option));
      return operands[choice].options.map(each).reduce(merge);
    }
    const result = this.#execute(instruction, operands, state);
    if (instruction.result) state.registers.set(instruction.result, result);
    return state;
  }

  #execute(instruction, values, state) {
    const { op, type, operands, label } = instruction;
    const { memory } = state;
    const index = (value, i) => I.wrap(value, operands[i + 1].type.width, true);
    switch (op) {
      case 'alloca':
        if (this.bounds.follows(type)) return memory.create(type, []);
        return anyPointer(type, `${instruction.result.slice(1)} in ${this.frame.fn.name}`);
      case 'getelementptr':
        return address(this.bounds, values[0], type, values.slice(1).map(index), label);
      case 'load':
        return memory.load(values[0], type);
      case 'store':
        return memory.store(values[1], operands[0].type, values[0], this.mayWrap);
      case 'call':
        return this.#call(instruction, values, state);
      default:
        return operate(instruction, values, this.mayWrap);
    }
  }

  #call(instruction, values, state) {
    const { callee, type, operands } = instruction;
    const { bounds } = this;
    if (!callee) return assembly(instruction.assembly, values, this.mayWrap);
    if (callee.startsWith('llvm.memcpy')) return state.memory.transfer(...values);
    if (callee.startsWith('llvm.memset') && values[1].lo === 0n && values[1].hi === 0n)
      return state.memory.transfer(values[0], undefined, values[2]);

    const fn = this.program.functions.get(callee);
    const isLimb = (value) => value.object || value.limb || value.lanes?.some(isLimb);
    if (!fn || this.skips(fn) || Object.hasOwn(this.standIns, callee)) {
      if (Object.hasOwn(this.standIns, callee)) this.standIns[callee](values, state.memory);
      else if (values.some((value) => isLimb(value) || bounds.holdsLimbs(value.type)))
        throw new Unproved(`no proof covers ${callee}, which takes limbs`);
    } else if (values.some(isLimb) || fn.inline || type?.size >= 8 || bounds.followsAll) {
      const passed = values.map((value, i) => this.#pass(value, operands[i], state.memory));
      const onElements = passed.some((value) => value.object && bounds.element(value.type));
      return onElements ? callOnElements(this, fn, passed, state) : this.run(fn, passed, state);
    } else {
      this.roots.add(fn);
    }
    if (fn) state.memory.publish();
    return type && anything(type);
  }

  #pass(value, { type, copied }, memory) {
    if (this.mayWrap && type.width >= 64) return I.wrap(value, type.width, true);
    if (!copied || !value.object) return value;
    const copy = memory.create(value.type, []);
    memory.transfer(copy, value, I.constant(BigInt(value.type.size)));
    return copy;
  }

  /** Runs a function on `state.memory`, settles the `elements` that it was given, and gives its result. */
  run(fn, values, state, elements = []) {
    this.seen.add(fn);
    this.frame = { fn, caller: this.frame };
    const registers = new Map(fn.parameters.map(({ name }, i) => [name, values[i]]));
    const before = new Set(state.memory.contents.keys());
    const end = runBlocks(this, fn, { registers, memory: state.memory });
    const { memory } = end;
    for (const object of elements) memory.settle(object);
    if (!this.frame.caller) memory.publish();
    for (const object of memory.contents.keys())
      if (!object.shared && !before.has(object)) memory.contents.delete(object);
    state.memory = memory;
    this.frame = this.frame.caller;
    return end.registers.get('result');
  }
}
