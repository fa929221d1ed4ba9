// Signatures built to reach the rare cases of verification, through every function that verifies or recovers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { concat, toBytes, toHex } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as edge from '../edge-cases.mjs';
import * as model from '../model.mjs';
import * as twist from '../twist.mjs';
import { lib } from './library.mjs';
import { ecdsaScheme, schnorrScheme, signedItems } from './signed.mjs';

const { G, LAMBDA, N, P, encodePoint, encodeSignature, mod } = model;
const raw = { prehash: false, lowS: false };
const divide = (a, b) => mod(a * model.invert(b, N), N);

/** Each case is an item with a `label` and its verdict, `valid`. A key that is a point has `isKey`. */
function assertVerdicts(scheme, cases) {
  const assertAll = (how, verdicts, list = cases) => {
    const wrong = list.filter((item, i) => verdicts[i] !== item.valid);
    const shown = wrong.slice(0, 5).map((item) => `${item.label}, key ${toHex(item.publicKey)}`);
    assert.deepEqual(
      shown,
      [],
      `${scheme.name}, ${how}: ${wrong.length} wrong, such as\n${shown.join('\n')}`,
    );
  };
  assertAll('singly', cases.map(scheme.verify));
  assertAll('in one batch', scheme.verifyBatch(cases));
  assertAll(
    'as a batch of one',
    cases.map((item) => scheme.verifyBatch([item])[0]),
  );

  // A batch whose sum fails falls back to single checks, which would hide a sum that accepts too much.
  const good = signedItems(scheme, new Random('good'), 8);
  const amongGood = cases.map((item, i) => {
    const verdicts = scheme.verifyBatch(good.toSpliced(i % 9, 0, item));
    assert.ok(verdicts.toSpliced(i % 9, 1).every(Boolean), `${item.label} spoils its neighbours`);
    return verdicts[i % 9];
  });
  assertAll('among good items', amongGood);

  const keyed = cases.filter((item) => item.isKey);
  const prepared = keyed.map((item) =>
    scheme.verifyPrepared(lib.precompute(item.publicKey, { window: 4 }), item),
  );
  assertAll('with a prepared key', prepared, keyed);
}

/** Each case has a `signature` as the model takes it, and `fitsId` if its recovery id leads to its key. */
function assertEcdsaVerdicts(cases) {
  for (const format of ['compact', 'recovered']) {
    assertVerdicts(
      ecdsaScheme({ ...raw, format }),
      cases.map((item) => ({
        ...item,
        signature: encodeSignature(item.signature, format),
        valid: item.valid && (format === 'compact' || item.fitsId),
      })),
    );
  }
}

/** Checks recovery against the model. Gives cases for the key in both forms, its negation and the other y of R. */
function casesAround(label, point, signature, message) {
  return [signature, { ...signature, recovery: signature.recovery ^ 1 }].flatMap((variant, i) => {
    const signer = model.recover(variant, message);
    const recover = () => lib.recoverPublicKey(encodeSignature(variant, 'recovered'), message, raw);
    if (signer) assert.deepEqual(recover(), encodePoint(signer), label);
    else assert.throws(recover, /no public key/, label);

    return [point, model.negate(point)].flatMap((key, j) => {
      const valid = model.verify(variant, message, key, raw);
      const fitsId = signer?.x === key.x && signer.y === key.y;
      const forms = i + j === 0 ? [true, false] : [true];
      return forms.map((isCompressed) => {
        const publicKey = encodePoint(key, isCompressed);
        return { label, signature: variant, message, publicKey, isKey: true, valid, fitsId };
      });
    });
  });
}

/** A signature for which verification computes u1·G + u2·P, and expects the point `R`. */
function aimedAt(R, u1, u2) {
  const r = R.x % N;
  const s = divide(r, u2);
  const recovery = (R.x >= N ? 2 : 0) + Number(model.hasOddY(R));
  return { signature: { r, s, recovery }, message: toBytes(mod(u1 * s, N)) };
}

// u1·G as a multiple of u2·P. Then one is infinity, or two of the parts and their sum share an x or a y.
const RATIOS = [0n, ...[1n, 2n, divide(1n, 2n), LAMBDA, LAMBDA ** 2n].flatMap((ratio) => [ratio, -ratio])];

test('ECDSA where u1·G and u2·P meet, cancel or vanish, under keys of either parity', () => {
  const random = new Random('meeting');
  const cases = [];
  for (const [d, u2] of [
    [1n, 1n],
    [LAMBDA, random.edgyNonZero(N)],
    [random.below(N), random.below(N)],
  ]) {
    const point = model.multiplyBase(d);
    for (const ratio of RATIOS) {
      const { signature, digest } = edge.signatureFromScalars(point, ratio * u2 * d, u2);
      cases.push(...casesAround(`u1·G = ${ratio}·u2·P`, point, signature, digest));
    }
    // With parts that are equal or opposite, a wrong formula tends to give one of them, or to accept any r.
    const part = model.multiply(point, u2);
    for (const R of [part, model.double(part), model.multiplyBase(random.below(N))]) {
      for (const sign of [1n, 0n]) {
        const { signature, message } = aimedAt(R, sign * u2 * d, u2);
        cases.push(...casesAround(`u1·G = ${sign}·u2·P, with another r`, point, signature, message));
      }
    }
  }
  assert.deepEqual(new Set(cases.map((item) => item.valid)), new Set([true, false]));
  assertEcdsaVerdicts(cases);
});

test('ECDSA with scalars at the edges of the split, under small multiples of G and tiny coordinates', () => {
  const random = new Random('edges');
  const points = [G, model.multiplyBase(2n), model.multiplyBase(15n), edge.smallX, edge.smallY];
  const cases = edge.edgeScalars.flatMap((u2, i) => {
    const point = points[i % points.length];
    const { signature, digest } = edge.signatureFromScalars(point, random.pick(edge.edgeScalars), u2);
    return casesAround(`u2 = ${u2}`, point, signature, digest);
  });
  assertEcdsaVerdicts(cases);
});

test('ECDSA where the x of R is n or more, and where r + n would wrap past p', () => {
  const random = new Random('overflow');
  const firstPoint = (x, step) => model.liftX(x) ?? firstPoint(x + step, step);
  const cases = [firstPoint(N + 1n, 1n), firstPoint(P - 1n, -1n), edge.smallX].flatMap((R) =>
    [0n, random.below(N)].flatMap((u1) => {
      const u2 = random.below(N);
      const point = model.sumOfMultiples([R, G], [divide(1n, u2), divide(-u1, u2)]);
      const { signature, message } = aimedAt(R, u1, u2);
      assert.ok(model.verify(signature, message, point, raw));
      const otherHalf = { ...signature, recovery: signature.recovery ^ 2 };
      const found = [signature, otherHalf].flatMap((each) => casesAround(`x = ${R.x}`, point, each, message));
      if (R.x >= N) return found;
      // Here r + n = x + p.
      const wrapped = aimedAt({ x: R.x + P, y: R.y }, u1, u2);
      return [...found, ...casesAround('r + n > p', point, wrapped.signature, wrapped.message)];
    }),
  );
  assertEcdsaVerdicts(cases);
});

const offCurveXs = (() => {
  const random = new Random('twist');
  const many = Array.from({ length: 30 }, () => twist.randomOffCurveX(random));
  const all = [...twist.smallOrderXs(random), edge.xWithoutPoint, ...many];
  assert.ok(all.every((x) => !model.liftX(x)));
  return all;
})();

test('ECDSA refuses a key whose x is off the curve, even with a signature that holds on the twist', () => {
  const random = new Random('twist, ECDSA');
  const u1 = random.below(N);
  const basePart = model.multiplyBase(u1);
  const cases = offCurveXs.flatMap((x) => {
    const point = twist.twistPointWithX(x);
    const forgeries = [];
    // With a digest of zero, R is u2·P alone, and its x does not depend on the missing y.
    for (const [k1, k2] of [
      [1n, 0n],
      [2n, 0n],
      [0n, 1n],
      [random.below(2n ** 20n) + 1n, random.below(2n ** 20n)],
    ]) {
      const parts = [twist.multiplyOnTwist(point, k1), model.endomorphism(twist.multiplyOnTwist(point, k2))];
      const product = model.add(...parts);
      const R = product && { x: twist.xOfTwistPoint(product), y: product.y };
      if (R?.x) forgeries.push(['u1 = 0', aimedAt(R, 0n, k1 + k2 * LAMBDA)]);
    }
    // A key of small order can vanish, which leaves u1·G.
    for (const u2 of [3n * 13n * 3319n * 22639n, random.below(N)]) {
      forgeries.push(['R = u1·G', aimedAt(basePart, u1, u2)]);
    }
    // A square root that nobody checks gives this y.
    const unchecked = { x, y: model.pow(x ** 3n + 7n, (P + 1n) / 4n) };
    forgeries.push(['unchecked root', aimedAt(model.add(basePart, unchecked), u1, 1n)]);
    return forgeries.flatMap(([label, forgery]) =>
      [2, 3].map((prefix) => ({ ...forgery, label, publicKey: concat([prefix], toBytes(x)), valid: false })),
    );
  });
  assertEcdsaVerdicts(cases);
});

test('Schnorr refuses a key whose x is off the curve, even where its multiple vanishes', () => {
  const random = new Random('twist, Schnorr');
  const k = model.withEvenY(random.below(N));
  const signature = concat(model.schnorrPublicKey(k), toBytes(k));
  const scheme = schnorrScheme();
  const forge = (x) => ({ label: 'R = s·G', signature, message: random.bytes(8), publicKey: toBytes(x) });
  // One challenge in 3, or in 13, is a multiple of a small order.
  const forgeries = (count) => offCurveXs.flatMap((x) => Array.from({ length: count }, () => forge(x)));
  assertVerdicts(
    scheme,
    forgeries(6).map((item) => ({ ...item, valid: false })),
  );
  assert.deepEqual(forgeries(40).filter(scheme.verify), []);
});

test('an r that is off the curve recovers no key and never verifies', () => {
  const random = new Random('twist, r');
  const publicKey = encodePoint(model.multiplyBase(random.below(N)));
  const aboveN = [1n, 2n, 3n, 4n, 5n, 6n, 7n, 8n].map((r) => N + r).filter((x) => !model.liftX(x));
  const xs = [...offCurveXs, ...aboveN].filter((x) => x % N !== 0n);
  const cases = xs.flatMap((x) =>
    [0n, 1n].map((y) => {
      const { signature, message } = aimedAt({ x, y }, y * random.below(N), random.pick([1n, 39n, LAMBDA]));
      const recover = () => lib.recoverPublicKey(encodeSignature(signature, 'recovered'), message, raw);
      assert.throws(recover, /belongs to no point/);
      return { label: `x = ${x}`, signature, message, publicKey, isKey: true, valid: false };
    }),
  );
  assertEcdsaVerdicts(cases);
  assertVerdicts(
    schnorrScheme(),
    [0n, ...xs].map((x) => ({
      ...cases[0],
      signature: concat(toBytes(x), toBytes(random.edgyNonZero(N))),
      publicKey: publicKey.slice(1),
    })),
  );
});

test('Schnorr with the wrong parity of key or nonce, and where s·G and e·P meet or cancel', () => {
  const random = new Random('parity');
  const cases = [1n, 2n, LAMBDA, random.below(N), random.below(N)].flatMap((secret) => {
    const d = model.withEvenY(secret);
    const [publicKey, message] = [model.schnorrPublicKey(d), random.bytes(32)];
    const item = (label, r, makeS, valid = false) => {
      const s = mod(makeS(model.schnorrChallenge(r, publicKey, message)), N);
      return { label, signature: concat(r, toBytes(s)), message, publicKey, isKey: true, valid };
    };
    // The nonce may be the key itself, which makes R equal to P.
    return [d, model.withEvenY(random.below(N))].flatMap((k) => {
      const r = model.schnorrPublicKey(k);
      return [
        item('valid', r, (e) => k + e * d, true),
        item('odd R', r, (e) => -k + e * d),
        item('odd P', r, (e) => k - e * d),
        item('odd R and P', r, (e) => -k - e * d),
        item('infinity, with r = 0', toBytes(0n), (e) => e * d),
        ...RATIOS.map((ratio) => item(`s·G = ${ratio}·e·P`, r, (e) => ratio * e * d)),
      ];
    });
  });
  assertVerdicts(schnorrScheme(), cases);
});

test('a key with a bad encoding is refused, even when it would reduce to the signer', () => {
  const random = new Random('encodings');
  const cases = [G, edge.smallX, edge.smallY].flatMap((point) =>
    [0n, random.below(N)].flatMap((u1) => {
      const { signature, digest } = edge.signatureFromScalars(point, u1, random.below(N));
      const keys = [...edge.badPublicKeys, concat([2], toBytes(P + edge.smallX.x)), toBytes(point.x)];
      return keys.map((publicKey) => ({ label: 'key', signature, message: digest, publicKey, valid: false }));
    }),
  );
  assertEcdsaVerdicts(cases);
});

test('every function that takes a key refuses an x that is off the curve', () => {
  const one = toBytes(1n);
  for (const x of offCurveXs) {
    for (const prefix of [2, 3]) {
      const key = concat([prefix], toBytes(x));
      assert.equal(lib.utils.isValidPublicKey(key), false);
      assert.throws(() => lib.getSharedSecret(one, key), /publicKey.*curve/);
      assert.throws(() => lib.Point.fromBytes(key), /publicKey.*curve/);
      assert.throws(() => lib.precompute(key), /publicKey.*curve/);
      for (const name of ['addPublicKey', 'multiplyPublicKey', 'negatePublicKey']) {
        assert.throws(() => lib.tweak[name](key, one), /publicKey.*curve/);
      }
    }
    assert.throws(() => lib.precompute(toBytes(x)), /publicKey.*curve/);
    for (const name of ['addXOnly', 'multiplyXOnly', 'negateXOnly']) {
      assert.throws(() => lib.tweak[name](toBytes(x), one), /publicKey.*curve/);
    }
  }
});
