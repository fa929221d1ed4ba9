// The instructions that compute a register from other registers.
import * as D from './doubles.mjs';
import * as I from './integers.mjs';
import { anything, join } from './values.mjs';
import { build, lane, MOVES, vector } from './vectors.mjs';

/** A constant, as the intermediate form writes it. */
export function literal(type, text) {
  if (text === 'poison') return anything(type);
  if (type.kind === 'double') return D.parse(text);
  if (type.kind === 'integer') return I.constant(BigInt({ true: 1, false: 0 }[text] ?? text));
  const lanes =
    text === 'zeroinitializer' ? ['0'] : [...text.matchAll(/i\d+ ([-\w]+)/g)].map((match) => match[1]);
  return build(type, (i) => literal(type.item, lanes[i % lanes.length]));
}

function scalar({ op, predicate, signed }, from, type, [a, b, c], mayWrap) {
  switch (op) {
    case 'select':
      return I.isConstant(a) ? (a.lo & 1n ? b : c) : join(b, c);
    case 'trunc':
      return type.width === 1 ? I.wrap(a, 1, false) : I.truncate(a, type.width);
    case 'zext':
    case 'sext':
      return { ...I.read(a, from.width, op === 'sext', mayWrap), cut: false, raw: false };
    case 'sitofp':
    case 'uitofp':
      return D.fromInteger(I.tighten(I.read(a, from.width, op === 'sitofp')));
    case 'ptrtoint':
      return anything(type);
    case 'icmp':
      return a.pointer ? I.between(0n, 1n) : I.compare(predicate, a, b, from.width, mayWrap);
    case 'fcmp':
      return I.relate(predicate.slice(1), a, b);
  }
  if (Object.hasOwn(D.OPERATIONS, op)) return D.OPERATIONS[op](a, b);
  if (I.BINARY.includes(op)) return I.binary(op, a, b, type.width, signed, mayWrap);
  throw new I.Unproved(`the checker does not know ${op}`);
}

function bitcast(from, type, a) {
  if ([type, type.item].some((t) => t?.kind === 'double'))
    throw new I.Unproved('an integer is read as a double');
  const bits = a.lanes ? a : vector([a.double ? D.toBits(a) : a], 8 * from.size);
  return type.kind === 'vector' ? bits : lane(bits, type.width, 0);
}

export function operate(instruction, values, mayWrap) {
  const { op, type, operands } = instruction;
  const from = operands[0]?.type;
  if (op === 'bitcast') return bitcast(from, type, values[0]);
  if (Object.hasOwn(MOVES, op)) return MOVES[op](from, type, ...values);
  if (from?.kind !== 'vector') return scalar(instruction, from, type, values, mayWrap);
  const lanes = (i) => values.map((value, j) => lane(value, operands[j].type.item.width, i));
  return build(type, (i) => scalar(instruction, from.item, type.item, lanes(i), mayWrap));
}
