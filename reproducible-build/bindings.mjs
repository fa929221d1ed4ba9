// Writes js/src/NAME/bindings.ts, the TypeScript side of a module's interface, from clang's syntax tree of its C.
// The macros of wasm/export.h mark what belongs to it, by starting each name with `export_`.
import { Refusal } from './script.mjs';

/**
 * @typedef {{ qualType: string, desugaredQualType?: string }} Type
 * @typedef {{ kind: string, name: string, type: Type, value?: string, inner?: Node[] }} Node
 */

/** The flags that make clang print those declarations, and compile nothing. */
export const dumpFlags = [
  '-fsyntax-only',
  '-Xclang',
  '-ast-dump=json',
  '-Xclang',
  '-ast-dump-filter=export_',
];

/**
 * The C types that cross unchanged, but for pointers and enums. Others need thought: a struct goes by a hidden
 * pointer, a 64-bit integer needs a bigint, and nothing cuts a number down to 8 or 16 bits.
 * @type {Record<string, string | undefined>}
 */
const types = {
  void: 'void',
  bool: 'Flag',
  flag: 'Flag',
  int: 'number',
  unsigned: 'number',
  'unsigned int': 'number',
  int32_t: 'number',
  uint32_t: 'number',
  size_t: 'number',
};

/** Good names in C that JavaScript keeps for itself. */
const reserved =
  /^(arguments|await|catch|class|debugger|delete|eval|export|extends|finally|function|import|in|instanceof|interface|let|new|null|package|private|protected|public|super|this|throw|try|var|with|yield)$/;

/**
 * @param {Type} type
 * @param {string} owner The export, for the message.
 */
function typeOf({ qualType, desugaredQualType = qualType }, owner) {
  if (desugaredQualType.includes('*')) return 'Address';
  if (desugaredQualType.startsWith('enum ')) return 'number';
  const type = types[qualType.replace(/^const /, '')];
  if (type) return type;
  throw new Refusal(
    `The export ${owner} uses the type ${qualType}. Use a pointer, a flag or a 32-bit integer.`,
  );
}

/**
 * @param {Node} node
 * @param {string} kind
 */
const children = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);

/** @param {Node} node */
function signatureOf(node) {
  const name = node.name.slice('export_'.length);
  const parameters = children(node, 'ParmVarDecl').map(
    (parameter) => `${parameter.name.replace(reserved, '$1_')}: ${typeOf(parameter.type, name)}`,
  );
  // Clang spells a function's type as `result (parameters)`.
  const result = typeOf({ qualType: node.type.qualType.split('(')[0].trim() }, name);
  return `  ${name}(${parameters.join(', ')}): ${result};\n`;
}

/**
 * The value that clang has worked out for an enum's constant. It may lie under a conversion to int.
 * @param {Node} node
 * @returns {string}
 */
const constantValue = (node) => node.value ?? constantValue(/** @type {Node[]} */ (node.inner)[0]);

/** @param {Node} node */
const constantOf = (node) =>
  `export const ${node.name.slice('export_constant_'.length).toUpperCase()} = ${constantValue(node)};\n`;

/**
 * @param {string} name The module's.
 * @param {string} dump What clang prints, given `dumpFlags`: a JSON object for each declaration, one after another.
 */
export function bindingsSource(name, dump) {
  /** @type {Node[]} */
  const nodes = JSON.parse(`[${dump.replace(/^\}\s*\{/gm, '},{')}]`);
  const functions = nodes.filter((node) => children(node, 'WebAssemblyExportNameAttr').length > 0);
  const signatures = functions.map(signatureOf).join('');
  const constants = nodes.filter((node) => node.name.startsWith('export_constant_')).map(constantOf);
  const imported = ['Address', 'CommonExports', 'Flag'].filter(
    (type) => type === 'CommonExports' || signatures.includes(`: ${type}`),
  );
  return `// Written by \`make wasm\` from wasm/${name}.c, which says what each of these is.
// biome-ignore-all format: one declaration a line
import type { ${imported.join(', ')} } from '../runtime/instance.js';

export interface Exports extends CommonExports {
${signatures}}
${constants.length > 0 ? '\n' : ''}${constants.join('')}`;
}
