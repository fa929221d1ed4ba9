// What the leak checks run on wallet.wasm. ../checkers/leaks/subjects.mjs says what each export here is for.
import { randomBytes } from 'node:crypto';
import { casesUnder, telling, under, words } from '../checkers/leaks/paths.mjs';
import * as ed25519 from '../ed25519/model.mjs';
import { encodePoint, G, multiply, N, sha256 } from '../secp256k1/model.mjs';
import { toBytes, toNumber } from '../support/bytes.mjs';
import { base58Check, ENGLISH, extendedKeyOf, phraseOf, rootOf, serialize, vaultOf } from './model.mjs';

export const plant = { path: 'using.signSchnorr', name: 'secp256k1_schnorr_sign', argument: 0 };

// That table is Ed25519's, of which a multiplication reads 51 entries of 144 bytes. api/handles.test.mjs has the other.
export const secretTable = { signing: 'using.signBoth', fewestRefusing: 3, fewestFaults: 400 };

const WATCHING = 'whether the wallet is watch-only';

export const outcomes = {
  ...telling(
    "the place of a word that is not in the list, or that the checksum fails and the phrase may be Electrum's",
    'phrase_check root_from_phrase',
  ),
  phrase_export_dangerous: 'that the word list is another',
  root_from_extended_key: 'that a character or the checksum is wrong',
  ...telling('that the key is invalid, and whether it is a master key', 'xpub_read secp256k1_start'),
  secp256k1_derive: `that a step is too deep or gives no key, and ${WATCHING}`,
  secp256k1_schnorr_sign: `that the tweak gives no key, and ${WATCHING}`,
  ...telling(WATCHING, 'secp256k1_ecdsa_sign secp256k1_shared_secret secp256k1_export_dangerous'),
  ed25519_shared_secret: "that the other side's key has small order",
  vault_seal_with_key: 'that the key is all zeros',
  ...telling('that the tag is wrong', 'vault_open vault_open_with_key'),
};

const SIZES = 'the sizes of the seed and of the entropy';

export const publishes = {
  ...telling(SIZES, 'phrase_export_dangerous ed25519_derive vault_seal_with_key vault_open_with_key'),
  solana_addresses: `each public key, to encode it; and ${SIZES}`,
  secp256k1_xpub: 'the xpub, to encode it',
  ...telling(
    `which block each step of Argon2id reads, which by its design depends on the password; and ${SIZES}`,
    'vault_seal vault_open',
  ),
  secp256k1_start: `an extended key's version, an xpub's key, and ${SIZES}`,
  xpub_read: "its version, and an xpub's key",
  secp256k1_derive: "in a watch-only wallet, the parent's key and what the step adds to it",
  secp256k1_ecdsa_sign: 'the finished signature, to encode it',
};

// A phrase is no longer protected once it has been asked for, since it becomes a string.
export const publishing = words(`
  secp256k1_derive secp256k1_xpub secp256k1_ecdsa_sign ed25519_derive solana_addresses xpub_read
  phrase_from_entropy phrase_export_dangerous`);

export const publicApi = under('wallet', 'deriveAddresses getAddress isSupported ready');

const ED25519 = { curve: 'ed25519' };
// More than 4 MiB would replace the instance that the checks watch.
const cheap = { memoryMiB: 1, passes: 1 };
const PATH = "m/44'/7";
const theirKey = encodePoint(multiply(G, 7n));
const theirEdKey = ed25519.getPublicKey(toBytes(7n));

/** Remembers what a draw has made, since the checks ask for the same arguments many times. */
const made = new Map();
const once = (key, make) => made.get(key) ?? made.set(key, make()).get(key);

export function secrets(draw) {
  const remembered = (name, make) => once(`${name} ${draw.kind}`, make);
  // The length of a string shows, so all draws give phrases of one length. That of each word is still secret.
  function phrase(size, length) {
    let entropy = draw.bytes(size);
    while (phraseOf(entropy).length !== length) entropy = sha256(entropy).slice(0, size);
    return phraseOf(entropy);
  }
  const node = () =>
    remembered('node', () => {
      const k = draw.number(N);
      return {
        k,
        point: multiply(G, k),
        chainCode: draw.bytes(32),
        depth: 0,
        parent: [0, 0, 0, 0],
        index: 0,
      };
    });
  const root = () => rootOf({ seed: draw.bytes(64), entropy: draw.bytes(16) });
  const password = () =>
    toBytes(draw.number(2n ** 64n), 8).reduce((text, byte) => text + (byte & 15).toString(16), '');
  const sealedWith = (secret) => [vaultOf(root(), secret, draw.bytes(40)), secret];
  return {
    bytes: (length) => draw.bytes(length),
    key: () => toBytes(draw.number(N)),
    phrase: () => remembered('phrase', () => phrase(16, 75)),
    longPhrase: () => remembered('long phrase', () => phrase(28, 134)), // which HMAC must hash first
    password,
    extendedKey: (name, changes) => extendedKeyOf({ ...node(), ...changes }, name),
    unknownVersion: () => base58Check(serialize(node(), 'xprv').with(3, 0)),
    sealedWithKey: () => sealedWith({ randomKey: toBytes(draw.number(N)) }),
    sealedWithPassword: () => structuredClone(remembered('vault', () => sealedWith(password()))),
  };
}

export function fixtures({ wallet: { Wallet } }) {
  // A stopped call loses its slots until they are collected. With this many, none of the checks makes them grow.
  for (const wallet of Array.from({ length: 40 }, () => Wallet.fromSeed(new Uint8Array(16)))) wallet.lock();

  function using(wallet, job) {
    try {
      return job(wallet);
    } finally {
      wallet.lock();
    }
  }
  const onKey =
    (name, ...derived) =>
    (seed, ...args) =>
      using(Wallet.fromSeed(seed), (wallet) => wallet.derive(...derived)[name](...args));

  /** The checks follow only what a call does before it returns. A promise asks its value for `then` at once. */
  function unsealNow(vault, secret, job) {
    let opened;
    const get = function () {
      opened = this;
    };
    Object.defineProperty(Wallet.prototype, 'then', { get, configurable: true });
    const promise = Wallet.unseal(vault, secret);
    delete Wallet.prototype.then;
    return opened ? Promise.resolve(using(opened, job)) : promise;
  }

  const [sign, signEd25519] = [onKey('sign', PATH), onKey('sign', "m/1'", ED25519)];
  return {
    using: {
      sign,
      signBoth: (seed, message) =>
        using(Wallet.fromSeed(seed), (wallet) => [
          wallet.derive('m').sign(message),
          wallet.derive("m/1'", ED25519).sign(message),
        ]),
      signEd25519,
      signSchnorr: onKey('signSchnorr', 'm'),
      getSharedSecret: onKey('getSharedSecret', 'm'),
      getSharedSecretEd25519: onKey('getSharedSecret', 'm', ED25519),
      exportDangerous: onKey('exportDangerous', 'm'),
      exportEd25519: onKey('exportDangerous', 'm', ED25519),
      derive: (seed, path, opts) =>
        using(Wallet.fromSeed(seed), (wallet) => wallet.derive(path, opts).publicKey),
      list: (seed, path, format) =>
        using(Wallet.fromSeed(seed), (wallet) => wallet.getAddresses(path, { format, count: 2 })),
      addressBelow: (text, format) =>
        using(Wallet.fromExtendedKey(text), (wallet) => wallet.derive('m').getAddress(format)),
      afterLock: (seed) => using(Wallet.fromSeed(seed), (wallet) => wallet.derive('m')).sign(seed),
      xpub: (text, path) =>
        using(Wallet.fromExtendedKey(text), (wallet) => wallet.derive(path).extendedPublicKey),
      deriveBelow: (text, ...derived) =>
        using(Wallet.fromExtendedKey(text), (wallet) => wallet.derive(...derived)),
      signWatching: (text) =>
        using(Wallet.fromExtendedKey(text), (wallet) => wallet.derive('m').sign(theirKey)),
      phraseOfSeed: (seed) => using(Wallet.fromSeed(seed), (wallet) => wallet.exportMnemonicDangerous()),
      phraseOfVault: (vault, secret, opts) =>
        unsealNow(vault, secret, (wallet) => wallet.exportMnemonicDangerous(opts)),
      fromMnemonic: (phrase, opts) => using(Wallet.fromMnemonic(phrase, opts), () => true),
      seal: (seed, secret, opts) =>
        using(Wallet.fromSeed(seed), (wallet) => wallet.seal(secret, { ...cheap, ...opts })),
      unseal: (vault, secret) => unsealNow(vault, secret, () => true),
    },
  };
}

const isSlow = true;

export const cases = [
  ...casesUnder('using', [
    ['exportDangerous', (s) => [s.bytes(16)], { covers: ['wallet.Wallet'] }],
    ['sign', (s) => [s.bytes(64), s.bytes(120)]],
    [
      'sign',
      (s) => [s.bytes(32), s.bytes(32), { prehash: false, format: 'recovered', extraEntropy: s.bytes(32) }],
    ],
    ['signBoth', (s) => [s.bytes(32), s.bytes(200)]],
    ['signEd25519', (s) => [s.bytes(32), s.bytes(4200)]], // too long for the exchange area
    ['signSchnorr', (s) => [s.bytes(32), s.bytes(8), { auxRand: s.bytes(32) }]],
    ['signSchnorr', (s) => [s.bytes(32), s.bytes(32), { taproot: s.bytes(32) }]],
    ['getSharedSecret', (s) => [s.bytes(32), theirKey, false]],
    ['getSharedSecretEd25519', (s) => [s.bytes(32), theirEdKey]],
    ['exportEd25519', (s) => [s.bytes(32)]],
    ['list', (s) => [s.bytes(32), "m/1'/*'", 'solana']],
    ['xpub', (s) => [s.extendedKey('xprv'), 'm']],
    ['xpub', (s) => [s.extendedKey('tpub'), 'm/1']],
    ['phraseOfVault', (s) => s.sealedWithKey()],
    ['seal', (s) => [s.bytes(32), { randomKey: s.key() }]],
  ]),
  ...casesUnder('wallet', [
    ['keccak256', (s) => [s.bytes(140)]],
    ['derivePublicKeys', (s) => [s.extendedKey('xpub'), { count: 0 }]], // the reading alone may meet a secret
    ['generateMnemonic', () => []],
    ['validateMnemonic', (s) => [s.phrase()]],
  ]),
  ...casesUnder('using', [
    ['fromMnemonic', (s) => [s.longPhrase(), { passphrase: s.password() }], { isSlow }],
    ['unseal', (s) => s.sealedWithPassword(), { isSlow, isLong: true }],
    ['seal', (s) => [s.bytes(32), s.password(), { passes: 2 }], { isSlow, isLong: true }],
  ]),
];

export const errorCases = [
  ...casesUnder('using', [
    ['afterLock', (s) => [s.bytes(16)]],
    ['derive', (s) => [s.bytes(16), 'm/x']],
    ['derive', (s) => [s.bytes(16), `m${'/1'.repeat(256)}`]],
    ['derive', (s) => [s.bytes(16), 'm'.repeat(9000)]],
    ['derive', (s) => [s.bytes(16), 'm/1', ED25519]],
    ['derive', (s) => [s.bytes(16), 'm', { curve: 'p256' }]],
    ['derive', (s) => [s.bytes(16), 'm', { kurve: 'ed25519' }]],
    ['list', (s) => [s.bytes(16), "m/1'", 'solana']],
    ['list', (s) => [s.bytes(16), 'm/*', 'solana']],
    ['list', (s) => [s.bytes(16), 'm/*', 'p2pkh']],
    ['signEd25519', (s) => [s.bytes(16), s.bytes(1), { prehash: false }]],
    ['sign', (s) => [s.bytes(16), s.bytes(8193), { prehash: false }]],
    ['xpub', (s) => [s.unknownVersion(), 'm']],
    ['xpub', (s) => [s.extendedKey('xprv', { depth: 255 }), '0']],
    ['xpub', (s) => [s.extendedKey('xpub'), "m/0'"]],
    ['xpub', (s) => [s.extendedKey('xpub', { point: { x: 5n, y: 0n } }), 'm']],
    ['deriveBelow', (s) => [s.extendedKey('xprv'), "m/0'", ED25519]],
    ['addressBelow', (s) => [s.extendedKey('yprv'), 'p2wpkh']],
    ['signWatching', (s) => [s.extendedKey('xpub')]],
    ['fromMnemonic', (s) => [s.phrase().replace(/\w$/, '0')]],
    ['phraseOfSeed', (s) => [s.bytes(16)]],
    ['phraseOfVault', (s) => [...s.sealedWithKey(), { wordlist: ENGLISH.toReversed() }]],
    ['unseal', (s) => [s.sealedWithKey()[0], s.password()]],
    ['seal', (s) => [s.bytes(16), '']],
    ['seal', (s) => [s.bytes(16), s.password(), { passes: '3' }]],
    ['seal', (s) => [s.bytes(16), s.password(), { passes: 0 }]],
  ]),
  ...casesUnder('wallet', [
    ['derivePublicKeys', (s) => [s.extendedKey('xprv'), { count: 1 }]],
    ['generateMnemonic', () => [{ words: 13 }]],
    ['generateMnemonic', (s) => [{ entropy: s.bytes(17) }]],
    ['validateMnemonic', (s) => [s.phrase(), { wordlist: [] }]],
    ['validateMnemonic', (s) => [s.phrase().replace(/\w$/, '0')]],
    ['validateMnemonic', () => ['zoo '.repeat(12)]],
  ]),
].map(([path, makeArguments]) => [path, makeArguments, { isLong: true }]);

export function timing({ using }) {
  const message = randomBytes(32);
  return {
    keyBits: 248,
    keyOfBits: (bits) => toBytes(toNumber(randomBytes(bits / 8)) | (1n << BigInt(bits - 1))),
    // Each key is a seed, or the key of a vault.
    calls: {
      'derive and sign': (seed) => using.sign(seed, message),
      'derive and sign on Ed25519': (seed) => using.signEd25519(seed, message),
      'seal with a random key': (randomKey) => using.seal(message, { randomKey }),
    },
    controls: { "the model's multiply": (key) => multiply(G, toNumber(key)) },
  };
}
