// Every outside file of secp256k1 vectors. The row counts are asserted, so that no loop passes by being empty.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { concat, fromHex, toBytes, toHex, toNumber, utf8 } from '../../support/bytes.mjs';
import { needsOutsideVectors, readOutsideJson, readOutsideText } from '../../support/outside-vectors.mjs';
import * as model from '../model.mjs';
import { curve, lib } from './library.mjs';

const { Point, Signature, schnorr, tweak } = lib;
const { affine, jacobian } = curve;
const raw = { prehash: false };

const outside = (name, body) => test(name, needsOutsideVectors, body);
const assertHex = (bytes, hex) => assert.equal(toHex(bytes), hex.toLowerCase());
const joined = (...hexes) => fromHex(hexes.join(''));
const lines = (path) => readOutsideText(path).trim().split(/\r?\n/);

function counted(count, rows) {
  assert.equal(rows.length, count);
  return rows;
}

outside('BIP340', () => {
  const items = [];
  const verdicts = [];
  for (const line of counted(19, lines('bip340/test-vectors.csv').slice(1))) {
    const columns = line.split(',');
    const [secretKey, publicKey, aux, message, signature] = columns.slice(1, 6).map(fromHex);
    const isValid = columns[6] === 'TRUE';
    if (secretKey.length > 0) {
      assert.deepEqual(schnorr.getPublicKey(secretKey), publicKey);
      assert.deepEqual(schnorr.sign(message, secretKey, aux), signature);
      assert.deepEqual(model.schnorrSign(message, toNumber(secretKey), aux), signature);
    }
    assert.equal(schnorr.verify(signature, message, publicKey), isValid, line);
    assert.equal(model.schnorrVerify(signature, message, publicKey), isValid, line);
    if (model.liftX(toNumber(publicKey))) {
      assert.equal(lib.precompute(publicKey).verifySchnorr(signature, message), isValid, line);
    }
    items.push({ signature, message, publicKey });
    verdicts.push(isValid);
  }
  assert.deepEqual(schnorr.verifyBatch(items), verdicts);
  // Alone among good items, a bad one has to be caught by the batch's own sum.
  const good = Array(4)
    .fill(items.filter((_, i) => verdicts[i]))
    .flat();
  for (const [i, item] of items.entries()) {
    assert.deepEqual(schnorr.verifyBatch([item, ...good]), [verdicts[i], ...good.map(() => true)]);
  }
});

outside('BIP341', () => {
  const { scriptPubKey, keyPathSpending } = readOutsideJson('bip341/wallet-test-vectors.json');
  for (const { given, intermediary, expected } of counted(7, scriptPubKey)) {
    const { publicKey, parity } = tweak.addXOnly(fromHex(given.internalPubkey), fromHex(intermediary.tweak));
    assertHex(publicKey, intermediary.tweakedPubkey);
    for (const block of expected.scriptPathControlBlocks ?? []) assert.equal(parity, fromHex(block)[0] & 1);
  }
  for (const { given, intermediary, expected } of counted(7, keyPathSpending[0].inputSpending)) {
    assertHex(schnorr.getPublicKey(fromHex(given.internalPrivkey)), intermediary.internalPubkey);
    const secretKey = tweak.addXOnlySecretKey(fromHex(given.internalPrivkey), fromHex(intermediary.tweak));
    assertHex(secretKey, intermediary.tweakedPrivkey);
    assertHex(
      schnorr.sign(fromHex(intermediary.sigHash), secretKey, toBytes(0n)),
      expected.witness[0].slice(0, 128),
    );
  }
});

outside('noble-curves: ECDSA', () => {
  const { valid, invalid, extraEntropy } = readOutsideJson('noble-curves/ecdsa.json');
  for (const row of counted(2019, valid)) {
    const [secretKey, digest] = [fromHex(row.d), fromHex(row.m)];
    const recovered = lib.sign(digest, secretKey, { ...raw, format: 'recovered' });
    assertHex(recovered.slice(1), row.signature);
    const publicKey = lib.getPublicKey(secretKey);
    assert.equal(lib.verify(recovered.slice(1), digest, publicKey, raw), true);
    assert.deepEqual(lib.recoverPublicKey(recovered, digest, raw), publicKey);
  }
  for (const { d, m } of counted(4, invalid.sign))
    assert.throws(() => lib.sign(fromHex(m), fromHex(d), raw), RangeError);
  for (const { Q, m, signature, description } of counted(25, invalid.verify)) {
    assert.equal(lib.verify(fromHex(signature), fromHex(m), fromHex(Q), raw), false, description);
  }
  const extras = {
    signature: undefined,
    extraEntropy0: toBytes(0n),
    extraEntropy1: toBytes(1n),
    extraEntropyRand: fromHex('6e723d3fd94ed5d2b6bdd4f123364b0f3ca52af829988a63f8afe91d29db1c33'),
    extraEntropyN: toBytes(model.N),
    extraEntropyMax: toBytes(2n ** 256n - 1n),
  };
  for (const row of counted(5, extraEntropy)) {
    for (const [column, extra] of Object.entries(extras)) {
      assertHex(lib.sign(fromHex(row.m), fromHex(row.d), { ...raw, extraEntropy: extra }), row[column]);
    }
  }
});

outside('noble-curves: RFC 6979 nonces', () => {
  for (const row of counted(10, readOutsideJson('noble-curves/rfc6979.json'))) {
    const [digest, secretKey] = [model.sha256(utf8(row.message)), fromHex(row.d)];
    assert.deepEqual(
      lib.sign(utf8(row.message), secretKey),
      curve.signWithNonceDangerous(digest, secretKey, fromHex(row.k0)),
    );
    // No known input makes the library go on to a later candidate, so those check the model.
    const stream = model.nonces(digest, toNumber(secretKey));
    const candidates = Array.from({ length: 16 }, () => toBytes(stream.next().value));
    for (const i of [0, 1, 15]) assertHex(candidates[i], row[`k${i}`]);
  }
});

outside('noble-curves: points', () => {
  const { valid, invalid } = readOutsideJson('noble-curves/points.json');
  for (const { P, expected } of counted(2029, valid.isPoint))
    assert.equal(lib.utils.isValidPublicKey(fromHex(P)), expected, P);

  const operations = {
    pointAdd: [118, 38, ({ P, Q }) => Point.fromHex(P).add(Point.fromHex(Q)).toBytes()],
    pointAddScalar: [23, 26, ({ P, d }) => tweak.addPublicKey(fromHex(P), fromHex(d))],
    pointCompress: [240, 19, ({ P, compress }) => Point.fromHex(P).toBytes(compress)],
    pointFromScalar: [16, 4, ({ d }) => lib.getPublicKey(fromHex(d))],
    pointMultiply: [6, 23, ({ P, d }) => tweak.multiplyPublicKey(fromHex(P), fromHex(d))],
  };
  for (const [name, [validCount, invalidCount, operation]] of Object.entries(operations)) {
    for (const row of counted(validCount, valid[name])) {
      if (row.expected === null) assert.throws(() => operation(row), /infinity/);
      else assertHex(operation(row), row.expected);
    }
    for (const row of counted(invalidCount, invalid[name])) {
      // The file refuses to add a tweak of 0. We accept it, as BIP32 libraries do.
      if (row.description.includes("doesn't accept 0")) assertHex(operation(row), row.P);
      else
        assert.throws(
          () => operation(row),
          /publicKey|point|tweak|secretKey|infinity/,
          `${name}: ${row.description}`,
        );
    }
  }
});

outside('noble-curves: multiples', () => {
  for (const line of counted(45, lines('noble-curves/privates-2.txt'))) {
    const [k, x, y] = line.split(':');
    assertHex(lib.getPublicKey(toBytes(BigInt(k)), false), `04${x}${y}`);
  }
  for (const row of counted(3, readOutsideJson('noble-curves/endomorphism.json'))) {
    const point = Point.fromAffine({ x: BigInt(row.ax), y: BigInt(row.ay) });
    const expected = { x: BigInt(row.cx), y: BigInt(row.cy) };
    assert.deepEqual(point.multiply(BigInt(row.scalar)).toAffine(), expected);
    assert.deepEqual(point.multiplyUnsafe(BigInt(row.scalar)).toAffine(), expected);
  }
});

outside('DER', () => {
  // Each string ends in Bitcoin's sighash byte, which is no part of DER.
  const parse = (hex) => Signature.fromBytes(fromHex(hex.slice(0, -2)), 'der');
  const assertRoundTrip = (hex) => assertHex(parse(hex).toBytes('der'), hex.slice(0, -2));

  const [zeros, ...canonical] = counted(5, readOutsideJson('der/sig_canonical.json'));
  assert.throws(() => parse(zeros), RangeError);
  canonical.forEach(assertRoundTrip);

  const labelled = counted(31, readOutsideJson('der/sig_noncanonical.json'));
  for (let i = 1; i < labelled.length; i += 2) {
    if (labelled[i] === 'hashtype:') assertRoundTrip(labelled[i + 1]);
    else assert.throws(() => parse(labelled[i + 1]), /DER/, labelled[i]);
  }

  const { valid, invalid } = readOutsideJson('der/signature.json');
  for (const { hex, raw: values, exception } of [...counted(7, valid), ...counted(17, invalid)]) {
    if (values) {
      assertHex(parse(hex).toBytes(), values.r + values.s);
      assertRoundTrip(hex);
    } else assert.throws(() => parse(hex), /DER/, exception);
  }
});

outside('ekliptic: addition and doubling', () => {
  const point = (row, i) => joined(row[`x${i}`], row[`y${i}`], row[`z${i}`]);
  const inAffine = (row, i) => model.encodeAffine(model.decodeCoordinates(point(row, i)));
  for (const row of counted(248, readOutsideJson('ekliptic/jacobi_addition.json'))) {
    assert.deepEqual(jacobian.toAffine(jacobian.add(point(row, 1), point(row, 2))), inAffine(row, 3));
    assert.equal(jacobian.equals(jacobian.subtract(point(row, 3), point(row, 2)), point(row, 1)), true);
    assert.deepEqual(affine.add(inAffine(row, 1), inAffine(row, 2)), inAffine(row, 3));
  }
  for (const row of counted(119, readOutsideJson('ekliptic/jacobi_doubling.json'))) {
    assert.deepEqual(jacobian.toAffine(jacobian.double(point(row, 1))), inAffine(row, 3));
    assert.deepEqual(affine.double(inAffine(row, 1)), inAffine(row, 3));
  }
});

outside('ekliptic: multiplication and conversion', () => {
  for (const row of counted(9, readOutsideJson('ekliptic/jacobi_multiplication.json'))) {
    const [point, k] = [joined(row.x1, row.y1), fromHex(row.k)];
    for (const name of ['multiply', 'multiplyUnsafe']) {
      assertHex(affine[name](point, k), row.x2 + row.y2);
      assertHex(jacobian.toAffine(jacobian[name](jacobian.fromAffine(point), k)), row.x2 + row.y2);
    }
  }
  const rows = counted(6, readOutsideJson('ekliptic/jacobi_point.json'));
  const points = rows.map((row) => joined(row.jacobiX, row.jacobiY, row.jacobiZ));
  const expected = rows.map((row) => joined(row.x, row.y));
  assert.deepEqual(
    points.map((point) => jacobian.toAffine(point)),
    expected,
  );
  assert.deepEqual(jacobian.toAffineBatch(points), expected);

  for (const { x, evenY, oddY } of counted(5, readOutsideJson('ekliptic/negated_point.json'))) {
    assertHex(affine.liftX(fromHex(x)), x + evenY);
    assertHex(affine.liftX(fromHex(x), true), x + oddY);
    assertHex(affine.negate(joined(x, evenY)), x + oddY);
  }
});

outside('ekliptic: ECDSA with a given nonce', () => {
  for (const { hash, d, nonce, r, s } of counted(391, readOutsideJson('ekliptic/ecdsa.json'))) {
    const signature = curve.signWithNonceDangerous(fromHex(hash), fromHex(d), fromHex(nonce));
    assert.deepEqual(signature, concat(fromHex(r), fromHex(s)));
    assert.equal(lib.verify(signature, fromHex(hash), lib.getPublicKey(fromHex(d)), raw), true);
  }
});
