// Compiles a module's C source to LLVM's intermediate form, unoptimised, and parses that.
import { readFileSync } from 'node:fs';
import { normalize, resolve } from 'node:path';
import { runClang } from '../../../reproducible-build/compile.mjs';
import { run } from '../../../reproducible-build/script.mjs';
import { findCompiler, findOpt } from '../../../reproducible-build/toolchain.mjs';
import { ifAvailable, without } from '../../support/needs.mjs';
import { constantLeaves, split, typeReader } from './types.mjs';

const compiler = await ifAvailable(findCompiler({ mayInstall: false }));
const opt = await ifAvailable(findOpt());

/** Why `compile` cannot work here, or false. */
export const withoutLlvm = without(
  compiler && opt,
  "LLVM 22's clang and opt: apt-get install clang-22 lld-22 llvm-22, or put micromamba on PATH",
);

// No pass runs but mem2reg, which turns variables into registers. Each C operator stays one instruction.
const UNOPTIMISED = '-O0 -Xclang -disable-O0-optnone -Xclang -disable-llvm-passes'.split(' ');

/** Reads wasm/NAME.c and all that it includes, from the tree at `folder`, with its CHECKs. */
export function compile(folder, name) {
  const options = [
    ...UNOPTIMISED,
    '-DCHECKED',
    '-gline-tables-only',
    '-fno-discard-value-names',
    '-Qunused-arguments',
  ];
  const input = runClang(compiler, folder, [...options, '-S', '-emit-llvm', `wasm/${name}.c`, '-o', '-']);
  return parse(run(opt, ['-S', '-passes=mem2reg'], { input }), folder);
}

/** Gives the file of a function, and the { file, line, source } of an instruction. */
function debugReader(text, folder) {
  const nodes = new Map([...text.matchAll(/^(!\d+) = (.*)$/gm)].map((match) => match.slice(1)));
  const field = (id, name) => nodes.get(id).match(`\\b${name}: "?([^,")]+)`)[1];
  const fileOf = (scope) => normalize(field(field(scope, 'file'), 'filename'));
  const place = (id) => {
    const file = fileOf(field(id, 'scope'));
    const line = Number(field(id, 'line'));
    return { file, line, source: readFileSync(resolve(folder, file), 'utf8').split('\n')[line - 1]?.trim() };
  };
  return { fileOf, place };
}

/** An instruction is { result, op, type, operands, debug } and what its op needs. An operand is { type, text }. */
function parseInstruction(line, typeOf) {
  const [, result, op, modifiers, rest] = line.match(
    /^(?:(%\S+) = )?(\w+)((?: (?:nsw|nuw|volatile|exact|inbounds|noundef|zeroext|signext))*) ?(.*)$/s,
  );
  const parts = split(rest).filter((part) => !/^(!|align )/.test(part));
  const type = (text) => typeOf(text.match(/^[[<]/) ? split(text, ' ')[0] : text.split(' ')[0]);
  const operand = (text) => ({
    type: type(text),
    within:
      text.includes('getelementptr') &&
      parseInstruction(`%0 = ${text.match(/getelementptr.*/)[0].replace(/\((.*)\)/, '$1')}`, typeOf),
    text: text.match(/getelementptr.*|splat.*|<i\d.*|\S+$/)[0],
    copied: text.includes('byval('),
  });
  const pair = (first, second) => [operand(first), { ...operand(first), text: second }];
  const made = (details) => ({ result, op, operands: [], debug: rest.match(/!dbg (!\d+)/)?.[1], ...details });
  const labels = [...rest.matchAll(/label %([\w.]+)/g)].map((match) => match[1]);

  if (op === 'alloca') return made({ type: type(parts[0]) });
  if (op === 'load' || op === 'getelementptr')
    return made({
      type: type(parts[0]),
      operands: parts.slice(1).map(operand),
      label: result.slice(1).replace(/\d+$/, ''),
    });
  if (op === 'store') return made({ operands: parts.map(operand) });
  if (op === 'select') return made({ type: type(parts[1]), operands: parts.map(operand) });
  if (/element$|^shuffle/.test(op)) return made({ type: type(parts[0]), operands: parts.map(operand) });
  if (op === 'ret') return made({ operands: parts[0] === 'void' ? [] : [operand(parts[0])] });
  if (op === 'br') return made({ labels, operands: labels.length > 1 ? [operand(parts[0])] : [] });
  if (op === 'phi') {
    const phiType = type(rest.slice(0, rest.indexOf(' [ ')));
    const sources = [...rest.matchAll(/\[ (.+?), %([\w.]+) \]/g)];
    return made({
      type: phiType,
      from: new Map(sources.map(([, text, at]) => [at, { type: phiType, text }])),
    });
  }
  if (op === 'call') {
    const [, callee, assembly, list] = rest.match(/(?:@([\w.]+)|asm "(.*?)", "=r(?:,0|,r,r)")\((.*)\)/) ?? [];
    if (list === undefined) return made({ op: 'an indirect call or assembly' });
    return made({ callee, assembly, type: result && type(rest), operands: split(list).map(operand) });
  }
  if (op === 'icmp' || op === 'fcmp') {
    const [, predicate, first] = parts[0].match(/^(\w+) (.*)$/);
    return made({
      predicate,
      type: typeOf(first[0] === '<' ? `<${type(first).count} x i1>` : 'i1'),
      operands: pair(first, parts[1]),
    });
  }
  const [, from, to] = parts[0]?.match(/^(.*) to (.*)$/) ?? [];
  if (to) return made({ type: type(to), operands: [operand(from)] });
  if (parts.length === 0 || op === 'switch') return made({});
  const operands = parts.length === 2 ? pair(...parts) : [operand(parts[0])];
  return made({ type: operands[0].type, signed: modifiers.includes('nsw'), operands });
}

function parse(text, folder) {
  const type = typeReader(text);
  const { fileOf, place } = debugReader(text, folder);
  const functions = new Map();
  const definition =
    /^; Function Attrs: (.*)\ndefine (.*?)@([\w.]+)\((.*)\).*!dbg (!\d+) \{\n([\s\S]*?)\n\}/gm;
  for (const [, attributes, linkage, name, parameters, debug, body] of text.matchAll(definition)) {
    const blocks = body.split('\n\n').map((block) => {
      const [label, ...lines] = block.split(/\n {2}(?![ \]])/);
      return { label: label.split(':')[0], instructions: lines.map((line) => parseInstruction(line, type)) };
    });
    functions.set(name, {
      name,
      file: fileOf(debug),
      exported: !linkage.includes('internal'),
      inline: attributes.includes('alwaysinline'),
      parameters: split(parameters).map((part) => ({
        type: type(split(part, ' ')[0]),
        name: part.match(/\S+$/)[0],
      })),
      blocks,
      blockIndex: new Map(blocks.map((block, index) => [block.label, index])),
    });
  }

  if (functions.size !== text.match(/^define /gm).length) throw new Error('The checker missed a function.');

  const globals = new Map();
  for (const [, name, kind, value] of text.matchAll(/^(@\S+) = .*?(constant|global) (.*), align/gm)) {
    const numbers = () => constantLeaves(value, type).map(BigInt);
    globals.set(name, { type: type(split(value, ' ')[0]), numbers: kind === 'constant' && numbers });
  }
  const structs = [...text.matchAll(/^(%\S+) = type/gm)].map((match) => type(match[1]));
  return { functions, globals, structs, type, place };
}
