// Point.msmUnsafe. Every point here is a known multiple of G, so one multiplication in the model gives the sum.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../support/random.mjs';
import { edgeScalars } from '../edge-cases.mjs';
import * as model from '../model.mjs';
import { lib } from './library.mjs';

const { Point } = lib;
const { LAMBDA, N, P } = model;
const CHUNK = 4096;
const random = new Random('msm');

/** A point and its logarithm. */
function known(log, point = model.multiplyBase(log)) {
  const Z = random.bool() ? 1n : random.edgyNonZero(P);
  return { log, point: point ? new Point((point.x * Z) % P, (point.y * Z) % P, Z) : new Point(0n, Z, 0n) };
}

const distinct = (() => {
  const step = random.below(N);
  const stepPoint = model.multiplyBase(step);
  let point = null;
  return Array.from({ length: CHUNK + 1 }, (_, i) => {
    point = model.add(point, stepPoint);
    return { ...known(step * BigInt(i + 1), point), scalar: random.below(N) };
  });
})();

const related = [1n, 2n, LAMBDA, LAMBDA ** 2n, 0n].flatMap((k) => [known(k * 7n), known(-k * 7n)]);

function assertSum(terms) {
  const log = terms.reduce((sum, term) => sum + term.log * term.scalar, 0n);
  const sum = Point.msmUnsafe(
    terms.map((term) => term.point),
    terms.map((term) => term.scalar),
  );
  assert.deepEqual(sum.toAffine(), model.multiplyBase(log) ?? { x: 0n, y: 0n }, `${terms.length} terms`);
}

const times = (length, make) => Array.from({ length }, (_, i) => make(i));

// Every size around the change from Strauss to Pippenger, then steps small enough to meet each bucket window.
const sizes = [
  ...times(131, (i) => i),
  ...times(13, (i) => Math.round(130 * 1.3 ** (i + 1))),
  ...[CHUNK - 1, CHUNK, CHUNK + 1],
];

test('distinct points, at every size', () => {
  for (const size of sizes) assertSum(distinct.slice(0, size));
});

test('repeated and opposite points, zero scalars and infinity, at every size', () => {
  const scalars = [0n, 0n, 0n, random.below(N), ...edgeScalars];
  const pool = times(1009, () => ({ ...random.pick(related), scalar: random.pick(scalars) }));
  for (const size of sizes) assertSum(times(size, (i) => pool[(i + 31 * size) % pool.length]));
});

test('sums that fill one bucket, cancel in every bucket or have nothing to add', () => {
  const [a, minusA] = related;
  const scalar = random.below(N);
  for (const size of [1, 2, 3, 32, 64, 65, 200, 1000]) {
    assertSum(times(size, () => ({ ...a, scalar })));
    assertSum(times(size, (i) => ({ ...(i % 2 ? a : minusA), scalar })));
    assertSum(times(size, (i) => ({ ...a, scalar: i % 2 ? scalar : N - scalar })));
    assertSum(times(size, () => ({ ...related.at(-1), scalar })));
    for (const same of [0n, 1n, N - 1n, LAMBDA, 2n ** 128n - 1n]) {
      assertSum(times(size, (i) => ({ ...distinct[i], scalar: same })));
    }
  }
});

test('chunks whose sums are opposite', () => {
  const half = distinct.slice(0, CHUNK / 2 + 1);
  assertSum([...half, ...half.map((term) => ({ ...term, scalar: N - term.scalar }))]);
});

test('bad lists are refused, and the error names the element', () => {
  const { BASE } = Point;
  const offCurve = new Point(1n, 1n, 1n);
  const refusals = [
    [undefined, [], TypeError, /^points must be an array/],
    [[], new BigUint64Array(0), TypeError, /^scalars must be an array/],
    [[BASE, BASE], [1n], RangeError, /^scalars .* 2 points, got 1/],
    [[], [1n], RangeError, /^scalars .* 0 points, got 1/],
    [Array(2 ** 30), Array(2 ** 30), RangeError, /^points may have at most/],
    [[BASE, model.G], [1n, 1n], TypeError, /^points\[1\] must be a Point/],
    [[BASE, offCurve], [1n, 0n], Error, /^points\[1\] .* curve/],
    [[...Array(5000).fill(BASE), offCurve], Array(5001).fill(0n), Error, /^points\[5000\] .* curve/],
    [[BASE, BASE], [1n, 1], TypeError, /^scalars\[1\] must be a bigint/],
    [[BASE], [N], RangeError, /^scalars\[0\]/],
    [[BASE], [-1n], RangeError, /^scalars\[0\]/],
  ];
  for (const [points, scalars, { name }, message] of refusals) {
    assert.throws(() => Point.msmUnsafe(points, scalars), { name, message });
    assertSum(distinct.slice(0, 3));
  }
});
