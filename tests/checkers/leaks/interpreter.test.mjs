// The interpreter computes what the engine does, for every instruction that the decoder knows. A compiler may start
// to use any of them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Random } from '../../support/random.mjs';
import { decodeModule } from './wasm/decode.mjs';
import { assemble, moduleOf } from './wasm/encode.mjs';
import { Interpreter } from './wasm/interpreter.mjs';
import { opcodeNames } from './wasm/opcodes.mjs';

const types = ['i32', 'i64', 'f64', 'v128'];
const lists = (length) =>
  length ? lists(length - 1).flatMap((list) => types.map((t) => [...list, t])) : [[]];
const RESULT = 48;

/** A module that loads `op`'s operands from addresses 0, 16 and 32, and stores its result. The engine finds the types. */
function moduleFor(op) {
  const usesMemory = /\.(load|store)/.test(op);
  let immediates = `${usesMemory ? '0 1' : ''} ${op.includes('_lane') ? '1' : ''}`;
  if (op === 'i8x16.shuffle') immediates = '0 31 2 17 4 5 20 7 8 9 9 11 12 29 14 16';
  for (const operands of [0, 1, 2, 3].flatMap(lists)) {
    const loads = operands.map((type, i) => `i32.const ${16 * i} ${type}.load 0 0`);
    const core = `${usesMemory ? 'i32.const 20' : ''} ${loads.join(' ')} ${op} ${immediates}`;
    for (const code of [core, ...types.map((type) => `i32.const ${RESULT} ${core} ${type}.store 0 0`)]) {
      const bytes = moduleOf(assemble(code));
      if (WebAssembly.validate(bytes)) return bytes;
    }
  }
  assert.fail(`${op} fits no types`);
}

const random = new Random('interpreter');
const doubles = () => Float64Array.from({ length: 6 }, () => (random.int(41) - 20) / 2 || 0.25);
const inputs = [
  () => random.bytes(RESULT),
  () => random.bytes(RESULT).map((byte) => [0, 0, 255, 255, 128, 127, 1, 0][byte & 7]),
  () => Buffer.alloc(RESULT, random.bytes(16)),
  () => new Uint8Array(doubles().buffer),
];

/** The bits of a NaN are the engine's choice. */
function hasNaN(memory) {
  return [0, 8, 16, 24, RESULT, RESULT + 8].some((at) => Number.isNaN(memory.readDoubleLE(at)));
}

it('agrees with the engine on every instruction that computes, loads or stores', () => {
  const ops = [...opcodeNames.values()].filter((op) => /^[ifv]\d.*\.(?!const)/.test(op));
  for (const op of ops) {
    const bytes = moduleFor(op);
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
    const interpreter = new Interpreter(decodeModule(bytes));
    const expected = Buffer.from(exports.memory.buffer, 0, 64);
    let compared = 0;
    for (let i = 0; i < 40; i++) {
      expected.fill(0).set(inputs[i % inputs.length]());
      const actual = Buffer.from(expected);
      try {
        exports.run();
      } catch {
        continue; // a division by zero, or a double that fits no integer
      }
      if (op.includes('f64') && hasNaN(expected)) continue;
      interpreter.setMemory(actual, new Uint8Array(64));
      interpreter.call(0, []);
      assert.equal(actual.toString('hex'), expected.toString('hex'), op);
      compared++;
    }
    assert.ok(compared >= 5, `${op} was compared only ${compared} times`);
  }
});
