// Rewrites a script so that whatever could use a secret goes through `$taint`, a Tracker (tracker.mjs): operators,
// conditions, elements and calls. Each use passes along its place, for the report.
import { parse } from 'acorn';
import { transformSync } from 'esbuild';

/** Opens the body of each rewritten function and class, which tells them from the engine's. */
export const ownMark = '/*instrumented*/';

// esbuild spells these out as plain conditions and assignments, which leaves fewer forms to rewrite.
const spelledOut = { 'optional-chain': false, 'nullish-coalescing': false, 'logical-assignment': false };

const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => child?.type && child.start !== undefined)
    .sort((a, b) => a.start - b.start);

const isPlainMember = (node) =>
  node.type === 'MemberExpression' &&
  node.object.type !== 'Super' &&
  node.property.type !== 'PrivateIdentifier';

/** As `{ 0: first }` does. */
const readsElements = (pattern) =>
  pattern.properties?.some(({ computed, key }) => computed || typeof key?.value === 'number');

/** The name that `node` gives to the functions inside it, if it gives one. */
function nameOf(node) {
  if (node.type === 'FunctionDeclaration') return node.id.name;
  if (node.type === 'VariableDeclarator' && /Function/.test(node.init?.type)) return node.id.name;
  const isMethod = /^(MethodDefinition|Property)$/.test(node.type) && /Function/.test(node.value.type);
  return isMethod ? node.key.name : undefined;
}

export function instrument(script) {
  const source = transformSync(script, { supported: spelledOut }).code;
  const names = ['the top level'];

  /** "function: code" */
  function placeOf(node) {
    const code = source.slice(node.start, Math.min(node.end, node.start + 70)).replace(/\s+/g, ' ');
    return JSON.stringify(`${names.at(-1)}: ${code}`);
  }
  const hook = (name, node, ...args) => `$taint.${name}(${[placeOf(node), ...args].join(', ')})`;
  const value = (node) => `(${print(node)})`;
  const list = (nodes) => `[${nodes.map((node) => (node.type === 'SpreadElement' ? print : value)(node))}]`;
  const keyOf = (member) => (member.computed ? value(member.property) : `'${member.property.name}'`);
  const visible = (kind, node) => hook('visible', node, `'${kind}'`, value(node));

  /** The node's own text, with its children printed by `printChild`. */
  function splice(node, printChild = print) {
    let [text, at] = ['', node.start];
    for (const child of childrenOf(node)) {
      if (child.start < at) continue; // the key and the value of a shorthand property share their text
      text += source.slice(at, child.start) + printChild(child);
      at = child.end;
    }
    return text + source.slice(at, node.end);
  }

  const branchingOn = (part) => (node) =>
    splice(node, (child) => (child === node[part] ? visible('branch', child) : print(child)));
  const marked = (node) => `{${ownMark}${splice(node).slice(1)}`;

  function assign(node, target, operator, right) {
    if (!isPlainMember(target)) {
      const changed = operator ? hook('binary', node, `'${operator}'`, value(target), right) : right;
      return `${print(target)} = ${changed}`;
    }
    const element = [value(target.object), keyOf(target)];
    if (!operator) return hook('set', node, ...element, right);
    return hook('modify', node, ...element, `'${operator}'`, `() => ${right}`);
  }

  const printers = {
    IfStatement: branchingOn('test'),
    WhileStatement: branchingOn('test'),
    DoWhileStatement: branchingOn('test'),
    ForStatement: branchingOn('test'),
    ConditionalExpression: branchingOn('test'),
    LogicalExpression: branchingOn('left'),
    SwitchStatement: branchingOn('discriminant'),
    SwitchCase: branchingOn('test'),
    BlockStatement: marked,
    ClassBody: marked,
    ArrowFunctionExpression: (node) =>
      splice(node, (child) => (child === node.body ? ownMark : '') + print(child)),
    TemplateLiteral: (node) =>
      splice(node, (child) => (node.quasis.includes(child) ? print(child) : visible('text', child))),
    ArrayExpression: (node) => hook('array', node, splice(node)),
    MemberExpression: (node) =>
      node.computed && isPlainMember(node)
        ? hook('get', node, value(node.object), keyOf(node))
        : splice(node),
    BinaryExpression: (node) =>
      node.left.type === 'PrivateIdentifier'
        ? splice(node)
        : hook('binary', node, `'${node.operator}'`, value(node.left), value(node.right)),
    AssignmentExpression: (node) => assign(node, node.left, node.operator.slice(0, -1), value(node.right)),

    UnaryExpression(node) {
      const { operator, argument } = node;
      if (operator === 'delete') return `delete ${splice(argument)}`;
      if (operator === 'void') return splice(node);
      const unary = hook('unary', node, `'${operator}'`, value(argument));
      // Only `typeof` may name a variable that does not exist.
      const mayNotExist = operator === 'typeof' && argument.type === 'Identifier';
      return mayNotExist ? `(typeof ${argument.name} === 'undefined' ? 'undefined' : ${unary})` : unary;
    },

    UpdateExpression(node) {
      if (!isPlainMember(node.argument)) return splice(node);
      const changed = assign(node, node.argument, node.operator[0], '1');
      return node.prefix
        ? changed
        : hook('binary', node, node.operator === '++' ? "'-'" : "'+'", changed, '1');
    },

    CallExpression(node) {
      const { callee } = node;
      const args = list(node.arguments);
      if (isPlainMember(callee)) return hook('method', node, value(callee.object), keyOf(callee), args);
      const isOwn = callee.type === 'Super' || callee.type === 'MemberExpression';
      return isOwn ? splice(node) : hook('call', node, value(callee), 'undefined', args);
    },
    NewExpression: (node) => hook('construct', node, value(node.callee), list(node.arguments)),

    VariableDeclarator: (node) =>
      node.init && readsElements(node.id)
        ? `${splice(node.id)} = ${visible('destructuring', node.init)}`
        : splice(node),
    ObjectPattern(node) {
      if (readsElements(node)) throw new Error(`cannot follow secrets into ${placeOf(node)}: use an index`);
      return splice(node);
    },
  };

  function print(node) {
    const name = nameOf(node);
    if (name) names.push(name);
    const text = (printers[node.type] ?? splice)(node);
    if (name) names.pop();
    return text;
  }

  return print(parse(source, { ecmaVersion: 'latest' }));
}
