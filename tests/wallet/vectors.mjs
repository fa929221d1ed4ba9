// The known answers of tests/wallet/vectors.json, which every browser and runtime runs. Every outcome comes from the model.
import { keccak_256 } from '@noble/hashes/sha3.js';
import { call, method, property, returns, throws } from '../checkers/vectors/cases.mjs';
import * as ed25519 from '../ed25519/model.mjs';
import * as secp256k1 from '../secp256k1/model.mjs';
import { flipBit, toBytes } from '../support/bytes.mjs';
import * as model from './model.mjs';

const { encodePoint, encodeSignature, G, multiply, schnorrSign, sha256 } = secp256k1;
const { addresses, extendedKeyOf, nodeOf, phraseOf, seedOf } = model;

const wallet = (name, ...args) => call(`wallet.${name}`, ...args);
const keyOf = (seed, ...args) => method(wallet('Wallet.fromSeed', seed), 'derive', ...args);
const xpubOf = (opened, path = 'm') => property(method(opened, 'derive', path), 'extendedPublicKey');

function* phrases(random) {
  for (const size of [16, 20, 24, 28, 32]) {
    const entropy = random.bytes(size);
    yield returns(wallet('generateMnemonic', { entropy }), phraseOf(entropy));
    yield returns(wallet('validateMnemonic', phraseOf(entropy)), true);
  }
  const phrase = phraseOf(random.bytes(16));
  const typed = `\ufeff ${phrase.toUpperCase().replace(' ', '\u3000').replace(' ', ' \r\n')}\n`;
  const opened = wallet('Wallet.fromMnemonic', typed, { passphrase: 'caf\u00e9' });
  yield returns(xpubOf(opened), extendedKeyOf(nodeOf(seedOf(phrase, 'cafe\u0301'), 'm'), 'xpub'));
  yield returns(method(opened, 'exportMnemonicDangerous'), phrase);
  for (const wrong of [`x${phrase}`, `${phrase} zoo`, 'zoo '.repeat(12), '']) {
    yield returns(wallet('validateMnemonic', wrong), false);
    yield throws(wallet('Wallet.fromMnemonic', wrong));
  }
  yield throws(wallet('generateMnemonic', { words: 13 }));
  yield throws(wallet('generateMnemonic', { entropy: random.bytes(17) }), RangeError);
  yield throws(wallet('validateMnemonic', phrase, { wordlist: ['zoo'] }));
}

function* keysOnSecp256k1(random) {
  const [seed, message, auxRand, merkleRoot] = [16, 40, 32, 32].map((length) => random.bytes(length));
  for (const path of ['m', "m/86'/0'/0'/1/2147483647"]) {
    const [key, node] = [keyOf(seed, path), nodeOf(seed, path)];
    const signature = (digest, format) => encodeSignature(secp256k1.sign(digest, node.k), format);
    yield returns(property(key, 'publicKey'), encodePoint(node.point));
    yield returns(property(key, 'extendedPublicKey'), extendedKeyOf(node, 'xpub'));
    yield returns(property(key, 'fingerprint'), model.fingerprintOf(node.point));
    yield returns(method(key, 'exportDangerous'), toBytes(node.k));
    yield returns(method(key, 'sign', message), signature(sha256(message)));
    yield returns(
      method(key, 'sign', auxRand, { prehash: false, format: 'recovered' }),
      signature(auxRand, 'recovered'),
    );
    yield returns(method(key, 'signSchnorr', message, { auxRand }), schnorrSign(message, node.k, auxRand));
    for (const root of [[], [merkleRoot]]) {
      const tweaked = schnorrSign(message, model.taprootSecretOf(node, ...root), auxRand);
      yield returns(method(key, 'signSchnorr', message, { auxRand, taproot: root[0] ?? true }), tweaked);
      yield returns(method(key, 'getTaprootPublicKey', ...root), model.taprootKeyOf(node.point, ...root));
    }
    yield returns(
      method(key, 'getSharedSecret', encodePoint(multiply(G, 7n))),
      encodePoint(multiply(node.point, 7n)),
    );
    // The runner reads text that starts with 0x as bytes, in which Ethereum's capitals would be lost.
    for (const format of ['p2wpkh', 'p2tr', 'nostr'])
      yield returns(method(key, 'getAddress', format), addresses[format](node.point));
  }
  yield throws(keyOf(seed, '0/1'));
  yield throws(keyOf(seed, 'm/2147483648'));
  yield throws(method(keyOf(seed, 'm'), 'getSharedSecret', new Uint8Array(33)));
  for (const length of [15, 65]) yield throws(wallet('Wallet.fromSeed', random.bytes(length)), RangeError);
}

function* keysOnEd25519(random) {
  const [seed, message, other, path] = [
    random.bytes(64),
    random.bytes(40),
    random.bytes(32),
    "m/44'/501'/3'/0'",
  ];
  const [key, secretKey] = [keyOf(seed, path, { curve: 'ed25519' }), model.slip10Of(seed, path).slice(0, 32)];
  const shared = ed25519.x25519(
    ed25519.sha512(secretKey).slice(0, 32),
    ed25519.toMontgomery(ed25519.decode(ed25519.getPublicKey(other))),
  );
  yield returns(method(key, 'exportDangerous'), secretKey);
  yield returns(method(key, 'getAddress', 'solana'), model.solanaAddressOf(secretKey));
  yield returns(method(key, 'sign', message), ed25519.sign(message, secretKey));
  yield returns(method(key, 'getSharedSecret', ed25519.getPublicKey(other)), shared);
  yield throws(method(key, 'getSharedSecret', ed25519.encode(ed25519.TORSION[1])));
  yield throws(method(key, 'getSharedSecret', ed25519.writeNumber(2n)));
  yield throws(keyOf(seed, "m/44'/501", { curve: 'ed25519' }));

  const list = (pattern) =>
    method(wallet('Wallet.fromSeed', seed), 'getAddresses', pattern, { format: 'solana', from: 3, count: 2 });
  const addressAt = (i) => model.solanaAddressOf(model.slip10Of(seed, `m/44'/501'/${i}'/0'`).slice(0, 32));
  yield returns(list("m/44'/501'/*'/0'"), [3, 4].map(addressAt));
  for (const wrong of [path, "m/44'/501'/*/0'"]) yield throws(list(wrong));
}

function* extendedKeys(random) {
  const seed = random.bytes(32);
  const [account, ...children] = ['', '/0/5', '/0/6'].map((rest) => nodeOf(seed, `m/84'${rest}`));
  const [xpub, vpub, xprv] = ['xpub', 'vpub', 'xprv'].map((name) => extendedKeyOf(account, name));
  for (const name of ['xprv', 'xpub', 'zprv', 'tpub']) {
    const opened = wallet('Wallet.fromExtendedKey', extendedKeyOf(account, name));
    yield returns(xpubOf(opened, '0/5'), extendedKeyOf(children[0], `${name[0]}pub`));
  }
  const run = { path: '0', from: 5, count: 2 };
  const each = (write, ...rest) => children.map(({ point }) => write(point, ...rest));
  yield returns(wallet('derivePublicKeys', xpub, run), each(encodePoint));
  yield returns(wallet('deriveAddresses', xpub, { ...run, format: 'p2tr' }), each(addresses.p2tr));
  yield returns(
    property(wallet('deriveAddresses', xpub, { format: 'nostr', count: 33 }), '32'),
    addresses.nostr(nodeOf(seed, "m/84'/32").point),
  );
  yield returns(wallet('deriveAddresses', vpub, { ...run, format: 'p2wpkh' }), each(addresses.p2wpkh, 'tb'));
  yield returns(
    wallet('getAddress', encodePoint(G, false), 'p2wpkh', { network: 'regtest' }),
    addresses.p2wpkh(G, 'bcrt'),
  );
  for (const format of ['p2tr', 'nostr'])
    yield returns(wallet('getAddress', toBytes(account.point.x), format), addresses[format](account.point));
  yield throws(wallet('getAddress', toBytes(G.x), 'p2wpkh'));
  yield returns(property(wallet('getAddress', encodePoint(G), 'ethereum'), '3'), addresses.ethereum(G)[3]);
  yield throws(wallet('derivePublicKeys', xprv, run));
  yield throws(wallet('derivePublicKeys', xpub, { ...run, path: "0'" }));
  yield throws(wallet('derivePublicKeys', xpub, { from: 2 ** 31 - 1, count: 2 }), RangeError);
  yield throws(method(method(wallet('Wallet.fromExtendedKey', xpub), 'derive', '0'), 'sign', seed));
  yield throws(method(wallet('Wallet.fromExtendedKey', xprv), 'derive', "0'", { curve: 'ed25519' }));
  yield throws(method(wallet('Wallet.fromExtendedKey', xprv), 'derive', 'm/0'));
  for (const wrong of [xprv.slice(1), `${xprv.slice(0, -1)}0`, xprv.replace('xprv', 'xprw')])
    yield throws(wallet('Wallet.fromExtendedKey', wrong));
}

/** A wallet shows no property. That it opens at all takes the right Argon2id, XChaCha20 and Poly1305. */
function* vaults(random) {
  const root = model.rootOf({ seed: random.bytes(32) });
  for (const secret of ['p\u00e4ssword', { randomKey: random.bytes(32) }]) {
    const vault = model.vaultOf(root, secret, random.bytes(40));
    yield returns(wallet('Wallet.unseal', vault, secret), {});
    yield throws(wallet('Wallet.unseal', flipBit(vault, 8 * 60), secret));
  }
  yield throws(
    method(wallet('Wallet.fromSeed', random.bytes(16)), 'seal', 'a', { memoryMiB: 1025 }),
    RangeError,
  );
}

function* others(random) {
  for (const length of [0, 135, 136, 300]) {
    const message = random.bytes(length);
    yield returns(wallet('keccak256', message), keccak_256(message));
  }
  yield returns(wallet('isSupported'), true);
  yield returns(wallet('ready'), null);
}

export const sections = [phrases, keysOnSecp256k1, keysOnEd25519, extendedKeys, vaults, others];
