// The adapters' part of secp256k1.mjs: they run on the same module.
import { words } from '../../checkers/leaks/subjects.mjs';

export const entries = ['tiny-secp256k1', 'nostr', 'ox'].map((name) => `glasscurve/${name}`);

/** Takes those entries, loaded. */
export const api = (tiny, nostr, ox) => ({ tiny, nostr, ox: { ...ox, ...ox.engine() } });

const under = (prefix, names) => words(names).map((name) => `${prefix}.${name}`);
export const publicApi = [
  ...under(
    'tiny',
    `__initializeContext isPoint isPointCompressed isXOnlyPoint xOnlyPointFromPoint pointCompress pointAdd
     xOnlyPointAddTweakCheck verify verifySchnorr recover`,
  ),
  ...under('nostr', 'NostrWasm initNostrWasm verifyEvent verifyEvents'),
  ...under('ox', 'engine verify recoverPublicKey'),
];

// tiny-secp256k1 treats a tweak of zero apart, so these tweaks are keys.
export const cases = (publicKey) => [
  ...under('tiny', 'isPrivate pointFromScalar xOnlyPointFromScalar privateNegate').map((path) => [
    path,
    (s) => [s.key()],
  ]),
  ['tiny.privateAdd', (s) => [s.key(), s.key()]],
  ['tiny.privateSub', (s) => [s.key(), s.key()]],
  ['tiny.pointAddScalar', (s) => [publicKey, s.key()]],
  ['tiny.pointMultiply', (s) => [publicKey, s.key()]],
  ['tiny.xOnlyPointAddTweak', (s) => [publicKey.slice(1), s.key()]],
  ...under('tiny', 'sign signRecoverable signSchnorr').map((path) => [
    path,
    (s) => [s.bytes(32), s.key(), s.bytes(32)],
  ]),

  ['nostr.generateSecretKey', () => []],
  ['nostr.getPublicKey', (s) => [s.key()]],
  ['nostr.finalizeEvent', (s) => [{ created_at: 1, kind: 1, tags: [['t', 'a']], content: 'hello' }, s.key()]],

  ['ox.randomSecretKey', () => []],
  ['ox.getPublicKey', (s) => [s.key()]],
  ['ox.getSharedSecret', (s) => [s.key(), publicKey]],
  ['ox.sign', (s) => [s.bytes(32), s.key(), { extraEntropy: true, prehash: false }]],
];
