// Reads clang's syntax tree of a translation unit, for limbs.mjs: its nodes, and which of its types hold limbs.

/** The flags that make clang print its whole syntax tree, and compile nothing. */
export const treeFlags = ['-fsyntax-only', '-Xclang', '-ast-dump=json'];

/**
 * @typedef {object} Node
 * @property {string} kind
 * @property {string} name
 * @property {{ qualType: string }} [type]
 * @property {string} [castKind]
 * @property {string} [opcode]
 * @property {string} [value]
 * @property {Node[]} [inner]
 * @property {Node} [referencedDecl]
 */

/**
 * @param {Node} node
 * @returns {Node[]}
 */
export const nodesIn = (node) => [node, ...(node.inner ?? []).flatMap(nodesIn)];

/** The declarations that a node names. @param {Node} node */
export const namedIn = (node) => nodesIn(node).flatMap(({ referencedDecl }) => referencedDecl ?? []);

/** The same for two expressions that are written alike. @param {Node} node */
export const spellingOf = (node) =>
  nodesIn(node)
    .flatMap(({ referencedDecl, opcode, value }) => referencedDecl?.name ?? opcode ?? value ?? [])
    .join(' ');

/** @param {Node} [node] */
const typeOf = (node) => node?.type?.qualType ?? '';

/** Or an array. @param {Node} node */
export const isPointer = (node) => /[*[]/.test(typeOf(node));

/** @param {Node} node */
export const isConst = (node) => typeOf(node).startsWith('const ');

export class Types {
  /** @type {Map<string, string>} For each alias of a struct, that struct's first name. */
  #aliases = new Map();
  #elements = new Set();
  /** The structs that hold any element, and those that hold nothing else. An element is both. */
  #holders = new Set();
  #pure = new Set();

  /** @param {Node[]} declarations */
  constructor(declarations) {
    for (const [i, typedef] of declarations.entries()) {
      // The inversion's limbs stay in its state, which has claims of its own.
      if (typedef.kind !== 'TypedefDecl' || typedef.name === 'gcd_limbs') continue;
      if (this.holdsLimbs(typedef)) this.#aliases.set(typedef.name, this.nameOf(typedef));
      // A struct's typedef follows it.
      if (!/^(struct|union) /.test(typeOf(typedef))) continue;
      const members = (declarations[i - 1]?.inner ?? []).filter(({ kind }) => kind === 'FieldDecl');
      const isElement = members.some(({ name }) => /^limbs?$/.test(name));
      if (isElement) this.#elements.add(typedef.name);
      if (isElement || members.some((member) => this.holdsLimbs(member))) this.#holders.add(typedef.name);
      if (isElement || members.every((member) => this.isPure(member))) this.#pure.add(typedef.name);
    }
  }

  /** A node's type, without `const`, pointers, arrays and aliases. The next two ignore those too. @param {Node} [node] */
  nameOf(node) {
    const name = typeOf(node).replace(/^const | ?[*[].*$/g, '');
    return this.#aliases.get(name) ?? name;
  }

  /** @param {Node} [node] */
  isElement(node) {
    return this.#elements.has(this.nameOf(node));
  }

  /** @param {Node} node */
  isPure(node) {
    return this.#pure.has(this.nameOf(node));
  }

  /** @param {Node} node */
  holdsLimbs(node) {
    return !typeOf(node).includes('*') && this.#holders.has(this.nameOf(node));
  }

  /** @param {Node} node */
  leadsToLimbs(node) {
    return typeOf(node).includes('*') && this.#holders.has(this.nameOf(node));
  }
}
