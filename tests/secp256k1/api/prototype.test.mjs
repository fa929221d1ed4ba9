// What lies on Object.prototype is not the caller's input. What lies on the caller's own prototype is.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { hostIn } from '../../checkers/api/host.mjs';
import { polluted } from '../../checkers/api/pollute.mjs';
import { toBytes } from '../../support/bytes.mjs';
import { curve, lib } from './library.mjs';

const [nostr, ox] = await Promise.all(['glasscurve/nostr', 'glasscurve/ox'].map(hostIn().importEntry));

const secretKey = toBytes(7n);
const message = toBytes(9n);
const publicKey = lib.getPublicKey(secretKey);
const signature = lib.sign(message, secretKey);
const ofDigest = lib.sign(message, secretKey, { prehash: false });
const template = () => ({ kind: 1, created_at: 1, tags: [['t', 'a']], content: 'hello' });

function signedEvent(event) {
  nostr.finalizeEvent(event, secretKey, message);
  return event;
}

function outcome(call) {
  try {
    return call();
  } catch (error) {
    return error.code;
  }
}

test('a missing option, field or element is not filled in from Object.prototype', async () => {
  const { content, ...withoutContent } = signedEvent(template());
  const { x, y } = lib.Point.BASE;
  const hole = new Array(1);
  const cases = [
    [{ prehash: false }, () => lib.sign(message, secretKey)],
    [{ prehash: false }, () => ox.engine().sign(message, secretKey, {})],
    [{ prehash: false }, () => ox.engine().verify(signature, message, publicKey, {})],
    [{ extraEntropy: message }, () => ox.engine().sign(message, secretKey, { prehash: true })],
    [{ format: 'der' }, () => curve.signWithNonceDangerous(message, secretKey, message)],
    [{ window: 4 }, () => lib.precompute(publicKey).window],
    [{ publicKey }, () => lib.verifyBatch([{ signature, message }])],
    [{ 0: { signature, message, publicKey } }, () => lib.verifyBatch(hole)],
    [{ y }, () => lib.Point.fromAffine({ x })],
    [{ 0: 1n }, () => lib.Point.msmUnsafe([lib.Point.BASE], hole)],
    [{ 0: curve.jacobian.base() }, () => curve.jacobian.toAffineBatch(hole)],
    [{ content }, () => nostr.verifyEvents([withoutContent])],
    [{ content }, () => signedEvent({ ...withoutContent })],
    [{ 0: 'a' }, () => signedEvent({ ...template(), tags: [hole] })],
    [{ toJSON: () => 'other' }, () => signedEvent(template())],
  ];
  for (const [properties, call] of cases)
    assert.deepEqual(await polluted(properties, () => outcome(call)), outcome(call), `${call}`);
});

test("another realm's Object.prototype is ignored too", () => {
  const opts = runInNewContext('Object.prototype.prehash = false; ({})');
  assert.deepEqual(lib.sign(message, secretKey, opts), signature);
});

test("options from the caller's class, prototype or Proxy count", async () => {
  class Options {
    #prehash = false;
    get prehash() {
      return this.#prehash;
    }
  }
  const inherited = [
    new Options(),
    Object.create({ prehash: false }),
    Object.create(Object.assign(Object.create(null), { prehash: false })),
    Object.assign(Object.create(null), { prehash: false }),
  ];
  const signAll = (list) => list.map((opts) => lib.sign(message, secretKey, opts));
  const proxy = new Proxy({}, { get: (_, name) => (name === 'prehash' ? false : undefined) });
  assert.deepEqual(signAll([...inherited, proxy]), Array(5).fill(ofDigest));
  assert.deepEqual(await polluted({ prehash: true }, () => signAll(inherited)), Array(4).fill(ofDigest));
});

test("an accessor on Object.prototype changes no coordinate of a Point's result", () => {
  const expected = lib.Point.BASE.double();
  Object.defineProperty(Object.prototype, 0, { get: () => 5n, set() {}, configurable: true });
  let doubled;
  try {
    doubled = lib.Point.BASE.double();
  } finally {
    delete Object.prototype[0];
  }
  assert.equal(doubled.X, expected.X);
});
