// What each load and store does.
import { toInt32 } from './operations.mjs';
import { lanesOf, replaceLane, splat, vectorOf } from './vectors.mjs';

const wholeVector = {
  size: 16,
  read: (view, at) => view.getBigUint64(at, true) | (view.getBigUint64(at + 8, true) << 64n),
  write(view, at, value) {
    view.setBigUint64(at, value, true);
    view.setBigUint64(at + 8, value >> 64n, true);
  },
};

/** Gives { size, read(view, address, vector), write(view, address, value) }. Only a lane's load takes a vector. */
export function memoryAccess(op, lane) {
  const [, type, width, count, suffix] = op.match(/^(\w+)\.(?:load|store)(\d*)(?:x(\d))?_?(.*)$/);
  const bits = count ? 64 : Number(width || type.slice(1));
  if (bits === 128) return wholeVector;

  const element =
    type === 'f64' ? 'Float64' : `${bits === 64 ? 'Big' : ''}${suffix === 'u' ? 'Uint' : 'Int'}${bits}`;
  const [get, set] = [DataView.prototype[`get${element}`], DataView.prototype[`set${element}`]];
  let [widen, shorten] = [(a) => a, (a) => a];
  if (type === 'i64' && width) [widen, shorten] = [BigInt, toInt32];
  if (count) widen = (a) => vectorOf(2 * width, lanesOf(Number(width), a, suffix).slice(0, count));
  if (suffix === 'splat') widen = (a) => splat(bits, BigInt(a));
  if (suffix === 'zero') widen = (a) => BigInt.asUintN(bits, BigInt(a));
  if (suffix === 'lane') {
    widen = (a, vector) => replaceLane(bits, vector, lane, BigInt(a));
    shorten = (vector) => (bits === 64 ? BigInt : Number)(lanesOf(bits, vector)[lane]);
  }
  return {
    size: bits / 8,
    read: (view, at, vector) => widen(get.call(view, at, true), vector),
    write: (view, at, value) => set.call(view, at, shorten(value), true),
  };
}
