// The adapters, which run on this module. Every value of their vectors comes from the model.
// They show that each adapter runs everywhere; how closely each follows its original is tested in Node alone.

import { under } from '../../checkers/leaks/paths.mjs';
import { call, method, property, returns, throws } from '../../checkers/vectors/cases.mjs';
import { concat, flipBit, toBytes, toHex, utf8 } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as model from '../model.mjs';

const { N, encodePoint, encodeSignature, multiplyBase } = model;

const random = new Random('adapters', 'vectors');
const [d, t] = [random.below(N), random.below(N)];
const [digest, extra] = [random.bytes(32), random.bytes(32)];
const [secretKey, tweak] = [toBytes(d), toBytes(t)];
const keyOf = (k, isCompressed) => encodePoint(multiplyBase(k), isCompressed);
const [publicKey, longKey, xOnly] = [keyOf(d), keyOf(d, false), model.schnorrPublicKey(d)];

const signed = model.sign(digest, d);
const signature = encodeSignature(signed);
const highS = encodeSignature({ r: signed.r, s: N - signed.s });

const tiny = (name, ...args) => call(`tiny-secp256k1.${name}`, ...args);

function* tinyKeys() {
  const hybridKey = concat([4 + publicKey[0]], longKey.subarray(1));
  yield returns(tiny('isPrivate', secretKey), true);
  yield returns(tiny('isPrivate', toBytes(N)), false);
  yield returns(tiny('isPoint', hybridKey), true);
  yield returns(tiny('isPoint', flipBit(longKey, 8 * 64)), false);
  yield returns(tiny('isPointCompressed', longKey), false);
  yield returns(tiny('isXOnlyPoint', xOnly), true);
  yield returns(tiny('pointFromScalar', secretKey), publicKey);
  yield throws(tiny('pointFromScalar', toBytes(0n)), TypeError);
  yield returns(tiny('xOnlyPointFromScalar', secretKey), xOnly);
  yield returns(tiny('xOnlyPointFromPoint', longKey), xOnly);
  yield returns(tiny('pointCompress', publicKey, false), longKey);
}

function* tinyTweaks() {
  yield returns(tiny('pointAdd', publicKey, keyOf(t)), keyOf(d + t));
  yield returns(tiny('pointAdd', publicKey, keyOf(N - d)), null);
  yield returns(tiny('pointAddScalar', longKey, tweak), keyOf(d + t, false));
  yield returns(tiny('pointAddScalar', publicKey, toBytes(N - d)), null);
  yield returns(tiny('pointMultiply', publicKey, tweak), keyOf((d * t) % N));
  yield throws(tiny('pointMultiply', publicKey, toBytes(N)), TypeError);
  yield returns(tiny('privateAdd', secretKey, tweak), toBytes((d + t) % N));
  yield returns(tiny('privateSub', secretKey, tweak), toBytes(model.mod(d - t, N)));
  yield returns(tiny('privateSub', secretKey, secretKey), null);
  yield returns(tiny('privateNegate', secretKey), toBytes(N - d));

  const { publicKey: xOnlyPubkey, parity } = model.toXOnly(multiplyBase(model.withEvenY(d) + t));
  yield returns(tiny('xOnlyPointAddTweak', xOnly, tweak), { parity, xOnlyPubkey });
  yield returns(tiny('xOnlyPointAddTweakCheck', xOnly, tweak, xOnlyPubkey, parity), true);
  yield returns(tiny('xOnlyPointAddTweakCheck', xOnly, tweak, xOnlyPubkey, 1 - parity), false);
}

function* tinySignatures() {
  const hedged = model.sign(digest, d, { extraEntropy: extra });
  yield returns(tiny('sign', digest, secretKey), signature);
  yield returns(tiny('sign', digest, secretKey, extra), encodeSignature(hedged));
  yield returns(tiny('signRecoverable', digest, secretKey), { signature, recoveryId: signed.recovery });
  yield returns(tiny('verify', digest, publicKey, highS), true);
  yield returns(tiny('verify', digest, publicKey, highS, true), false);
  yield returns(tiny('recover', digest, signature, signed.recovery), longKey);

  const schnorr = model.schnorrSign(digest, d, new Uint8Array(32));
  yield returns(tiny('signSchnorr', digest, secretKey), schnorr);
  yield returns(tiny('verifySchnorr', digest, xOnly, schnorr), true);
  yield returns(tiny('verifySchnorr', extra, xOnly, schnorr), false);
}

function* nostr() {
  // The id hashes JSON as UTF-8, so the content has each kind of character that an engine might write otherwise.
  const content = 'Zoë "€" \\ \n \u0000 \u2028 😀 \ud800';
  const template = { created_at: 1_700_000_000, kind: 1, tags: [['t', 'glass']], content };
  const pubkey = toHex(xOnly);
  const id = model.sha256(utf8(JSON.stringify([0, pubkey, ...Object.values(template)])));
  const sig = model.schnorrSign(id, d, extra);
  const event = { ...template, pubkey, id: toHex(id), sig: toHex(sig) };
  const spoiled = [
    { ...event, content: 'other' },
    { ...event, sig: toHex(flipBit(sig, 8 * 63)) },
  ];

  yield returns(property(call('nostr.generateSecretKey'), 'length'), 32);
  yield returns(call('nostr.getPublicKey', secretKey), xOnly);
  yield returns(call('nostr.finalizeEvent', template, secretKey), null);
  yield returns(call('nostr.verifyEvent', event), null);
  for (const bad of spoiled) yield throws(call('nostr.verifyEvent', bad));
  yield returns(call('nostr.verifyEvents', [event, ...spoiled, null, event]), [
    true,
    false,
    false,
    false,
    true,
  ]);
}

function* ox() {
  const engine = (name, ...args) => method(call('ox.engine'), name, ...args);
  const recoverable = encodeSignature(signed, 'recovered');
  yield returns(property(engine('randomSecretKey'), 'length'), 32);
  yield returns(engine('getPublicKey', secretKey), longKey);
  yield returns(engine('getSharedSecret', tweak, longKey), keyOf((d * t) % N));
  yield returns(engine('sign', digest, secretKey, { extraEntropy: false, prehash: false }), recoverable);
  yield returns(engine('verify', signature, digest, longKey, { prehash: false }), true);
  yield returns(engine('verify', signature, extra, longKey, { prehash: false }), false);
  yield returns(engine('recoverPublicKey', recoverable, digest), longKey);
}

export const vectors = () =>
  [tinyKeys, tinyTweaks, tinySignatures, nostr, ox].flatMap((cases) => [...cases()]);

export const uncalled = {
  'tiny-secp256k1.__initializeContext': 'It does nothing.',
  'nostr.initNostrWasm': 'It gives functions, which tests/platforms/adapters runs.',
  'nostr.NostrWasm': 'It gives the same.',
};

const publicApi = [
  ...under(
    'tiny-secp256k1',
    `__initializeContext isPoint isPointCompressed isXOnlyPoint xOnlyPointFromPoint pointCompress pointAdd
     xOnlyPointAddTweakCheck verify verifySchnorr recover`,
  ),
  ...under('nostr', 'NostrWasm initNostrWasm verifyEvent verifyEvents'),
  'ox.engine',
  ...under('engine', 'verify recoverPublicKey'),
];

// tiny-secp256k1 treats a tweak of zero apart, so these tweaks are keys.
const cases = [
  ...under('tiny-secp256k1', 'isPrivate pointFromScalar xOnlyPointFromScalar privateNegate').map((path) => [
    path,
    (s) => [s.key()],
  ]),
  ['tiny-secp256k1.privateAdd', (s) => [s.key(), s.key()]],
  ['tiny-secp256k1.privateSub', (s) => [s.key(), s.key()]],
  ['tiny-secp256k1.pointAddScalar', (s) => [publicKey, s.key()]],
  ['tiny-secp256k1.pointMultiply', (s) => [publicKey, s.key()]],
  ['tiny-secp256k1.xOnlyPointAddTweak', (s) => [publicKey.slice(1), s.key()]],
  ...under('tiny-secp256k1', 'sign signRecoverable signSchnorr').map((path) => [
    path,
    (s) => [s.bytes(32), s.key(), s.bytes(32)],
  ]),

  ['nostr.generateSecretKey', () => []],
  ['nostr.getPublicKey', (s) => [s.key()]],
  ['nostr.finalizeEvent', (s) => [{ created_at: 1, kind: 1, tags: [['t', 'a']], content: 'hello' }, s.key()]],

  ['engine.randomSecretKey', () => []],
  ['engine.getPublicKey', (s) => [s.key()]],
  ['engine.getSharedSecret', (s) => [s.key(), publicKey]],
  ['engine.sign', (s) => [s.bytes(32), s.key(), { extraEntropy: true, prehash: false }]],
];

export const leaks = {
  fixtures: ({ ox: { engine } }) => ({ engine: engine() }),
  publicApi,
  cases,
  javascriptOutcomes: { isZero: 'a tweak is zero, which tiny-secp256k1 treats apart' },
};
