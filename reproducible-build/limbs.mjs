// Finds the functions of a module that handle limbs. A binary has no types, so `make prove` reads this from
// wasm/NAME.limbs. Each line there is a kind and its functions, where a function is all that is inlined in it.
//
// An *element* is a struct or union with a member `limb` or `limbs`. The kinds are:
//
//   writes        It initialises an element, or names a member of one that is not const. By C's rules, any other
//                 function changes an element only by copying a whole one.
//   converts      A word from memory could become a limb in it. It writes, and has a pointer to more than elements, or
//                 can read a variable of the module. Or it passes a writer a number that may have come from memory.
//   lends         It keeps a pointer to elements in a struct or an array.
//   TYPE.MEMBER   It reaches that member of a struct, which holds an element, and not in a variable of just that type.
//   TYPE.*        It copies a whole one.
import { Refusal } from './script.mjs';

/** The flags that make clang print its whole syntax tree, and compile nothing. */
export const treeFlags = ['-fsyntax-only', '-Xclang', '-ast-dump=json'];

/**
 * @typedef {object} Node
 * @property {string} kind
 * @property {string} name
 * @property {{ qualType: string }} type
 * @property {string} [castKind]
 * @property {Node[]} [inner]
 * @property {Node} referencedDecl
 *
 * @typedef {{ uses: string[], isNeverInlined: boolean, givesWords: boolean, kinds: string[] }} Routine
 */

/**
 * @param {Node} node
 * @returns {Node[]}
 */
const nodesIn = (node) => [node, ...(node.inner ?? []).flatMap(nodesIn)];

/** The declarations that a node names. @param {Node} node */
const namedIn = (node) => nodesIn(node).flatMap(({ referencedDecl }) => referencedDecl ?? []);

/** Without `const`, pointers and arrays. @param {Node} node */
const baseTypeOf = ({ type }) => type.qualType.replace(/^const | ?[*[].*$/g, '');
/** @param {Node} node */
const isPointer = ({ type }) => /[*[]/.test(type.qualType);
/** @param {Node} node */
const isConst = ({ type }) => type.qualType.startsWith('const ');

/** Whether a member is of one of these types, or an array of one. @param {Set<string>} types @param {Node} member */
const holds = (types, member) => !member.type.qualType.includes('*') && types.has(baseTypeOf(member));

/**
 * The names of the elements, of the structs that hold any, and of those that hold nothing else.
 * @param {Node[]} declarations
 */
function typesOf(declarations) {
  const [elements, holders, pure] = [new Set(), new Set(), new Set()];
  for (const [i, { kind, name }] of declarations.entries()) {
    // A typedef follows the struct that it names. The inversion's limbs stay in its state, which has its own claims.
    if (kind !== 'TypedefDecl' || declarations[i - 1]?.kind !== 'RecordDecl' || name === 'gcd_limbs')
      continue;
    const members = (declarations[i - 1].inner ?? []).filter((node) => node.kind === 'FieldDecl');
    if (members.some((member) => /^limbs?$/.test(member.name))) elements.add(name);
    if (elements.has(name) || members.every((member) => pure.has(baseTypeOf(member)))) pure.add(name);
    if (elements.has(name) || members.some((member) => holds(holders, member))) holders.add(name);
  }
  return { elements, holders, pure };
}

/**
 * The functions and variables of one translation unit. Each comes after the writers that it calls.
 * @param {Node[]} declarations
 */
function routinesOf(declarations) {
  const { elements, holders, pure } = typesOf(declarations);
  /** @type {Map<string, Routine>} */
  const routines = new Map();

  /** @param {Node} node */
  function isWrite(node) {
    const [first] = node.inner ?? [];
    if (node.kind === 'InitListExpr')
      return Boolean(first) && !isPointer(node) && elements.has(baseTypeOf(node));
    return node.kind === 'MemberExpr' && elements.has(baseTypeOf(first)) && !isConst(first);
  }

  /** @param {Node} node */
  function kindsOf(node) {
    const { kind, name, inner: [first] = [] } = node;
    /** @param {Node} one */
    const leadsToLimbs = (one) => one.type?.qualType.includes('*') && holders.has(baseTypeOf(one));
    if (isWrite(node)) return ['writes'];
    if (/^(Member|ArraySubscript)Expr$/.test(kind) && leadsToLimbs(node)) return ['lends'];
    if (kind === 'InitListExpr' && node.inner?.some(leadsToLimbs)) return ['lends'];
    if (kind === 'MemberExpr' && holds(holders, node) && first.kind !== 'DeclRefExpr')
      return [`${baseTypeOf(first)}.${name}`];
    return node.castKind === 'LValueToRValue' && holds(holders, node) ? [`${baseTypeOf(node)}.*`] : [];
  }

  for (const declaration of declarations.filter(({ kind }) => /^(Function|Var)Decl$/.test(kind))) {
    const [nodes, named] = [nodesIn(declaration), namedIn(declaration)];
    const kinds = nodes.flatMap(kindsOf);
    const writes = kinds.includes('writes');
    const readsVariable = named.some(({ name }) => routines.get(name)?.givesWords);
    const hasWords =
      readsVariable ||
      nodes.some((node) => node.kind === 'ParmVarDecl' && isPointer(node) && !pure.has(baseTypeOf(node)));
    const numbers = nodes
      .flatMap(({ kind, inner: [callee, ...args] = [] }) =>
        kind === 'CallExpr' && routines.get(namedIn(callee)[0]?.name)?.kinds.includes('writes') ? args : [],
      )
      .filter((arg) => !isPointer(arg) && !/^(bool|flag)$/.test(baseTypeOf(arg)));
    /** A writer's own parameter has been judged where it was passed. @param {Node} source */
    const isPlain = (source) =>
      /^(bool|flag)$/.test(baseTypeOf(source)) ||
      source.kind === 'EnumConstantDecl' ||
      (source.kind === 'ParmVarDecl' && writes);
    const converts = (writes && hasWords) || !numbers.flatMap(namedIn).every(isPlain);
    routines.set(declaration.name, {
      uses: named.map(({ name }) => name),
      isNeverInlined: nodes.some(({ kind }) => kind === 'NoInlineAttr'),
      givesWords: declaration.kind === 'VarDecl' ? !isConst(declaration) : readsVariable,
      kinds: converts ? [...kinds, 'writes', 'converts'] : kinds,
    });
  }
  return routines;
}

/**
 * The text of wasm/NAME.limbs.
 * @param {string[]} trees What clang prints for each translation unit, given `treeFlags`.
 * @param {string[]} functions Their names in the module. Where two units share one, the optimiser numbers the second.
 */
export function limbsOf(trees, functions) {
  const units = trees.map((tree) => routinesOf(JSON.parse(tree).inner));
  /** @type {Record<string, Set<string>>} */
  const byKind = {};
  for (const routines of units) {
    for (const name of functions) {
      const inlined = new Set([routines.has(name) ? name : name.replace(/_\d+$/, '')]);
      for (const part of inlined) {
        const { uses = [], kinds = [], isNeverInlined } = routines.get(part) ?? {};
        if (isNeverInlined && kinds.includes('writes') && !name.startsWith(part))
          throw new Refusal(`${part} writes limbs, but the optimiser has given its code another name.`);
        for (const used of uses) if (!functions.includes(used)) inlined.add(used);
        for (const kind of kinds) byKind[kind] = (byKind[kind] ?? new Set()).add(name);
      }
    }
  }
  const lineOf = (/** @type {string} */ kind) => `${[kind, ...byKind[kind]].join(' ')}\n`;
  return Object.keys(byKind).sort().map(lineOf).join('');
}
