// Bigints as 32 bytes each, and their way straight into and out of a module's memory. Nothing here is constant time.
import type { Address, Instance } from './instance.js';

/** Writes a number below 2^256. */
export function writeNumber(view: DataView, offset: number, value: bigint, isLittleEndian = false): void {
  const lowest = isLittleEndian ? offset : offset + 24;
  const step = isLittleEndian ? 8 : -8;
  view.setBigUint64(lowest, value, isLittleEndian);
  view.setBigUint64(lowest + step, value >> 64n, isLittleEndian);
  view.setBigUint64(lowest + 2 * step, value >> 128n, isLittleEndian);
  view.setBigUint64(lowest + 3 * step, value >> 192n, isLittleEndian);
}

export function readNumber(view: DataView, offset: number, isLittleEndian = false): bigint {
  const highest = isLittleEndian ? offset + 24 : offset;
  const step = isLittleEndian ? -8 : 8;
  let value = view.getBigUint64(highest, isLittleEndian);
  value = (value << 64n) | view.getBigUint64(highest + step, isLittleEndian);
  value = (value << 64n) | view.getBigUint64(highest + 2 * step, isLittleEndian);
  return (value << 64n) | view.getBigUint64(highest + 3 * step, isLittleEndian);
}

/** Making a view costs as much as writing a number, so each memory keeps one. */
const views = /* @__PURE__ */ new WeakMap<Uint8Array, DataView>();

function viewOf({ heap }: Instance): DataView {
  let view = views.get(heap);
  if (!view) {
    view = new DataView(heap.buffer);
    views.set(heap, view);
  }
  return view;
}

/** Like `call.put`, for `length` bytes of numbers. Their array is the library's own, and their ranges are checked. */
export function putBigints(
  call: Instance,
  values: readonly bigint[],
  name: string,
  length: number,
  isLittleEndian: boolean,
): Address {
  const address = call.place(name, length, length);
  const view = viewOf(call);
  for (let i = 0; 32 * i < length; i++) writeNumber(view, address + 32 * i, values[i], isLittleEndian);
  return address;
}

/** Like `call.take`, for a point's two, three or four coordinates. */
export function takeBigints(
  call: Instance,
  address: Address,
  length: number,
  isLittleEndian: boolean,
): bigint[] {
  const view = viewOf(call);
  const x = readNumber(view, address, isLittleEndian);
  const y = readNumber(view, address + 32, isLittleEndian);
  // Literals, since writing to an array that grows would run any setter on its prototypes.
  if (length === 64) return [x, y];
  const z = readNumber(view, address + 64, isLittleEndian);
  return length === 96 ? [x, y, z] : [x, y, z, readNumber(view, address + 96, isLittleEndian)];
}
