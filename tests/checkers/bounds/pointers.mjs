// What is known of a pointer.
//
// It is { type, object, offset } if it points into an element or into local scratch, and { type, role, path } if
// not. Equal paths are equal addresses. One that is any of several is { options }. `type` is missing if unknown.
import { constant, fixed, isConstant, Unproved } from './integers.mjs';
import { members } from './types.mjs';

/** An element that stands alone is used as an array. */
export class Neighbours extends Unproved {
  message = 'no proof covers the neighbours of a single element';
}

let count = 0;
export const anyPointer = (type, role) => ({ pointer: true, type, role, path: `p${count++}` });

const names = new WeakMap();
function nameOf(index) {
  if (isConstant(index)) return index.lo;
  if (!names.has(index)) names.set(index, `i${count++}`);
  return names.get(index);
}

export function joinPointers(a, b) {
  if ([a, b].every((p) => !p.object && !p.options && p.role === a.role))
    return anyPointer(a.type === b.type ? a.type : undefined, a.role);
  const options = [a, b].flatMap((p) => p.options ?? p);
  const same = (p, q) => p.object && p.object === q.object && p.offset === q.offset && p.type === q.type;
  const distinct = options.filter((p, i) => !options.slice(0, i).some((q) => same(p, q)));
  return distinct.length === (a.options?.length ?? 1) ? a : { pointer: true, options: distinct };
}

/** A pointer to one member of a struct or an array. */
function enter(bounds, pointer, index, label) {
  const { fields, item, name } = pointer.type;
  const field = fields?.[fixed(index)];
  const type = item ?? field.type;
  if (pointer.object)
    return { ...pointer, type, offset: pointer.offset + (field?.offset ?? fixed(index) * item.size) };
  const role = fields ? `${name}.${fixed(index)}` : pointer.role;
  if (fields && label) bounds.names.set(role, `${name}.${label}`);
  const path = `${pointer.path}/${role}[${nameOf(index)}]`;
  if (!bounds.element(type)) return { pointer: true, type, role, path };
  return { pointer: true, type, object: bounds.objectAt(type, role, path), offset: 0 };
}

/** Pointer arithmetic: `indexes` lead into `type`, as in LLVM's getelementptr. */
export function address(bounds, base, type, [first, ...rest], label) {
  let pointer = base;
  // A cast may lead to a first member.
  const startsWith = (t) => t && (t === type || startsWith(members(t)[0]));
  if (pointer.type !== type && startsWith(pointer.type))
    while (pointer.type !== type) pointer = enter(bounds, pointer, constant(0n));

  const cast = pointer.type && bounds.holdsLimbs(pointer.type) !== bounds.holdsLimbs(type);
  const stray = bounds.element(type) ? pointer.type !== type : bounds.element(type.item) && !pointer.role;
  if (cast || stray)
    throw new Unproved('no proof covers these limbs: they come from a cast, an export or a stored pointer');

  pointer = { ...pointer, type };
  if (first.lo !== 0n || first.hi !== 0n) {
    const { object } = pointer;
    if (!object) pointer.path += `+${nameOf(first)}*${type.size}`;
    else if (object.shared && object.type === type)
      pointer.object = bounds.objectAt(type, object.role, `${object.path}+${nameOf(first)}`);
    else if (object.type === type && bounds.element(type)) throw new Neighbours();
    else pointer.offset += fixed(first) * type.size;
  }
  return rest.reduce((p, index) => enter(bounds, p, index, label), pointer);
}
