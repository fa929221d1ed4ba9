// Types and constants, as LLVM's intermediate form writes them.
//
// A type is { kind, size, align }, and has `width`, or `item` and `count`, or `name` and `fields`.

/** Splits at each `separator` that no bracket encloses. */
export function split(text, separator = ',') {
  const parts = [];
  let [depth, start] = [0, 0];
  for (const { 0: character, index } of `${text}${separator}`.matchAll(/[([{<)\]}>, ]/g)) {
    depth += '([{<'.includes(character) - ')]}>'.includes(character);
    if (character !== separator || depth > 0) continue;
    parts.push(text.slice(start, index).trim());
    start = index + 1;
  }
  return parts.filter(Boolean);
}

const inside = (text) => split(text.replace(/^(<\{|[[{<])|(\}>|[\]}>])$/g, ''));
const alignUp = (offset, align) => Math.ceil(offset / align) * align;

/** Gives a function from the name of a type to the type. */
export function typeReader(module) {
  const bodies = new Map([...module.matchAll(/^(%\S+) = type (.*)$/gm)].map((match) => match.slice(1)));
  const known = new Map();
  function build(name) {
    const scalar = (kind, size, width) => ({ kind, size, align: size, width });
    if (name === 'ptr') return scalar('pointer', 4);
    if (name === 'double') return scalar('double', 8);
    if (/^i\d+$/.test(name)) return scalar('integer', Math.ceil(name.slice(1) / 8), Number(name.slice(1)));
    const [, bracket, count, itemName] = name.match(/^([[<])(\d+) x (.*).$/) ?? [];
    if (bracket) {
      const item = type(itemName);
      const size = count * item.size;
      const [kind, align] = bracket === '<' ? ['vector', size] : ['array', item.align];
      return { kind, size, align, item, count: Number(count) };
    }
    const body = bodies.get(name) ?? name;
    if (!body.includes('{')) throw new Error(`The checker does not know the type ${name}.`);
    let [size, align] = [0, 1];
    const fields = inside(body).map((fieldName) => {
      const field = type(fieldName);
      const offset = body[0] === '<' ? size : alignUp(size, field.align);
      [size, align] = [offset + field.size, Math.max(align, field.align)];
      return { type: field, offset };
    });
    return {
      kind: 'struct',
      size: alignUp(size, align),
      align,
      name: name.match(/^%\w+\.(.*)/)?.[1],
      fields,
    };
  }
  function type(name) {
    if (!known.has(name)) known.set(name, build(name));
    return known.get(name);
  }
  return type;
}

export const members = (type) => type.fields?.map((field) => field.type) ?? (type.item ? [type.item] : []);

/** The numbers and pointers that a type consists of, each with its offset. */
export function leaves(type) {
  if (!type.leaves) {
    const item = (_, i) => ({ type: type.item, offset: i * type.item.size });
    const parts = type.item ? Array.from({ length: type.count }, item) : type.fields;
    const within = (part) =>
      leaves(part.type).map((leaf) => ({ ...leaf, offset: part.offset + leaf.offset }));
    type.leaves = parts?.flatMap(within) ?? [{ type, offset: 0 }];
  }
  return type.leaves;
}

/** The text of each leaf of a constant, which is written as its type and then its value. */
export function constantLeaves(text, type) {
  const [typeName, value, splat] = split(text, ' ');
  if (value === 'zeroinitializer') return leaves(type(typeName)).map(() => '0');
  if (value === 'splat') return leaves(type(typeName)).map(() => splat.match(/-?\d+\)/)[0].slice(0, -1));
  return /^[[{<]/.test(value) ? inside(value).flatMap((part) => constantLeaves(part, type)) : [value];
}
