// Takes every path through one function. A state is { registers, memory }; where paths meet, theirs are joined.
//
// Clang lays out blocks in the order of the source, so always running the earliest waiting block finishes each
// branch and each loop before what follows it. A loop over limbs is run once for each. Any other loop is run
// until the state at its head covers every further turn.
import * as I from './integers.mjs';
import { join } from './values.mjs';
import { lanesOf, vector } from './vectors.mjs';

const MAX_UNROLLED = 64;
export const MAX_TURNS = 40;

export const fork = ({ registers, memory }) => ({ registers: new Map(registers), memory: memory.copy() });

/** Makes state a cover b too. */
export function merge(a, b) {
  if (!a) return b;
  for (const [name, value] of a.registers) {
    if (b.registers.has(name)) a.registers.set(name, join(value, b.registers.get(name)));
    else a.registers.delete(name);
  }
  a.memory.merge(b.memory);
  return a;
}

/** For each block that heads a loop, the last block that jumps back to it. */
function loopsOf({ blocks, blockIndex }) {
  const ends = new Map();
  blocks.forEach(({ instructions }, index) => {
    for (const label of instructions.at(-1).labels ?? [])
      if (blockIndex.get(label) <= index) ends.set(blockIndex.get(label), index);
  });
  return ends;
}

/** The state for one more turn of a loop, or nothing if an earlier turn covers this one. */
function nextTurn(loop, state, phis, mayWrap) {
  state.memory.publish();
  if (!loop.state) {
    loop.state = state;
    return fork(state);
  }
  let changed = false;
  const cover = (old, value, type) => {
    if (old === value || !value) return old;
    if (old?.lanes)
      return vector(
        lanesOf(value, old.width).map((lane, i) => cover(old.lanes[i], lane, old)),
        old.width,
      );
    const isCounter = type?.width < (mayWrap ? Infinity : 64) && !value.limb && !old?.limb;
    if (isCounter && loop.made.has(old)) return old;
    const joined = old ? join(old, value) : join(value, { ...value });
    if (joined === old) return old;
    const same = ['lo', 'hi', 'limb', 'type', 'options'].every((key) => joined[key] === old?.[key]);
    // Only a value made here stands for any in its range. Another may be tied to other values.
    if (same && loop.made.has(old)) return old;
    changed = true;
    // A counter would take long to reach its limit.
    const made = isCounter ? I.anyWord(type.width) : joined;
    loop.made.add(made);
    return made;
  };
  const { registers, memory } = loop.state;
  for (const { result, type } of phis)
    registers.set(result, cover(registers.get(result), state.registers.get(result), type));
  memory.merge(state.memory, cover);
  if (changed && ++loop.turns > MAX_TURNS) throw new I.Unproved('a value keeps growing in this loop');
  return changed ? fork(loop.state) : undefined;
}

/** Gives the state in which `fn` returns, with its result in the register 'result'. */
export function runBlocks(machine, fn, start) {
  fn.loops ??= loopsOf(fn);
  const loops = new Map();
  const waiting = new Map([[0, start]]);
  let returned;
  let limbsDecide = false;

  function jump(from, to, state) {
    const phis = fn.blocks[to].instructions.filter(({ op }) => op === 'phi');
    const values = phis.map((phi) => machine.value(phi.from.get(fn.blocks[from].label), state));
    for (const [i, { result }] of phis.entries()) state.registers.set(result, values[i]);
    let next = state;
    if (fn.loops.has(to) && to > from) {
      loops.set(to, { turns: 0, unrolled: 0, made: new Set(), operations: machine.operations });
    } else if (to <= from) {
      const loop = loops.get(to);
      const overLimbs =
        loop.counted && loop.operations === machine.operations && loop.unrolled++ < MAX_UNROLLED;
      loop.counted = false;
      if (!overLimbs || loop.state) next = nextTurn(loop, state, phis, machine.mayWrap);
    }
    if (next) waiting.set(to, merge(waiting.get(to), next));
  }

  while (waiting.size > 0) {
    const index = Math.min(...waiting.keys());
    let state = waiting.get(index);
    waiting.delete(index);
    const { instructions } = fn.blocks[index];
    for (let i = 0; i < instructions.length - 1; i++)
      if (instructions[i].op !== 'phi') state = machine.step(instructions[i], state);

    const last = instructions.at(-1);
    machine.frame.instruction = last;
    const operand = last.operands[0] && machine.value(last.operands[0], state);
    if (last.op === 'ret') {
      returned = merge(returned, { registers: new Map([['result', operand]]), memory: state.memory });
      continue;
    }
    if (last.op !== 'br') throw new I.Unproved(`the checker does not know ${last.op}`);
    let targets = last.labels.map((label) => fn.blockIndex.get(label));
    if (operand && I.isConstant(operand)) {
      for (const [head, loop] of loops)
        if (targets.some((to) => to > fn.loops.get(head))) loop.counted = true;
      targets = [targets[operand.lo & 1n ? 0 : 1]];
    } else if (operand?.limb) limbsDecide = true;

    const isTrap = (to) => fn.blocks[to].instructions[0].callee === 'llvm.trap';
    if (targets.some(isTrap) && (operand?.limb || targets.length === 1)) machine.checkMayFail(state);
    targets = targets.filter((to) => !isTrap(to));
    for (const [i, to] of targets.entries()) jump(index, to, i + 1 < targets.length ? fork(state) : state);
  }

  if (!returned) throw new I.Unproved('the function never returns');
  const result = returned.registers.get('result');
  if (limbsDecide && result?.lo !== undefined) returned.registers.set('result', { ...result, limb: true });
  return returned;
}
