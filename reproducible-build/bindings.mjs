// Writes js/src/NAME/bindings.ts from a module's interface: for each export, a function that checks its arguments,
// copies them in, calls it, turns a failure into an error, copies the results out, and wipes.
import { entries } from '../wasm/modules.mjs';

/** @import { Bigints, Interface, Parameter, Status } from './interface.mjs' */

/**
 * A name of the C as JavaScript spells it. An export's _var is left off.
 * @param {string} name
 */
export const camelCase = (name) =>
  name.replace(/_var$/, '').replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/**
 * The code for one parameter. Any part may be missing.
 * @typedef {object} Parts
 * @property {string} [declared] Its declaration in JavaScript.
 * @property {string} [checked] A statement that runs before the call begins.
 * @property {number} [room] The bytes that it takes in memory, with its alignment;
 * @property {string} [moreRoom] and those that are known only at the call.
 * @property {string} [allocated] A statement that makes room for a result.
 * @property {string} passed What the export gets.
 * @property {string} [taken] A result's address and length.
 * @property {string} [takenAsBigints] The whole expression that gives it so.
 */

/**
 * @param {Parameter} parameter
 * @returns {Parts}
 */
function partsOf({ name: cName, kind, size = 0, count = '' }) {
  const name = camelCase(cName);
  const length = `${name}Length`;
  const room = Math.ceil(size / 16) * 16;
  const bytes = { declared: `${name}: unknown`, room: room || 16 };
  const check = `checkBytes(${name}, '${name}')`;
  const checkSize = `checkBytes(${name}, '${name}', ${size});`;
  const put = (/** @type {string | number} */ lengths) => `call.put(${name}, '${name}', ${lengths})`;
  const ifGiven = (/** @type {string} */ value) => `${name} === undefined ? 0 : ${value}`;
  const result = (/** @type {string | number} */ most, taken = most) => ({
    room: room || 16,
    allocated: `const ${name} = call.allocate(${most});`,
    passed: name,
    taken: `${name}, ${taken}`,
  });
  const each = `${size} * ${camelCase(count)}`;
  /** @type {Record<string, Parts>} */
  const parts = {
    IN: { ...bytes, checked: checkSize, passed: put(size) },
    IN_OPTIONAL: { ...bytes, checked: `if (${name} !== undefined) ${checkSize}`, passed: ifGiven(put(size)) },
    BYTES: {
      ...bytes,
      checked: `const ${length} = ${check};`,
      moreRoom: length,
      passed: `${put(length)}, ${length}`,
    },
    BYTES_OPTIONAL: {
      ...bytes,
      checked: `const ${length} = ${ifGiven(check)};`,
      moreRoom: length,
      passed: `${ifGiven(put(length))}, ${length}`,
    },
    // One byte too many stands for any more, which could wrap around to a good length.
    BYTES_UP_TO: {
      ...bytes,
      checked: `const ${length} = ${check};`,
      passed: `${put(`${length}, Math.min(${length}, ${size})`)}, Math.min(${length}, ${size + 1})`,
    },
    KEPT: { declared: `${name}: Uint8Array`, passed: `keep(call, ${name}), ${name}.length` },
    NUMBER: { declared: `${name}: number`, passed: name },
    FLAG: { declared: `${name}: unknown`, passed: `${name} ? 1 : 0` },
    OUT: result(size),
    OUT_UP_TO: result(size, 'status'),
    OUT_EACH: { ...result(each), room: 16, moreRoom: each },
    SCRATCH: { ...result(each), room: 16, moreRoom: each, taken: undefined },
  };
  return parts[kind];
}

/**
 * The same, for a parameter that may be among `bigints`. As an argument, it then has its full size.
 * @param {Parameter} parameter
 * @param {Bigints} bigints
 * @returns {Parts}
 */
function partsWithBigints(parameter, { names, isLittleEndian }) {
  const { name, kind, size } = parameter;
  const parts = partsOf(parameter);
  if (!names[name]) return parts;
  if (parts.taken)
    return { ...parts, takenAsBigints: `takeBigints(call, ${parts.taken}, ${isLittleEndian})` };
  const put = `putBigints(call, ${camelCase(name)}, '${names[name]}', ${size}, ${isLittleEndian})`;
  const declared = `${camelCase(name)}: readonly bigint[]`;
  return { declared, room: parts.room, passed: kind === 'IN' ? put : `${put}, ${size}` };
}

/**
 * With no result, the function gives the status. With one, it gives that, in `out` if there is one. With more, it
 * gives an object of them.
 * @param {[string, Parameter[]]} operation
 * @param {Status[]} statuses Those that it can return, beyond the common ones.
 * @param {boolean} needsBlinding Whether it reads the blinding values. A hash, say, need not wait for them.
 * @param {Bigints} [bigints] For the export's second function, whose name ends in Bigints.
 */
function functionOf([name, parameters], statuses, needsBlinding, bigints) {
  const parts = parameters.map((each) => (bigints ? partsWithBigints(each, bigints) : partsOf(each)));
  const all = (/** @type {keyof Parts} */ part) => parts.flatMap((each) => each[part] ?? []);
  const results = parts.filter(({ taken }) => taken);
  const names = results.map(({ passed }) => `'${passed}'`).join(' | ');
  const asBigints = results[0]?.takenAsBigints;
  const [type, returned] = [
    ['number', 'status'],
    asBigints ? ['bigint[]', asBigints] : ['OwnedBytes', `call.take(${results[0]?.taken}, out)`],
    [
      `Record<${names}, OwnedBytes>`,
      `{ ${results.map(({ passed, taken }) => `${passed}: call.take(${taken})`).join(', ')} }`,
    ],
  ][Math.min(results.length, 2)];
  const declared = [...all('declared'), ...(type === 'OwnedBytes' ? ['out?: unknown'] : [])];
  const room = [parts.reduce((sum, { room = 0 }) => sum + room, 0), ...all('moreRoom')].join(' + ');
  const errors = statuses.length > 0 ? `${camelCase(name)}Errors` : '';
  const called = `call.check(call.wasm.${name}(${all('passed').join(', ')})${errors && `, ${errors}`});`;
  const body = [...all('allocated'), /\bstatus\b/.test(returned) ? `const status = ${called}` : called];
  return [
    ...(errors && !bigints ? [`const ${errors} = ${tableOf(statuses)};`] : []),
    `export function ${camelCase(name)}${bigints ? 'Bigints' : ''}(${declared.join(', ')}): ${type} {`,
    ...all('checked').map((line) => `  ${line}`),
    `  const call = instanceOf(file).begin(${room}${needsBlinding ? ', true' : ''});`,
    '  try {',
    ...[...body, `return ${returned};`].map((line) => `    ${line}`),
    '  } finally {',
    '    call.end();',
    '  }',
    '}\n',
  ].join('\n');
}

/** @type {Record<string, string>} */
const makers = { Error: 'plainError', RangeError: 'rangeError', TypeError: 'typeError' };

/** @param {Status} status */
function errorOf({ number, class: kind, code, message }) {
  const text = message.replaceAll('`', '\\`').replace(/\{(name|length|number)\}/g, '$${refusal.$1}');
  const parameter = text.includes('refusal.') ? 'refusal' : '';
  return `const error${number}: MakeError = (${parameter}) => ${makers[kind]}('${code}', \`${text}\`);\n`;
}

/** @param {Status[]} statuses */
const tableOf = (statuses) => `{ ${statuses.map(({ number }) => `${number}: error${number}`).join(', ')} }`;

const BIGINTS_IMPORT = `import { putBigints, takeBigints } from '../runtime/bigints.js';\n`;

/** Those of core/common, which the host's own calls can give too. @param {Status} status */
const isCommon = ({ number }) => number < 10;

/**
 * @param {string} name The module's.
 * @param {Interface} described
 * @param {(start: string) => Set<string>} reach From reach.mjs.
 */
export function bindingsSource(name, { exports, statuses, constants, bigints }, reach) {
  const slim = entries.find(({ module, slimOf }) => module === name && slimOf);
  const blinders = Object.keys(exports).filter((each) => /(^|_)blind$/.test(each));
  const keeps = Object.values(exports).some((parameters) => parameters.some(({ kind }) => kind === 'KEPT'));
  const helpers = [blinders.length > 0 && 'giveSeed', keeps && 'keep'].filter(Boolean);
  const usedMakers = Object.entries(makers).filter(([kind]) => statuses.some((each) => each.class === kind));
  const bigintsImport = Object.keys(bigints).length > 0 ? BIGINTS_IMPORT : '';
  const functions = Object.entries(exports).flatMap((operation) => {
    const [exported] = operation;
    const reached = reach(`export_${exported}`);
    const own = statuses.filter((each) => !isCommon(each) && reached.has(each.name));
    const needsBlinding = reached.has('blinding') && !/(_var|blind)$/.test(exported);
    const second = bigints[exported] ? [functionOf(operation, own, needsBlinding, bigints[exported])] : [];
    return [functionOf(operation, own, needsBlinding), ...second];
  });
  const numbers = [...Object.entries(constants), ...statuses.map((each) => [each.name, -each.number])];
  return `// Written by \`make wasm\` from wasm/${name}.c, which says what each of these is.
// biome-ignore-all format: one declaration a line
// biome-ignore-all lint/style: generated
import shipped from '../../../wasm/${name}.wasm';
${bigintsImport}import { checkBytes, type OwnedBytes } from '../runtime/bytes.js';
import { canStart } from '../runtime/engine.js';
import { ${usedMakers.map(([, maker]) => maker).join(', ')} } from '../runtime/errors.js';
${helpers.length > 0 ? `import { ${helpers.join(', ')} } from '../runtime/instance.js';\n` : ''}import type { Errors, MakeError, ModuleFile } from '../runtime/sources/file.js';
import { instanceOf, makeReady } from '../runtime/start.js';
import { wasmSha256, wasmSize } from './pin.js';

${numbers.map(([key, value]) => `export const ${key} = ${value};\n`).join('')}
${statuses.map(errorOf).join('')}
/** For code that refuses in the module's place. */
export const errors: Errors = ${tableOf(statuses)};

export const file: ModuleFile = {
  shipped,
  sha256: wasmSha256,
  size: wasmSize,${slim ? `\n  slimEntry: '${slim.specifier}',` : ''}
  blind: ${blinders.length > 0 ? `() => giveSeed([${blinders.map(camelCase).join(', ')}])` : 'undefined'},
  commonErrors: ${tableOf(statuses.filter(isCommon))},
};

/** False where WebAssembly or its SIMD is missing or forbidden. It starts the module, and throws if its hash is wrong. */
export function isSupported(): boolean {
  return canStart(() => instanceOf(file));
}

/**
 * Compiles the module without blocking, and builds its tables at their full size. No call needs this first, except on
 * a page's main thread in Chrome before 115.
 */
export function ready(): Promise<void> {
  return makeReady(file, buildTables);
}

${functions.join('\n')}`;
}
