// The secp256k1 suites of RFC 9380 in plain bigints, by the RFC's definitions and not its straight-line forms.
import assert from 'node:assert/strict';
import { add, encodePoint, invert, mod, P, pow, sha256, sqrt } from '../../secp256k1/model.mjs';
import { concat, toBytes, toNumber, utf8 } from '../../support/bytes.mjs';

const A = 0x3f8731abdd661adca08a5558f0f5d272e953d363cb6f0e5d405447c01a444533n;
const B = 1771n;
export const Z = mod(-11n);

// The isogeny comes from Vélu's formulas, so that it shares only this number with the library's table: twice the x of
// its kernel's points is -k_(2,1).
const KERNEL_X = mod(-0xedadc6f64383dc1df7c4b2d51b54225406d36b641f5e41bbc52a56612a8c6d14n * invert(2n));

const rightSide = (x) => mod(x ** 3n + A * x + B);
const isSquare = (a) => pow(a, (P - 1n) / 2n) <= 1n;

export function expandMessage(message, dst, length) {
  assert.ok(dst.length > 0);
  const short = dst.length > 255 ? sha256(utf8('H2C-OVERSIZE-DST-'), dst) : dst;
  const tag = concat(short, [short.length]);
  const first = toNumber(
    sha256(new Uint8Array(64), message, toBytes(BigInt(length), 2), Uint8Array.of(0), tag),
  );
  const blocks = [];
  for (let i = 1; 32 * blocks.length < length; i++)
    blocks.push(sha256(toBytes(first ^ toNumber(blocks.at(-1) ?? [])), Uint8Array.of(i), tag));
  return concat(...blocks).slice(0, length);
}

function isogeny({ x, y }) {
  const [v, u] = [2n * (3n * KERNEL_X ** 2n + A), 4n * rightSide(KERNEL_X)];
  const w = invert(mod(x - KERNEL_X));
  // That lands on y^2 = x^3 + 7 * 3^6.
  return {
    x: mod((x + v * w + u * w ** 2n) * invert(9n)),
    y: mod(y * (1n - v * w ** 2n - 2n * u * w ** 3n) * invert(27n)),
  };
}

export function mapToCurve(u) {
  const sum = mod(Z ** 2n * u ** 4n + Z * u ** 2n);
  const x1 = mod(sum === 0n ? B * invert(mod(Z * A)) : -B * invert(A) * (1n + invert(sum)));
  const x = isSquare(rightSide(x1)) ? x1 : mod(Z * u ** 2n * x1);
  const y = sqrt(rightSide(x));
  return isogeny({ x, y: y % 2n === u % 2n ? y : P - y });
}

export function hashToField(message, dst, count) {
  const bytes = expandMessage(message, typeof dst === 'string' ? utf8(dst) : dst, 48 * count);
  return Array.from({ length: count }, (_, i) => toNumber(bytes.subarray(48 * i, 48 * i + 48)) % P);
}

export const hashToCurve = (message, dst) =>
  encodePoint(add(...hashToField(message, dst, 2).map(mapToCurve)));

export const encodeToCurve = (message, dst) => encodePoint(mapToCurve(hashToField(message, dst, 1)[0]));
