// Reads a module's interface from clang's syntax tree of its C. The macros of wasm/export.h and of
// core/common/status.h mark what belongs to it, by starting each name with `export_`.
import { Refusal } from './script.mjs';

/**
 * @typedef {{ kind: string, name: string, type: { qualType: string }, value?: string, inner?: Node[] }} Node
 *
 * @typedef {object} Parameter
 * @property {string} name
 * @property {string} kind The name of its macro in export.h.
 * @property {number} [size]
 * @property {string} [count] For OUT_EACH and SCRATCH, the parameter that counts.
 *
 * @typedef {{ name: string, number: number, class: string, code: string, message: string }} Status
 *
 * @typedef {object} Bigints What an EXPORT_BIGINTS says.
 * @property {boolean} isLittleEndian
 * @property {Record<string, string>} names For each of its parameters, the name in an error.
 *
 * @typedef {object} Interface wasm/NAME.json holds all but `bigints`.
 * @property {Record<string, Parameter[]>} exports
 * @property {Status[]} statuses
 * @property {Record<string, number>} constants
 * @property {Record<string, Bigints>} bigints
 */

/** The flags that make clang print those declarations, and compile nothing. */
export const dumpFlags = [
  '-fsyntax-only',
  '-Xclang',
  '-ast-dump=json',
  '-Xclang',
  '-ast-dump-filter=export_',
];

const FIELD =
  /^(?<kind>IN_OPTIONAL|IN|BYTES_OPTIONAL|BYTES_UP_TO|BYTES|KEPT|NUMBER|FLAG|OUT_UP_TO|OUT_EACH|OUT|SCRATCH)_(?<name>[A-Z]|[a-z\d_]+?)(?:_TIMES_(?<count>\w+))?$/;

/**
 * The value that clang has worked out for a constant or a string. It may lie under a conversion.
 * @param {Node} node
 * @returns {string}
 */
const constantIn = (node) => node.value ?? constantIn(/** @type {Node[]} */ (node.inner)[0]);

/**
 * @param {Node} field Of an export's struct, such as `char IN_secret_key[32]`.
 * @returns {Parameter}
 */
function parameterOf(field) {
  const { kind, name, count } = field.name.match(FIELD)?.groups ?? {};
  if (!name)
    throw new Refusal(
      `A parameter's name must be in lower case, or one capital for a point, unlike that of ${field.name}.`,
    );
  const size = field.type.qualType.match(/\d+/)?.[0];
  return { name, kind, ...(size && { size: Number(size) }), ...(count && { count }) };
}

/**
 * @param {string} name
 * @param {Node} struct
 */
function parametersOf(name, struct) {
  const fields = (struct.inner ?? []).filter((node) => node.kind === 'FieldDecl' && node.name !== 'start');
  const parameters = fields.map(parameterOf);
  if (parameters.filter(({ kind }) => kind === 'OUT_UP_TO').length > 1)
    throw new Refusal(
      `The export ${name} has two results of unknown length, and its status can give only one.`,
    );
  for (const { count } of parameters) {
    if (count && !parameters.some((other) => other.name === count && other.kind === 'NUMBER'))
      throw new Refusal(`The export ${name} counts a result by ${count}, which must be a NUMBER.`);
  }
  return parameters;
}

/**
 * @param {string} name
 * @param {Node} variable
 * @returns {Status}
 */
function statusOf(name, variable) {
  const [number, kind, code, ...words] = JSON.parse(constantIn(variable)).split(' ');
  if (!(number > 0 && number < 256)) throw new Refusal(`The status ${name} needs a number from 1 to 255.`);
  return { name, number: Number(number), class: kind, code, message: words.join(' ') };
}

/**
 * @param {string} name
 * @param {Node} variable
 * @param {Parameter[]} parameters The export's.
 * @returns {Bigints}
 */
function bigintsOf(name, variable, parameters = []) {
  /** @type {string[]} */
  const [end, ...listed] = JSON.parse(constantIn(variable)).split(', ');
  const names = listed.map((each) => each.split(' = ')).map(([own, shown = own]) => [own, shown]);
  /** @param {Parameter} parameter */
  const fits = ({ kind, size = 0 }) =>
    /^OUT(_UP_TO)?$/.test(kind)
      ? size >= 64 && size <= 128
      : /^(IN|BYTES_UP_TO)$/.test(kind) && size % 32 === 0;
  const fitting = parameters.filter(fits);
  if (!/^(big|little)$/.test(end) || !names.every(([own]) => fitting.some((each) => each.name === own)))
    throw new Refusal(
      `The bigints of ${name} need an end, big or little, arguments of whole numbers, and a result of two to four.`,
    );
  return { isLittleEndian: end === 'little', names: Object.fromEntries(names) };
}

/**
 * @param {string[]} dumps What clang prints for each translation unit, given `dumpFlags`: a JSON object for each
 *   declaration, one after another.
 * @returns {Interface}
 */
export function readInterface(dumps) {
  /** @type {Node[]} */
  const nodes = dumps.flatMap((dump) => JSON.parse(`[${dump.replace(/^\}\s*\{/gm, '},{')}]`));
  /**
   * @template Value
   * @param {string} prefix
   * @param {(name: string, node: Node) => Value} read
   */
  const declared = (prefix, read) =>
    Object.fromEntries(
      nodes
        .filter(({ name }) => name.startsWith(prefix))
        .map((node) => [node.name.slice(prefix.length), read(node.name.slice(prefix.length), node)]),
    );

  const statuses = Object.values(declared('export_status_', statusOf)).sort((a, b) => a.number - b.number);
  const twin = statuses.findIndex(({ number }, i) => number === statuses[i + 1]?.number);
  if (twin >= 0)
    throw new Refusal(`The statuses ${statuses[twin].name} and ${statuses[twin + 1].name} share a number.`);
  const exports = declared('export_operation_', parametersOf);
  return {
    exports,
    statuses,
    constants: declared('export_constant_', (_, node) => Number(constantIn(node))),
    bigints: declared('export_bigints_', (name, node) => bigintsOf(name, node, exports[name])),
  };
}

/**
 * The text of wasm/NAME.json, with one parameter or status a line.
 * @param {Interface} described
 */
export const descriptionOf = ({ exports, statuses, constants }) =>
  `${JSON.stringify({ exports, statuses, constants }, null, 2).replace(/\{\n\s+"name": [\s\S]*?\n\s+\}/g, (row) => row.replace(/\n\s+/g, ' '))}\n`;
