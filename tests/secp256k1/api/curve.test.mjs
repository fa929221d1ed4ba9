// glasscurve/curve against the model.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getHeapSpaceStatistics } from 'node:v8';
import { concat, toBytes, toNumber } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as edge from '../edge-cases.mjs';
import * as model from '../model.mjs';
import { curve } from './library.mjs';

const { G, LAMBDA, N, P, encodeAffine, encodeJacobian, mod } = model;
const { affine, jacobian } = curve;
const random = new Random('curve');

/** A point whose x has a shape that provokes rare carries. */
const edgyPoint = () => model.liftX(random.edgy(P), random.bool()) ?? edgyPoint();

const points = [G, edge.smallX, edge.smallY, ...Array.from({ length: 12 }, edgyPoint), null];
const scalars = [0n, ...edge.edgeScalars, ...Array.from({ length: 20 }, () => random.edgy(N))];
const products = scalars.map((k, i) => {
  const point = points[i % points.length];
  return { k: toBytes(k), point, product: model.multiply(point, k), baseProduct: model.multiplyBase(k) };
});

/** Under a random Z. Infinity comes in each of its spellings. */
function anyJacobian(point) {
  if (point) return encodeJacobian(point, random.edgyNonZero(P));
  const [a, b] = [toBytes(random.edgy(P)), toBytes(random.edgy(P))];
  return random.pick([new Uint8Array(96), concat(a, b, toBytes(0n)), concat(new Uint8Array(64), a)]);
}

/** How much V8's space for new objects grows during `count` calls. It shrinks if there is a collection. */
function growthDuring(count, method, x, y, z) {
  const used = () =>
    getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;
  const before = used();
  for (let i = 0; i < count; i++) method(x, y, z);
  return used() - before;
}

/** Whether each call makes an object. The engine allocates too while it compiles, so one quiet round is enough. */
function allocates(...call) {
  for (let round = 0; round < 30; round++) {
    const [overhead, growth] = [growthDuring(0, ...call), growthDuring(100, ...call)];
    // No object is smaller than 8 bytes.
    if (overhead > 0 && growth > 0 && growth - overhead < 100 * 4) return false;
  }
  return true;
}

for (const [name, system, encode, size] of [
  ['affine', affine, encodeAffine, 64],
  ['jacobian', jacobian, anyJacobian, 96],
]) {
  function assertPoint(bytes, expected) {
    assert.equal(bytes.length, size);
    assert.deepEqual(model.decodeCoordinates(bytes), expected);
    assert.ok(system.isOnCurve(bytes));
    if (expected === null) assert.deepEqual(bytes, new Uint8Array(size));
  }

  test(`${name}: each point with itself, its relatives and infinity`, () => {
    for (const a of points) {
      assertPoint(system.double(encode(a)), model.double(a));
      assertPoint(system.negate(encode(a)), model.negate(a));
      assertPoint(system.endomorphism(encode(a)), model.endomorphism(a));
      assert.equal(system.isInfinity(encode(a)), a === null);
      for (const b of [edgyPoint(), ...edge.relatives(a)]) {
        assertPoint(system.add(encode(a), encode(b)), model.add(a, b));
        assertPoint(system.subtract(encode(a), encode(b)), model.add(a, model.negate(b)));
        assert.equal(system.equals(encode(a), encode(b)), a?.x === b?.x && a?.y === b?.y);
      }
    }
  });

  test(`${name}: products`, () => {
    for (const { k, point, product, baseProduct } of products) {
      for (const suffix of ['', 'Unsafe']) {
        assertPoint(system[`multiply${suffix}`](encode(point), k), product);
        assertPoint(system[`multiplyBase${suffix}`](k), baseProduct);
      }
    }
  });

  const k = toBytes(random.below(N));
  const operations = (a, b) => [
    ...['add', 'subtract'].map((operation) => [operation, a, b]),
    ...['double', 'negate', 'endomorphism'].map((operation) => [operation, a]),
    ...['multiply', 'multiplyUnsafe'].map((operation) => [operation, a, k]),
  ];
  const withoutPoints = [['infinity'], ['base'], ['multiplyBase', k], ['multiplyBaseUnsafe', k]];

  test(`${name}: the output may be an input or overlap one, and nothing else is written`, () => {
    const start = concat(encode(points[3]), encode(points[4]));
    for (const offset of [0, size, 32]) {
      const buffer = start.slice();
      const [a, b, out] = [0, size, offset].map((at) => buffer.subarray(at, at + size));
      for (const [operation, ...args] of [...operations(a, b), ...withoutPoints]) {
        buffer.set(start);
        const expected = start.slice();
        expected.set(system[operation](...args), offset);
        assert.deepEqual(buffer, start);
        assert.equal(system[operation](...args, out), out);
        assert.deepEqual(buffer, expected, operation);
      }
    }
  });

  test(`${name}: a point off the curve is refused, and the output is left alone`, () => {
    const bad = edge.offCurvePoints.map((point) => concat(encodeAffine(point), size > 64 ? toBytes(1n) : []));
    if (size > 64) bad.push(...[2n, P, P + 1n].map((Z) => concat(encodeAffine(G), toBytes(Z))));
    const good = encode(G);
    const out = good.slice();
    for (const point of bad) {
      assert.equal(system.isOnCurve(point), false);
      const others = [
        ['equals', point, good],
        ['isInfinity', point],
        [size > 64 ? 'toAffine' : 'toPublicKey', point],
      ];
      for (const [operation, ...args] of [...operations(point, good), ...others]) {
        assert.throws(() => system[operation](...args, out), /: a must be a point on the curve/);
      }
      for (const operation of ['add', 'subtract', 'equals']) {
        assert.throws(() => system[operation](good, point, out), /: b must be a point on the curve/);
      }
      if (size === 64) assert.throws(() => jacobian.fromAffine(point), /curve/);
    }
    assert.deepEqual(out, good);
  });

  test(`${name}: a loop that passes its output allocates nothing`, () => {
    const [a, b] = [encode(points[3]), encode(points[4])];
    for (const [operation, ...args] of [...operations(a, b), ...withoutPoints]) {
      assert.equal(allocates(system[operation], ...args, new Uint8Array(size)), false, operation);
    }
    assert.equal(allocates(system.negate, a), true);
  });
}

test('conversion to affine, singly and in batches of every kind of size', () => {
  const inputs = Array.from({ length: 101 }, () => random.pick(points)).map((point) => ({
    given: anyJacobian(point),
    expected: encodeAffine(point),
  }));
  for (const { given, expected } of inputs) {
    assert.deepEqual(jacobian.toAffine(given), expected);
    assert.ok(jacobian.equals(jacobian.fromAffine(expected), given));
  }
  for (const length of [0, 1, 2, 3, 100, 4096, 4097]) {
    const list = Array.from({ length }, (_, i) => inputs[(i + length) % inputs.length]);
    const converted = jacobian.toAffineBatch(list.map(({ given }) => given));
    assert.deepEqual(concat(...converted), concat(...list.map(({ expected }) => expected)));
  }
  for (const list of [[null], [null, null], [null, G], [G, null], [G, null, null, G]]) {
    assert.deepEqual(jacobian.toAffineBatch(list.map(anyJacobian)), list.map(encodeAffine));
  }
});

test('a batch conversion may write over its inputs, and writes nothing if it refuses one', () => {
  const inputs = points.map(anyJacobian);
  const before = concat(...inputs);
  const outs = inputs.map((input) => input.subarray(0, 64)).toReversed();
  const last = inputs.length - 1;
  const refusals = [
    [inputs.with(last, concat(encodeAffine(G), toBytes(2n))), outs, /points\[15\] .* curve/],
    [inputs.with(last, encodeAffine(G)), outs, /points\[15\] must be 96 bytes/],
    [inputs, outs.with(last, inputs[0]), /outs\[15\] must be 64 bytes/],
    [inputs, outs.slice(1), /outs .* 16 points, got 15/],
    [inputs[0], undefined, /points must be an array/],
    [Array(2 ** 30), undefined, /points may have at most/],
  ];
  for (const [list, outputs, message] of refusals) {
    assert.throws(() => jacobian.toAffineBatch(list, outputs), message);
    assert.deepEqual(concat(...inputs), before);
  }
  assert.ok(jacobian.toAffineBatch(inputs, outs).every((result, i) => result === outs[i]));
  assert.deepEqual(outs, points.map(encodeAffine));
});

test('both y for an x, and public keys', () => {
  for (const x of [0n, P, P + 1n, edge.xWithoutPoint, ...Array.from({ length: 60 }, () => random.edgy(P))]) {
    for (const isOdd of [false, true]) {
      const point = model.liftX(x, isOdd);
      if (!point) {
        assert.throws(() => affine.liftX(toBytes(x), isOdd), /x must be/);
        continue;
      }
      assert.deepEqual(affine.liftX(toBytes(x), isOdd), encodeAffine(point));
      const key = model.encodePoint(point, random.bool());
      assert.deepEqual(affine.fromPublicKey(key), encodeAffine(point));
      assert.deepEqual(affine.toPublicKey(encodeAffine(point), key.length === 33), key);
    }
  }
  for (const key of edge.badPublicKeys) assert.throws(() => affine.fromPublicKey(key), /publicKey/);
  assert.throws(() => affine.toPublicKey(affine.infinity()), /infinity/);
  assert.throws(() => affine.liftX(toBytes(G.x), new Uint8Array(64)), /isOdd must be a boolean/);
});

test('the halves of a split add up to the scalar, and are short', () => {
  const powers = Array.from({ length: 256 }, (_, i) => [-1n, 0n, 1n].map((d) => 2n ** BigInt(i) + d)).flat();
  for (const k of [...scalars, ...powers, ...Array.from({ length: 1000 }, () => random.edgy(N))]) {
    const [k1, k2] = curve.splitScalar(toBytes(k)).map(toNumber);
    assert.equal(mod(k1 + k2 * LAMBDA, N), k);
    for (const half of [k1, k2]) assert.ok(half < N && (half < 2n ** 128n || N - half < 2n ** 128n), `${k}`);
  }
  const [k, other] = [toBytes(random.below(N)), new Uint8Array(32)];
  const expected = curve.splitScalar(k);
  assert.throws(() => curve.splitScalar(k, k, new Uint8Array(31)), /out2/);
  curve.splitScalar(k, k, other);
  assert.deepEqual([k, other], expected);
});

test('ECDSA with a given nonce', () => {
  for (const nonce of edge.edgeScalars) {
    const [digest, d] = [toBytes(random.edgy(2n ** 256n)), random.edgyNonZero(N)];
    const opts = { lowS: random.bool(), format: random.pick(['compact', 'recovered', 'der']) };
    assert.deepEqual(
      curve.signWithNonceDangerous(digest, toBytes(d), toBytes(nonce), opts),
      model.encodeSignature(model.signWithNonce(digest, d, nonce, opts), opts.format),
    );
  }
  const one = toBytes(1n);
  assert.throws(() => curve.signWithNonceDangerous(toBytes(N - G.x), one, one), /s = 0/);
});
