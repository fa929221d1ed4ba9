// Finds the functions of a module that handle limbs. A binary has no types, so `make prove` reads this from
// wasm/NAME.limbs. Each line there is a kind and its functions, where a function is all that is inlined in it.
//
// An *element* is a struct or union with a member `limb` or `limbs`. The kinds are:
//
//   writes        It initialises an element, names a member of one that is not const, or is passed such a member.
//                 Short of a cast to another type, any other function changes an element only by copying a whole one.
//   converts      Something else than the same limb of a like element could become a limb in it: a word from memory,
//                 a limb of another index, or one of another type.
//   lends         It keeps a pointer to elements in memory.
//   TYPE.MEMBER   It reaches that member of a struct, which holds an element, and not in a variable of just that type.
//   TYPE.*        It copies a whole one.
import { Refusal } from './script.mjs';
import { isConst, isPointer, namedIn, nodesIn, spellingOf, Types } from './syntax.mjs';

/** @import { Node } from './syntax.mjs' */
/** @typedef {{ uses: string[], isNeverInlined: boolean, givesWords: boolean, kinds: string[] }} Routine */

/** The prover takes a number up to this for a good limb of any field. */
const SMALL = 1024;

/**
 * The kinds that one node of the tree gives its routine, but for `converts`.
 * @param {Node} node
 * @param {Types} types
 */
function kindsOf(node, types) {
  const { kind, name, castKind, inner = [] } = node;
  const [first] = inner;
  if (kind === 'InitListExpr' && first && !isPointer(node) && types.isElement(node)) return ['writes'];
  if (kind === 'MemberExpr' && types.isElement(first)) return isConst(first) ? [] : ['writes'];
  if (/^(Member|ArraySubscript)Expr$/.test(kind) && types.leadsToLimbs(node)) return ['lends'];
  if (kind === 'InitListExpr' && inner.some((one) => types.leadsToLimbs(one))) return ['lends'];
  if (kind === 'MemberExpr' && types.holdsLimbs(node) && first.kind !== 'DeclRefExpr')
    return [`${types.nameOf(first)}.${name}`];
  return castKind === 'LValueToRValue' && types.holdsLimbs(node) ? [`${types.nameOf(node)}.*`] : [];
}

/**
 * Whether a writer could make a limb of anything but the same limb of a like element.
 * @param {Node} routine
 * @param {Types} types
 */
function mixes(routine, types) {
  /** @param {Node} node */
  const isLimbs = (node) => node.kind === 'MemberExpr' && types.isElement(node.inner?.[0]);
  /** @param {Node[]} nodes */
  function hasUnlikeLimbs(nodes) {
    const elements = nodes.filter(isLimbs).map(({ inner: [owner] = [] }) => types.nameOf(owner));
    const indexes = nodes
      .filter(
        ({ kind, inner: [array] = [] }) => kind === 'ArraySubscriptExpr' && nodesIn(array).some(isLimbs),
      )
      .map(({ inner: [, index] = [] }) => spellingOf(index));
    return new Set(elements).size > 1 || new Set(indexes).size > 1;
  }
  // Only a variable that is no element can take a limb from one statement of the body to the next.
  const statements = routine.inner?.find(({ kind }) => kind === 'CompoundStmt')?.inner ?? [];
  const locals = statements.flatMap(({ kind, inner = [] }) => (kind === 'DeclStmt' ? inner : []));
  const parts = locals.every((local) => types.isPure(local)) ? statements : [routine];
  return (
    nodesIn(routine).some((node) => /VarDecl$/.test(node.kind) && isPointer(node) && !types.isPure(node)) ||
    parts.map(nodesIn).some(hasUnlikeLimbs)
  );
}

/**
 * A variable's elements are copied and passed on unchecked, so their limbs must be good in any field.
 * @param {Node} variable
 */
function requireSmall(variable) {
  /** @param {Node} node */
  const isSmall = ({ kind, value }) =>
    kind === 'IntegerLiteral' ? Number(value) <= SMALL : !/^(BinaryOperator|DeclRefExpr)$/.test(kind);
  if (!nodesIn(variable).every(isSmall))
    throw new Refusal(
      `The limbs of ${variable.name} must be plain numbers up to ${SMALL}. Keep it as words.`,
    );
}

/**
 * The functions and variables of one translation unit. Each comes after those that it uses.
 * @param {Node[]} declarations
 */
function routinesOf(declarations) {
  const types = new Types(declarations);
  /** @type {Map<string, Routine>} */
  const routines = new Map();
  for (const declaration of declarations.filter(({ kind }) => /^(Function|Var)Decl$/.test(kind))) {
    const [nodes, named] = [nodesIn(declaration), namedIn(declaration)];
    const isVariable = declaration.kind === 'VarDecl';
    const kinds = nodes.flatMap((node) => kindsOf(node, types));
    const writes = kinds.includes('writes');
    if (isVariable && writes) requireSmall(declaration);
    if (isVariable && types.leadsToLimbs(declaration)) kinds.push('lends');
    const readsVariable = named.some(({ name }) => routines.get(name)?.givesWords);
    if (writes && (readsVariable || mixes(declaration, types))) kinds.push('converts');

    /** A writer's own parameter has been judged where it was passed. @param {Node} source */
    const isPlain = (source) =>
      /^(bool|flag)$/.test(types.nameOf(source)) ||
      source.kind === 'EnumConstantDecl' ||
      (source.kind === 'ParmVarDecl' && writes);
    for (const { inner: [called, ...args] = [] } of nodes.filter(({ kind }) => kind === 'CallExpr')) {
      const callee = routines.get(namedIn(called)[0]?.name);
      const numbers = args.filter((arg) => !isPointer(arg) && !/^(bool|flag)$/.test(types.nameOf(arg)));
      if (callee?.kinds.includes('writes') && !numbers.flatMap(namedIn).every(isPlain))
        kinds.push('writes', 'converts');
      const bare = args.filter((arg) => isPointer(arg) && !isConst(arg) && !types.leadsToLimbs(arg));
      if (bare.flatMap(nodesIn).some((node) => kindsOf(node, types).includes('writes')))
        callee?.kinds.push('writes', 'converts');
    }
    routines.set(declaration.name, {
      uses: named.map(({ name }) => name),
      isNeverInlined: nodes.some(({ kind }) => kind === 'NoInlineAttr'),
      givesWords: isVariable ? !types.isPure(declaration) : readsVariable,
      kinds,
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
  /** @type {Record<string, Set<string>>} */
  const byKind = {};
  for (const routines of trees.map((tree) => routinesOf(JSON.parse(tree).inner))) {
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
