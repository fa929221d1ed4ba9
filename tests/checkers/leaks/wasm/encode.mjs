// Writes the little WebAssembly that the tests of the checks need.
import { concat, utf8 } from '../../../support/bytes.mjs';
import { opcodeNames } from './opcodes.mjs';

const opcodes = new Map([...opcodeNames].map(([opcode, name]) => [name, opcode]));

/** LEB128, in a form that reads the same signed or unsigned. */
export const leb = (n) => (n < 64 ? [n] : [0x80 | (n & 0x7f), ...leb(n >> 7)]);
export const sized = (bytes) => concat(leb(bytes.length), bytes);
export const section = (id, items) => concat([id], sized(concat(leb(items.length), ...items)));

export const exportEntry = ({ name, kind, index }) =>
  concat(sized(utf8(name)), [['function', 'table', 'memory', 'global'].indexOf(kind)], leb(index));

/** Instructions by name, and their immediates as numbers. `void` is the type of a block with no result. */
export function assemble(text) {
  return text
    .trim()
    .split(/\s+/)
    .flatMap((word) => {
      if (/^\d+$/.test(word)) return leb(Number(word));
      if (word === 'void') return [0x40];
      if (word === 'i32') return [0x7f];
      const opcode = opcodes.get(word);
      if (opcode === undefined) throw new Error(`no such instruction: ${word}`);
      return opcode > 0xff ? [opcode >> 8, ...leb(opcode & 0xff)] : [opcode];
    });
}

const beforeCode = concat(
  utf8('\0asm'),
  [1, 0, 0, 0],
  section(1, [[0x60, 0, 0]]),
  section(3, [[0]]),
  section(5, [[0, 1]]),
  section(7, [
    exportEntry({ name: 'run', kind: 'function', index: 0 }),
    exportEntry({ name: 'memory', kind: 'memory', index: 0 }),
  ]),
);

/** A module that exports one page as `memory`, and these instructions as `run`. */
export const moduleOf = (code) => concat(beforeCode, section(10, [sized([0, ...code, 0x0b])]));
