// The vectors of glasscurve/curve. Every expected value comes from the model.

import { call, returns, throws } from '../../checkers/vectors/cases.mjs';
import { toBytes } from '../../support/bytes.mjs';
import * as edge from '../edge-cases.mjs';
import * as model from '../model.mjs';

const { G, N, P, encodeAffine, encodeJacobian, multiplyBase } = model;
const curve = (path, ...args) => call(`curve.${path}`, ...args);

function* arithmetic(random) {
  const [a, b] = [multiplyBase(random.below(N)), multiplyBase(random.below(N))];
  const k = random.below(N);
  for (const system of ['affine', 'jacobian']) {
    const encode = (point) =>
      system === 'affine' ? encodeAffine(point) : encodeJacobian(point, random.below(P));
    const use = (name, ...args) => curve(`${system}.${name}`, ...args);
    // A Jacobian result may have any Z, so it is compared as an affine point.
    const is = (result, point) =>
      returns(system === 'affine' ? result : curve('jacobian.toAffine', result), encodeAffine(point));

    yield is(use('infinity'), null);
    yield is(use('base'), G);
    for (const other of [b, a, model.negate(a), model.negate(model.endomorphism(a)), null]) {
      yield is(use('add', encode(a), encode(other)), model.add(a, other));
    }
    yield is(use('subtract', encode(a), encode(b)), model.add(a, model.negate(b)));
    yield is(use('double', encode(a)), model.double(a));
    yield is(use('negate', encode(a)), model.negate(a));
    yield is(use('endomorphism', encode(a)), model.endomorphism(a));
    for (const suffix of ['', 'Unsafe']) {
      yield is(use(`multiplyBase${suffix}`, toBytes(k)), multiplyBase(k));
      yield is(use(`multiply${suffix}`, encode(a), toBytes(k)), model.multiply(a, k));
      yield is(use(`multiply${suffix}`, use('base'), toBytes(0n)), null);
      yield throws(use(`multiplyBase${suffix}`, toBytes(N)), RangeError);
    }
    yield returns(use('equals', encode(a), encode(a)), true);
    yield returns(use('equals', encode(a), encode(model.negate(a))), false);
    yield returns(use('isInfinity', use('infinity')), true);
    yield returns(use('isInfinity', use('base')), false);
    yield returns(use('isOnCurve', encode(a)), true);
    yield returns(use('isOnCurve', encode(edge.offCurvePoints[0])), false);
    yield throws(use('multiply', encode(edge.offCurvePoints[0]), toBytes(k)));
  }
}

function* conversions(random) {
  const a = multiplyBase(random.below(N));
  yield returns(curve('jacobian.toAffine', curve('jacobian.fromAffine', encodeAffine(a))), encodeAffine(a));
  const points = [a, null, G];
  const jacobians = points.map((point) => encodeJacobian(point, random.below(P)));
  yield returns(curve('jacobian.toAffineBatch', jacobians), points.map(encodeAffine));
  yield returns(curve('affine.fromPublicKey', model.encodePoint(a)), encodeAffine(a));
  yield returns(curve('affine.toPublicKey', encodeAffine(a)), model.encodePoint(a));
  for (const isOdd of [false, true]) {
    yield returns(curve('affine.liftX', toBytes(a.x), isOdd), encodeAffine(model.liftX(a.x, isOdd)));
  }
  yield throws(curve('affine.liftX', toBytes(edge.xWithoutPoint)));
}

function* scalars(random) {
  const [digest, d, nonce] = [random.bytes(32), random.below(N), random.below(N)];
  for (const options of [{}, { lowS: false, format: 'recovered' }]) {
    const signature = model.encodeSignature(model.signWithNonce(digest, d, nonce, options), options.format);
    yield returns(curve('signWithNonceDangerous', digest, toBytes(d), toBytes(nonce), options), signature);
  }
  yield throws(curve('signWithNonceDangerous', digest, toBytes(d), toBytes(0n)), RangeError);
}

export const curveSections = [arithmetic, conversions, scalars];
