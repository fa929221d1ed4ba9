// Runs a function on what is known of its arguments, along every path that they allow.
//
// Exact paths stay apart, and their loops must end. Other paths merge where they meet, and a loop is run until its
// head covers one more turn, so that the bounds hold for any number of turns.
import { instructions } from './instructions.mjs';
import { compare } from './integers.mjs';
import { Memory, STACK_TOP } from './memory.mjs';
import { merge } from './merge.mjs';
import { Impossible, Path } from './path.mjs';
import { fromNumber, inWords, piece } from './pieces.mjs';
import * as V from './values.mjs';

const MOST_FRAMES = 48;
const MOST_TURNS = 300;
const MOST_CASES = 12;
const MOST_EXACT_PATHS = 512;
// Past these, paths merge even within a block, and so do the turns of a loop whose count is known.
const MOST_PATHS_APART = 8;
const MOST_TURNS_APART = 17;
const MOST_CALLS_APART = 64;
const LONGEST_COPY = 8192n;

const [ZERO, ZEROS] = [V.constant(0n), fromNumber(0n, 16)];

export class State {
  locals = [];
  types = [];
  stack = [];
  stackPointer = V.constant(BigInt(STACK_TOP));

  constructor(module, isExact, watch = () => {}) {
    this.path = new Path(isExact);
    this.memory = new Memory(module?.segments[0], isExact, watch);
  }

  fork(path = this.path.fork()) {
    const copies = { locals: [...this.locals], stack: [...this.stack], memory: this.memory.fork(), path };
    return Object.assign(new State(), this, copies);
  }

  /** A copy in which `value` is in this range. */
  assuming(value, range) {
    const state = this.fork();
    const known =
      range.lo === range.hi ? V.constant(range.lo) : V.integer(range, value.polynomial, value.limb);
    const replace = (a) => {
      if (Array.isArray(a)) return a.map((old) => (old.value === value ? { ...old, value: known } : old));
      return a === value ? known : a;
    };
    if (state.path.isExact) state.path.assume(value, range);
    return Object.assign(state, { locals: state.locals.map(replace), stack: state.stack.map(replace) });
  }
}

/** Gives the list that `action` gives, or joins those of the cases that it asks for. It must ask before it acts. */
export function inEachCase(state, action, depth = 0) {
  try {
    return action(state);
  } catch (error) {
    if (error instanceof Impossible) return [];
    if (!(error instanceof V.Split)) throw error;
    const { value, at } = error;
    const cases = [
      { lo: value.lo, hi: at - 1n },
      { lo: at, hi: value.hi },
    ];
    if (Math.max(depth, state.path.cases.length) > MOST_CASES) throw new V.Unproved('it has too many cases');
    return cases.flatMap((range) => inEachCase(state.assuming(value, range), action, depth + 1));
  }
}

const merged = (states) =>
  states.length < 2 || states[0].path.isExact ? states : [states.reduce((a, b) => merge(a, b))];

/** A function that converts could make a limb of any shared word, so it may count on the range of none. */
function seenBy({ path }, value) {
  if (!path.kinds.includes('converts')) return value;
  return Array.isArray(value)
    ? value.map((one) => ({ ...one, value: V.unshared(one.value) }))
    : V.unshared(value);
}

/** Pops a condition. Gives a list of [state, truth]. */
function decide(state) {
  const truth = compare('ne', state.stack.at(-1), ZERO, 32, state.path);
  state.stack.pop();
  return V.isConstant(truth)
    ? [[state, truth.lo === 1n]]
    : [
        [state.fork(), true],
        [state, false],
      ];
}

/** A label is { height, arity, states }: what a jump to it keeps of the stack, and the states that have jumped. */
function jump(state, { height, arity, states }) {
  state.stack.splice(height, state.stack.length - height - arity);
  states.push(state);
  return [];
}

function copyOrFill(op, [to, source, length], { memory, path }) {
  const isCopy = op === 'memory.copy';
  if (
    V.isConstant(length) &&
    V.isWithin(length, { lo: 0n, hi: LONGEST_COPY }) &&
    (isCopy || V.isConstant(source))
  ) {
    const size = Number(length.lo);
    const word = V.constant(BigInt.asIntN(32, (source.lo & 0xffn) * 0x01010101n));
    return memory.store(to, isCopy ? memory.load(source, size) : inWords(size, () => word), path);
  }
  if (path.isExact) throw new V.Unproved('it moves a number of bytes that is not known');
  if (isCopy) memory.requireShareable(source, Infinity);
  const anywhere = (address) => V.add(address, V.between({ lo: 0n, hi: 1n << 32n }));
  return memory.store(
    anywhere(to),
    isCopy ? memory.load(anywhere(source), 1) : [piece(V.anyWord(8), 1)],
    path,
  );
}

export class Machine {
  /** The places in the file of the calls that some path has reached. */
  reached = new Set();
  #calls = 0;

  /**
   * `call(f, args, state)` gives the states after a call, each with the result on its stack, as `enter` does.
   * `kinds` and `reaches` are from kinds.mjs.
   */
  constructor(module, call, isClaimed, kinds = {}, reaches = () => false) {
    Object.assign(this, { module, call, isClaimed, kinds, reaches });
  }

  enter(f, args, state) {
    const { locals, types, stack, memory, stackPointer } = state;
    const [{ frames, isWary }, { mayCarry, kinds }] = [memory, state.path];
    if (frames.length > MOST_FRAMES) throw new V.Unproved('it calls itself, so it needs a claim');
    state.path.mayCarry = state.path.isExact || this.isClaimed(f);
    state.path.kinds = state.path.isExact ? [] : (this.kinds[f.name] ?? []);
    memory.isWary ||= this.reaches(f.name, memory.members);
    const zeros = f.locals.map((type) => (type === 'v128' ? ZEROS : ZERO));
    Object.assign(state, { locals: [...args, ...zeros], types: [...f.params, ...f.locals], stack: [] });
    memory.frames = [Number(stackPointer.lo), ...frames];
    const label = { height: 0, arity: f.results.length, states: [] };
    try {
      for (const end of this.#run(f.body, [state], [label])) jump(end, label);
    } catch (error) {
      if (error instanceof V.Unproved) error.calls.push(f.name);
      throw error;
    }
    for (const end of label.states) {
      if (end.stackPointer.lo !== stackPointer.lo) throw new V.Unproved(`${f.name} moves the stack pointer`);
      Object.assign(end, { locals: [...locals], types, stack: [...stack, ...end.stack] });
      Object.assign(end.memory, { frames, isWary });
      Object.assign(end.path, { mayCarry, kinds });
      end.memory.release(stackPointer);
    }
    return merged(label.states);
  }

  #run(body, start, labels) {
    let states = start;
    for (const step of body) {
      if (states.length === 0) break;
      if (step.body) states = this.#block(step, states, labels);
      else if (states.length === 1)
        states = inEachCase(states[0], (state) => this.#step(step, state, labels));
      else states = states.flatMap((one) => inEachCase(one, (state) => this.#step(step, state, labels)));
      if (states.length > MOST_PATHS_APART) states = merged(states);
      if (states.length > MOST_EXACT_PATHS) throw new V.Unproved('it has too many paths');
    }
    return states;
  }

  #block(step, states, labels) {
    if (step.op === 'loop') return this.#loop(step, states, labels);
    const taken =
      step.op === 'if'
        ? states.flatMap((state) => inEachCase(state, decide))
        : states.map((state) => [state, true]);
    const label = { height: taken[0]?.[0].stack.length, arity: step.value, states: [] };
    const ends = [true, false].flatMap((side) => {
      const chosen = taken.filter(([, truth]) => truth === side).map(([state]) => state);
      return this.#run(side ? step.body : step.otherwise, chosen, [label, ...labels]);
    });
    return merged([...ends, ...label.states]);
  }

  #loop(step, start, labels) {
    const [ends, height] = [[], start[0].stack.length];
    const exits = () => labels.reduce((count, { states }) => count + states.length, ends.length);
    const [before, calls] = [exits(), this.#calls];
    // Turns stay apart while their count is known and they cost little.
    const { isExact } = start[0].path;
    const isApart = (turn) =>
      isExact || (exits() === before && turn < MOST_TURNS_APART && this.#calls - calls < MOST_CALLS_APART);
    const runTurn = (heads) => {
      const label = { height, arity: 0, states: [] };
      ends.push(...this.#run(step.body, heads, [label, ...labels]));
      return label.states;
    };
    const endless = () => new V.Unproved('a loop may not end, or its bounds grow with each turn');

    let [head, heads] = [!isExact && start.length === 1 && start[0].fork(), runTurn(start)];
    for (let turn = 1; heads.length > 0 && isApart(turn); turn++) {
      if (turn === MOST_TURNS) throw endless();
      [head, heads] = [undefined, runTurn(heads)];
    }
    const loop = { isFirst: true };
    for (let turn = 0; heads.length > 0; turn++) {
      if (turn === MOST_TURNS_APART) throw endless();
      const [next] = merged(heads);
      loop.hasGrown = !head;
      [head, loop.isFirst] = head ? [merge(head, next, loop), false] : [next, true];
      if (!loop.hasGrown) break;
      heads = runTurn([head.fork()]);
    }
    return merged(ends);
  }

  #step(step, state, labels) {
    const { op, value } = step;
    const { stack, locals } = state;
    const instruction = instructions.get(op);
    if (instruction) {
      const first = stack.length - instruction.arity;
      const result = instruction.run(stack.slice(first), value, state);
      stack.length = first;
      if (result) stack.push(seenBy(state, result));
      return [state];
    }
    switch (op) {
      case 'local.get':
        stack.push(seenBy(state, locals[value]));
        break;
      case 'local.set':
        locals[value] = stack.pop();
        break;
      case 'local.tee':
        locals[value] = stack.at(-1);
        break;
      case 'drop':
        stack.pop();
        break;
      case 'select':
        return decide(state).map(([chosen, truth]) => {
          chosen.stack.splice(truth ? -1 : -2, 1);
          return chosen;
        });
      case 'br_if':
        return decide(state).flatMap(([chosen, truth]) => (truth ? jump(chosen, labels[value]) : [chosen]));
      case 'br_table': {
        const index = stack.pop();
        const targets = V.isConstant(index)
          ? [value[BigInt.asUintN(32, index.lo)] ?? value.at(-1)]
          : new Set(value);
        return [...targets].flatMap((target) => jump(state.fork(), labels[target]));
      }
      case 'br':
        return jump(state, labels[value]);
      case 'return':
        return jump(state, labels.at(-1));
      case 'call': {
        const f = this.module.functions[value];
        const args = stack.slice(stack.length - f.params.length);
        this.reached.add(step.at);
        this.#calls++;
        const caller = Object.assign(Object.create(State.prototype), state, {
          stack: stack.slice(0, stack.length - args.length),
        });
        const ends = this.call(f, args, caller);
        for (const end of ends) end.stack = end.stack.map((one) => seenBy(end, one));
        return ends;
      }
      case 'global.get':
      case 'global.set':
        if (value !== 0) throw new V.Unproved('it uses a global other than the stack pointer');
        if (op === 'global.get') stack.push(state.stackPointer);
        else state.stackPointer = stack.pop();
        break;
      case 'memory.copy':
      case 'memory.fill':
        copyOrFill(op, stack.splice(-3), state);
        break;
      case 'memory.grow':
      case 'memory.size':
        stack.splice(stack.length - Number(op === 'memory.grow'), 1, V.anyWord(32));
        break;
      default:
        throw new V.Unproved(`no proof covers the instruction ${op}`);
    }
    return [state];
  }
}
