// The vectors of the main entry. Every expected value comes from the model or from known-answers.mjs.

import { call, method, property, repeat, returns, throws } from '../../checkers/vectors/cases.mjs';
import { concat, flipBit, toBytes, toHex, toNumber } from '../../support/bytes.mjs';
import * as edge from '../edge-cases.mjs';
import * as model from '../model.mjs';
import * as known from './known-answers.mjs';

const { G, N, P, encodePoint, encodeSignature, multiply, multiplyBase } = model;
const main = (path, ...args) => call(`main.${path}`, ...args);
const raw = { prehash: false };

function keyPair(random) {
  const d = random.below(N);
  const point = multiplyBase(d);
  return { d, point, secretKey: toBytes(d), publicKey: encodePoint(point), xOnly: toBytes(point.x) };
}

function* knownAnswers() {
  const { der, digest, publicKey } = known.highS;
  yield returns(main('verify', der, digest, publicKey, { ...raw, format: 'der' }), false);
  yield returns(main('verify', der, digest, publicKey, { ...raw, format: 'der', lowS: false }), true);

  const above = known.digestAboveN;
  for (const h of [above.digest, toBytes(toNumber(above.digest) - N)]) {
    yield returns(main('sign', h, toBytes(above.secretKey), raw), above.signature);
  }
  const { secretKey, point } = known.keyPair;
  yield returns(main('getPublicKey', toBytes(secretKey), false), encodePoint(point, false));

  const [a, b] = known.sharedSecret.secretKeys.map((k) => toBytes(k));
  const shared = main('getSharedSecret', a, main('getPublicKey', b));
  yield returns(method(shared, 'slice', 1), toBytes(known.sharedSecret.x));

  // R's x is r + N, which no signer meets by chance.
  for (const recovery of [2, 3]) {
    const signature = encodeSignature({ r: 2n, s: 7n, recovery }, 'recovered');
    const key = encodePoint(model.recover({ r: 2n, s: 7n, recovery }, toBytes(5n)));
    yield returns(main('recoverPublicKey', signature, toBytes(5n), raw), key);
    yield returns(main('verify', signature.slice(1), toBytes(5n), key, raw), true);
    yield returns(main('verify', signature, toBytes(5n), key, { ...raw, format: 'recovered' }), true);
    yield returns(method(main('precompute', key), 'verify', signature.slice(1), toBytes(5n), raw), true);
  }
}

function* keys(random) {
  const peer = keyPair(random);
  for (const k of edge.edgeScalars) {
    yield returns(main('getPublicKey', toBytes(k)), encodePoint(multiplyBase(k)));
    yield returns(main('getSharedSecret', toBytes(k), peer.publicKey), encodePoint(multiply(peer.point, k)));
  }
  const { d, secretKey } = keyPair(random);
  const shared = encodePoint(multiply(peer.point, d), false);
  yield returns(main('getSharedSecret', secretKey, encodePoint(peer.point, false), false), shared);

  for (const seed of [toBytes(0n, 48), toBytes(N - 2n, 48), toBytes(N - 1n, 48), random.bytes(65)]) {
    const k = model.secretKeyFromSeed(seed);
    const point = multiplyBase(k);
    yield returns(main('keygen', seed), { secretKey: toBytes(k), publicKey: encodePoint(point) });
    yield returns(main('schnorr.keygen', seed), { secretKey: toBytes(k), publicKey: toBytes(point.x) });
  }
  const longest = model.secretKeyFromSeed(new Uint8Array(1024).fill(0xff));
  yield returns(main('utils.randomSecretKey', repeat(1024, Uint8Array.of(0xff))), toBytes(longest));
  yield returns(main('utils.isValidSecretKey', toBytes(N - 1n)), true);
  yield returns(main('utils.isValidSecretKey', toBytes(N)), false);
  yield returns(main('utils.isValidPublicKey', peer.publicKey), true);
  yield returns(main('utils.isValidPublicKey', peer.publicKey, false), false);
}

function* ecdsa(random) {
  for (const [i, length] of [0, 1, 32, 55, 56, 64].entries()) {
    const { d, point, secretKey } = keyPair(random);
    const message = random.bytes(length);
    const digest = model.sha256(message);
    const format = ['compact', 'recovered', 'der'][i % 3];
    const suffix = i === 5 ? 'Async' : '';
    const options = { lowS: i % 2 === 0, ...(i > 2 && { extraEntropy: random.bytes(8 * i) }) };
    const signature = model.sign(digest, d, options);
    const encoded = encodeSignature(signature, format);
    const publicKey = encodePoint(point, i % 2 === 0);
    const checks = { format, lowS: options.lowS };
    yield returns(main('hash', message), digest);
    yield returns(main(`sign${suffix}`, message, secretKey, { ...options, format }), encoded);
    yield returns(main(`verify${suffix}`, encoded, message, publicKey, checks), true);
    yield returns(main('verify', encoded, concat(message, [0]), publicKey, checks), false);
    const recovered = encodeSignature(signature, 'recovered');
    const compression = { isCompressed: i % 2 === 0 };
    yield returns(main(`recoverPublicKey${suffix}`, recovered, message, compression), publicKey);
  }

  const { d, secretKey, publicKey } = keyPair(random);
  for (const digest of [0, 20, 32, 48].map((length) => random.bytes(length))) {
    yield returns(main('sign', digest, secretKey, raw), encodeSignature(model.sign(digest, d)));
  }
  const long = encodeSignature(model.sign(model.sha256(new Uint8Array(200_001).fill(7)), d));
  yield returns(main('sign', repeat(200_001, Uint8Array.of(7)), secretKey), long);
  const hedged = main('sign', toBytes(1n), secretKey, { extraEntropy: true });
  yield returns(main('verify', hedged, toBytes(1n), publicKey), true);

  // With these keys, the two halves of u1·G + u2·Q meet, cancel or share a y.
  const u = random.below(N);
  for (const point of edge.relatives(G).filter(Boolean)) {
    const { signature, digest, isValid } = edge.signatureFromScalars(point, u, u);
    const options = { ...raw, lowS: false };
    yield returns(main('verify', encodeSignature(signature), digest, encodePoint(point), options), isValid);
  }
}

function* schnorr(random) {
  for (const [i, length] of [0, 1, 32, 32, 55, 100].entries()) {
    const { d, secretKey, xOnly } = keyPair(random);
    const [message, aux] = [random.bytes(length), random.bytes(32)];
    const signature = model.schnorrSign(message, d, aux);
    const suffix = i === 5 ? 'Async' : '';
    yield returns(main('schnorr.getPublicKey', secretKey), xOnly);
    yield returns(main(`schnorr.sign${suffix}`, message, secretKey, aux), signature);
    yield returns(main(`schnorr.verify${suffix}`, signature, message, xOnly), true);
    yield returns(main('schnorr.verify', flipBit(signature, 100 * i), message, xOnly), false);
  }
  const { d, secretKey, xOnly } = keyPair(random);
  const long = model.schnorrSign(new Uint8Array(200_001).fill(7), d, toBytes(0n));
  yield returns(main('schnorr.sign', repeat(200_001, Uint8Array.of(7)), secretKey, toBytes(0n)), long);
  yield returns(main('schnorr.verify', main('schnorr.sign', xOnly, secretKey), xOnly, xOnly), true);
}

function* refusals(random) {
  const { d, secretKey, publicKey, xOnly } = keyPair(random);
  const message = random.bytes(4);
  const { r, s } = model.sign(model.sha256(message), d);
  const signature = encodeSignature({ r, s });
  const schnorrSignature = model.schnorrSign(message, d, toBytes(0n));

  for (const bad of [toBytes(0n), toBytes(N), secretKey.slice(1)]) {
    yield throws(main('getPublicKey', bad), RangeError);
    yield throws(main('sign', message, bad), RangeError);
    yield throws(main('schnorr.sign', message, bad), RangeError);
    yield throws(main('getSharedSecret', bad, publicKey), RangeError);
  }
  for (const bad of [toHex(secretKey), [1, 2], { length: 32 }, null]) {
    yield throws(main('sign', message, bad), TypeError);
    yield throws(main('verify', signature, bad, publicKey), TypeError);
  }
  for (const bad of edge.badPublicKeys) yield throws(main('getSharedSecret', secretKey, bad));
  const noPoint = concat([2], toBytes(edge.xWithoutPoint));
  yield returns(main('verify', signature, message, noPoint), false);
  yield returns(main('schnorr.verify', schnorrSignature, message, noPoint.slice(1)), false);
  yield returns(main('utils.isValidPublicKey', noPoint), false);
  yield throws(main('Point.fromBytes', noPoint));
  yield throws(main('precompute', noPoint));
  yield throws(main('tweak.negatePublicKey', noPoint));

  for (const bad of [
    { r: 0n, s },
    { r, s: 0n },
    { r: N, s },
    { r, s: N },
    { r, s: N - s },
  ]) {
    yield returns(main('verify', encodeSignature(bad), message, publicKey), false);
  }
  for (const bad of [concat(toBytes(P), toBytes(1n)), concat(schnorrSignature.slice(0, 32), toBytes(N))]) {
    yield returns(main('schnorr.verify', bad, message, xOnly), false);
  }
  const trailing = concat(encodeSignature({ r, s }, 'der'), [1]);
  yield returns(main('verify', trailing, message, publicKey, { format: 'der' }), false);
  yield throws(main('recoverPublicKey', concat([27], signature), message));
  yield throws(main('schnorr.verify', schnorrSignature, message, publicKey), RangeError);
  yield throws(main('keygen', random.bytes(47)), RangeError);
}

function* classes(random) {
  const [a, b] = [keyPair(random), keyPair(random)];
  const point = (value) =>
    value ? main('Point.fromBytes', encodePoint(value)) : { call: 'main.Point.ZERO' };
  const is = (result, value) => returns(method(result, 'toAffine'), value ?? { x: 0n, y: 0n });
  for (const other of [b.point, ...edge.relatives(a.point)]) {
    yield is(method(point(a.point), 'add', point(other)), model.add(a.point, other));
  }
  yield is(method(point(a.point), 'subtract', point(b.point)), model.add(a.point, model.negate(b.point)));
  yield is(method(point(a.point), 'double'), model.double(a.point));
  yield is(method(point(a.point), 'negate'), model.negate(a.point));
  for (const name of ['multiply', 'multiplyUnsafe']) {
    yield is(method(point(a.point), name, b.d), multiply(a.point, b.d));
    yield is(main(`Point.BASE.${name}`, b.d), b.point);
    yield throws(main(`Point.BASE.${name}`, N), RangeError);
  }
  yield returns(method(main('Point.BASE.multiplyUnsafe', 0n), 'is0'), true);
  yield returns(method(main('Point.BASE.double'), 'equals', main('Point.BASE.multiply', 2n)), true);
  yield returns(method(main('Point.fromAffine', a.point), 'toBytes'), a.publicKey);
  yield returns(method(main('Point.fromHex', toHex(a.publicKey)), 'toHex'), toHex(a.publicKey));
  yield returns(property(main('Point.BASE.assertValidity'), 'y'), G.y);
  yield returns(property(main('Point.CURVE'), 'n'), N);
  yield throws(method(main('Point.fromAffine', edge.offCurvePoints[0]), 'multiply', 2n));

  const points = [a.point, b.point, model.negate(a.point), a.point, null];
  const scalars = [random.below(N), random.below(N), 5n, 0n, 9n];
  for (const count of [1, 10, 200]) {
    const sum = main('Point.msmUnsafe', repeat(count, points.map(point)), repeat(count, scalars));
    yield is(sum, multiply(model.sumOfMultiples(points, scalars), BigInt(count)));
  }
  yield throws(main('Point.msmUnsafe', [point(G)], []), RangeError);

  const values = { r: 0x80n, s: N - 1n, recovery: 1 };
  const parsed = main('Signature.fromBytes', encodeSignature(values, 'der'), 'der');
  const recovered = method(method(parsed, 'addRecoveryBit', 1), 'toBytes', 'recovered');
  yield returns(recovered, encodeSignature(values, 'recovered'));
  yield returns(method(parsed, 'hasHighS'), true);

  yield returns(main('etc.hexToBytes', '00fF'), Uint8Array.of(0, 255));
  yield returns(main('etc.bytesToHex', Uint8Array.of(0, 255)), '00ff');
  yield returns(main('etc.concatBytes', Uint8Array.of(1), Uint8Array.of(2)), Uint8Array.of(1, 2));
  yield returns(main('etc.bytesToNumberBE', Uint8Array.of(1, 0)), 256n);
  yield returns(main('etc.numberToBytesBE', 256n), toBytes(256n));
  yield returns(main('etc.mod', -1n), P - 1n);
  yield returns(main('etc.invert', a.d, N), model.invert(a.d, N));
  yield returns(main('etc.secretKeyToScalar', a.secretKey), a.d);
  yield returns(property(main('etc.randomBytes', 5), 'length'), 5);
  yield throws(main('etc.abytes', Uint8Array.of(1), 2), RangeError);
}

function* tweaks(random) {
  const d = model.withEvenY(random.below(N));
  const point = multiplyBase(d);
  for (const [k, t] of [
    [d, random.below(N)],
    [N - d, random.below(N)],
    [d, 0n],
    [d, N - d],
    [d, N],
  ]) {
    const sum = model.tweak.addPoint(multiplyBase(k), t);
    const product = model.tweak.multiplyPoint(multiplyBase(k), t);
    const key = encodePoint(multiplyBase(k));
    const table = [
      ['addSecretKey', toBytes(k), model.tweak.addSecretKey(k, t), toBytes],
      ['multiplySecretKey', toBytes(k), model.tweak.multiplySecretKey(k, t), toBytes],
      ['addXOnlySecretKey', toBytes(k), model.tweak.addXOnlySecretKey(k, t), toBytes],
      ['addPublicKey', key, sum, encodePoint],
      ['multiplyPublicKey', key, product, encodePoint],
      ['addXOnly', toBytes(point.x), model.tweak.addPoint(point, t), model.toXOnly],
      ['multiplyXOnly', toBytes(point.x), model.tweak.multiplyPoint(point, t), model.toXOnly],
    ];
    for (const [name, input, result, encode] of table) {
      const invocation = main(`tweak.${name}`, input, toBytes(t));
      const isInRange = t < N && (t > 0n || name.startsWith('add'));
      yield result ? returns(invocation, encode(result)) : throws(invocation, isInRange ? Error : RangeError);
    }
  }
  const negated = model.negate(point);
  yield returns(main('tweak.negateSecretKey', toBytes(d)), toBytes(N - d));
  yield returns(main('tweak.negatePublicKey', encodePoint(point), false), encodePoint(negated, false));
  yield returns(main('tweak.negateXOnly', toBytes(point.x)), model.toXOnly(negated));
}

function* batches(random) {
  const signers = Array.from({ length: 4 }, () => ({ ...keyPair(random), message: random.bytes(8) }));
  for (const format of ['schnorr', 'recovered', 'compact']) {
    const good = signers.map(({ d, message, publicKey, xOnly }) =>
      format === 'schnorr'
        ? { message, publicKey: xOnly, signature: model.schnorrSign(message, d, toBytes(0n)) }
        : { message, publicKey, signature: encodeSignature(model.sign(model.sha256(message), d), format) },
    );
    const mixed = [good[0], { ...good[1], message: random.bytes(8) }, null, good[2]];
    const verify = (items) =>
      format === 'schnorr' ? main('schnorr.verifyBatch', items) : main('verifyBatch', items, { format });
    yield returns(verify([]), []);
    yield returns(verify(repeat(75, good)), repeat(300, [true]));
    yield returns(verify(repeat(10, mixed)), repeat(10, [true, false, false, true]));
  }
}

function* preparedKeys(random) {
  for (const window of [4, 7, 9]) {
    const { d, point, publicKey, xOnly } = keyPair(random);
    const [message, k] = [random.bytes(8), random.below(N)];
    const prepared = main('precompute', publicKey, { window });
    const signature = encodeSignature(model.sign(model.sha256(message), d));
    const schnorrSignature = model.schnorrSign(message, d, toBytes(0n));
    yield returns(main('setBaseWindow', window + 1), null);
    yield returns(main('verify', signature, message, publicKey), true);
    yield returns(method(prepared, 'verify', signature, message), true);
    yield returns(method(prepared, 'verify', signature, flipBit(message, 0)), false);
    yield returns(method(prepared, 'verifySchnorr', schnorrSignature, message), true);
    yield returns(method(main('precompute', xOnly), 'verifySchnorr', schnorrSignature, message), true);
    yield returns(method(prepared, 'getSharedSecret', toBytes(k)), encodePoint(multiply(point, k)));
  }
  yield throws(main('precompute', encodePoint(G), { window: 40 }), RangeError);
  yield throws(main('setBaseWindow', 40), RangeError);
}

function* host() {
  yield returns(main('isSupported'), true);
  yield returns(main('ready'), null);
}

export const mainSections = [
  knownAnswers,
  keys,
  ecdsa,
  schnorr,
  refusals,
  classes,
  tweaks,
  batches,
  preparedKeys,
  host,
];
