// What the module keeps between calls: it is wiped, stays bounded, and survives faults and stopped calls.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { flipBits, meetsFault } from '../../checkers/api/flip.mjs';
import { stepsOf, stopAfter } from '../../checkers/api/stop.mjs';
import { freshEntries } from '../../checkers/leaks/watch.mjs';
import * as ed25519 from '../../ed25519/model.mjs';
import * as secp256k1 from '../../secp256k1/model.mjs';
import { toBytes } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import { isWide } from '../../support/wide.mjs';
import * as model from '../model.mjs';
import { ED25519 } from './library.mjs';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const { SLOT_SIZE } = JSON.parse(
  readFileSync(new URL('../../../wasm/wallet.json', import.meta.url)),
).constants;

/** The exports of the module's newest instance. */
let newest;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    newest = instance.exports;
    return instance;
  },
});
const memory = (exports = newest) => Buffer.from(exports.memory.buffer);
const load = () => freshEntries('glasscurve/wallet')[0];

const random = new Random('wallet handles');
const [seed, message] = [random.bytes(64), random.bytes(32)];
const PATHS = ["m/1'/2", "m/1'/3", 'm/4/5', 'm'];
const nodes = PATHS.map((path) => model.nodeOf(seed, path));
const parent = model.nodeOf(seed, "m/1'");
const edSecret = model.slip10Of(seed, "m/1'").slice(0, 32);
const signatures = [
  ...nodes.map(({ k }) => secp256k1.encodeSignature(secp256k1.sign(secp256k1.sha256(message), k))),
  ed25519.sign(message, edSecret),
];
const keysOf = (wallet) => [...PATHS.map((path) => wallet.derive(path)), wallet.derive("m/1'", ED25519)];
const assertSigns = (keys) =>
  assert.deepEqual(
    keys.map((key) => key.sign(message)),
    signatures,
  );

const secrets = [
  seed,
  edSecret,
  ...[...nodes, parent].flatMap(({ k, chainCode }) => [toBytes(k), chainCode]),
];
const holdsAny = (exports) => secrets.some((secret) => memory(exports).includes(secret));

test('each handle signs with its own key, whichever was used before it, even by a getter of its options', () => {
  const keys = keysOf(load().Wallet.fromSeed(seed));
  for (const other of keys) {
    for (const [i, key] of keys.entries()) {
      other.sign(message);
      assert.deepEqual(key.sign(message), signatures[i]);
      const meddling = Object.defineProperty({}, 'extraEntropy', { get: () => void other.sign(message) });
      assert.deepEqual(key.sign(message, meddling), signatures[i]);
    }
  }
});

test('lock and Symbol.dispose wipe all, and every member then throws, though another wallet has the slots', async () => {
  const { Wallet } = load();
  for (const name of ['lock', Symbol.dispose ?? Symbol.for('Symbol.dispose')]) {
    const wallet = Object.freeze(Wallet.fromSeed(seed));
    const keys = keysOf(wallet);
    assert.deepEqual([holdsAny(), wallet.isLocked], [true, false]);
    wallet[name]();
    assert.deepEqual([holdsAny(), wallet.isLocked], [false, true]);

    const next = Wallet.fromSeed(message);
    const locked = { code: 'ERR_DESTROYED' };
    for (const getter of ['publicKey', 'extendedPublicKey', 'fingerprint'])
      assert.throws(() => keys[0][getter], locked);
    for (const method of ['sign', 'signSchnorr', 'getSharedSecret', 'exportDangerous', 'getTaprootPublicKey'])
      assert.throws(() => keys[0][method](message), locked);
    for (const call of [
      () => keys[4].sign(message),
      () => keys[0].getAddress('nostr'),
      () => keys[0].derive('0'),
      () => wallet.derive('m'),
      () => wallet.exportMnemonicDangerous(),
    ])
      assert.throws(call, locked);
    await assert.rejects(wallet.seal('password'), locked);
    wallet[name]();
    assert.deepEqual(next.derive('m').exportDangerous(), toBytes(model.nodeOf(message, 'm').k));
  }
});

test('a wallet lasts while one of its keys does, and is wiped once all are collected', async () => {
  async function collect() {
    for (let i = 0; i < 3; i++) await setImmediate(collectGarbage());
  }
  const keys = keysOf(load().Wallet.fromSeed(seed));
  await collect();
  assertSigns(keys);
  keys.length = 0;
  await collect();
  assert.ok(!holdsAny());
});

const DERIVATIONS = isWide ? 1_000_000 : 10_000;

test(`${DERIVATIONS} keys, none disposed and with no turn of the event loop, grow no memory`, () => {
  const wallet = load().Wallet.fromSeed(seed);
  const keys = keysOf(wallet);
  function sizesAfter(count) {
    for (let i = 0; i < count; i++) i % 8 ? wallet.derive(`m/0/${i}`) : wallet.derive(`m/${i}'`, ED25519);
    collectGarbage();
    return [memory().length, process.memoryUsage().heapUsed];
  }
  const [before, after] = [sizesAfter(1000), sizesAfter(DERIVATIONS)];
  assert.equal(after[0], before[0]);
  assert.ok(after[1] - before[1] < 400_000, `the heap grew by ${after[1] - before[1]} bytes`);
  assertSigns(keys);
});

test("Argon2id's memory is wiped and given up, after a wrong password too, and open wallets carry on", async () => {
  const { Wallet } = load();
  const wallet = Wallet.fromSeed(seed);
  const keys = keysOf(wallet);
  let vault;
  const calls = [
    async () => (vault = await wallet.seal('right', { memoryMiB: 8, passes: 1 })),
    () => assert.rejects(Wallet.unseal(vault, 'wrong'), { code: 'ERR_WRONG_PASSWORD' }),
    async () => assertSigns(keysOf(await Wallet.unseal(vault, 'right'))),
  ];
  for (const call of calls) {
    const old = newest;
    await call();
    assert.ok(memory(old).length > 2 ** 23 && memory(old).equals(Buffer.alloc(memory(old).length)));
    assert.ok(memory().length < 2 ** 20);
    assertSigns(keys);
  }
});

test('a flipped bit in any of its slots is repaired, and with both copies damaged nothing is signed', () => {
  const { Wallet } = load();
  const slotOf = (bytes, offset) =>
    memory()
      .subarray(memory().indexOf(bytes) - offset)
      .subarray(0, SLOT_SIZE);
  const places = [
    [seed, 2, 2],
    [toBytes(parent.k), 79, 1],
    [toBytes(nodes[0].k), 79, 0],
  ];
  for (const [bytes, offset, next] of places) {
    const wallet = Wallet.fromSeed(seed);
    const keys = keysOf(wallet);
    for (let byte = 0; byte < SLOT_SIZE; byte++) {
      keys[0].sign(message);
      slotOf(bytes, offset)[byte] ^= 1 << (byte % 8);
      assert.deepEqual(keys[next].sign(message), signatures[next]);
    }
    keys[0].sign(message);
    const slot = slotOf(bytes, offset);
    for (const copy of [0, SLOT_SIZE / 2]) slot[copy + offset] ^= 1;
    assert.throws(() => keys[next].sign(message), { code: 'ERR_FAULT' });
    wallet.lock();
    assert.ok(!slot.some(Boolean));
  }
});

test('a spoilt table of secp256k1 gives no wrong key, signature or address, and leaves no wrong key behind', async () => {
  const lib = load();
  const keys = keysOf(lib.Wallet.fromSeed(seed));
  const xpub = model.extendedKeyOf(parent, 'xpub');
  const calls = [
    [() => keys.map((key) => key.sign(message)), signatures],
    [() => lib.derivePublicKeys(xpub, { from: 2, count: 1 }), [secp256k1.encodePoint(nodes[0].point)]],
  ];
  // The table starts with G, as the constants before it do.
  const start = Buffer.concat([secp256k1.G.x, secp256k1.G.y].map((number) => toBytes(number).reverse()));
  for (const [call, expected] of calls) {
    await lib.ready();
    const second = memory().indexOf(start, memory().indexOf(start) + 1);
    flipBits(memory().subarray(second, second + 65536), 2048);
    assert.ok(meetsFault(call, expected));
  }
});

test('a stop at any step of changing keys leaves each handle with its own', () => {
  const keys = keysOf(load().Wallet.fromSeed(seed));
  const change = () => keys[2].sign(message);
  keys[0].sign(message);
  for (let count = stepsOf(change); count > 0; count--) {
    for (const next of [0, 1, 2]) {
      keys[0].sign(message);
      stopAfter(count, change);
      assert.deepEqual(keys[next].sign(message), signatures[next]);
    }
  }
});
