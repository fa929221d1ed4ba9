// Phrases, paths, keys and options as people give them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { wordlist as french } from '@scure/bip39/wordlists/french.js';
import { wordlist as japanese } from '@scure/bip39/wordlists/japanese.js';
import { toBytes } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as model from '../model.mjs';
import { ED25519, lib, PHRASE } from './library.mjs';

const { Wallet, deriveAddresses, derivePublicKeys, generateMnemonic, validateMnemonic } = lib;
const random = new Random('wallet input');
const xpubOf = (...args) => Wallet.fromMnemonic(...args).derive('m').extendedPublicKey;
const seed = random.bytes(32);
const wallet = Wallet.fromSeed(seed);

test('a phrase gives one wallet, however it is typed', () => {
  for (const wordlist of [model.ENGLISH, french, japanese]) {
    // The French list has its accents among the first words.
    const phrase = model.phraseOf(new Uint8Array(16).fill(1).with(0, 2), wordlist);
    const expected = model.extendedKeyOf(model.nodeOf(model.seedOf(phrase), 'm'), 'xpub');
    const spaced = ['  ', '\r\n', '\t', '\u3000', '\u00a0', '\u200b '].map((space) =>
      phrase.replaceAll(' ', space),
    );
    for (const typed of [...spaced, phrase.toUpperCase(), phrase.normalize('NFC'), `\ufeff${phrase}\n`])
      assert.equal(xpubOf(typed, { wordlist }), expected);
    assert.equal(xpubOf(phrase, { wordlist: wordlist.map((word) => word.normalize('NFC')) }), expected);
  }
});

test("a passphrase's accents may be composed either way, but its capitals and spaces count", () => {
  const [first, same, ...others] = ['\u00e9', 'e\u0301', '\u00c9', '\u00e9 ', ''].map((passphrase) =>
    xpubOf(PHRASE, { passphrase }),
  );
  assert.equal(same, first);
  assert.equal(new Set([first, ...others]).size, 4);
});

test('an option under another name is refused, since it would give another wallet', () => {
  for (const opts of [{ password: 'secret' }, { passPhrase: 'secret' }])
    assert.throws(() => Wallet.fromMnemonic(PHRASE, opts), {
      code: 'ERR_INVALID_OPTION',
      message: /passphrase/,
    });
});

test("another call's option is refused, since ignoring it would give another address or signature", async () => {
  const [key, xpub] = [wallet.derive('m'), wallet.derive('m').extendedPublicKey];
  const calls = [
    () => wallet.derive('m/0', { network: 'testnet' }),
    () => wallet.derive('m/0', { passphrase: 'x' }),
    () => wallet.getAddresses('m/*', { format: 'p2tr', count: 1, path: '0' }),
    () => wallet.exportMnemonicDangerous({ passphrase: 'x' }),
    () => wallet.seal('x', { words: 12 }),
    () => Wallet.fromMnemonic(PHRASE, { network: 'testnet' }),
    () => generateMnemonic({ count: 24 }),
    () => validateMnemonic(PHRASE, { words: 24 }),
    () => key.sign(seed, { taproot: true }),
    () => key.signSchnorr(seed, { prehash: true }),
    () => key.getAddress('p2tr', { taproot: seed }),
    () => lib.getAddress(key.publicKey, 'p2tr', { taproot: seed }),
    () => derivePublicKeys(xpub, { count: 1, curve: 'ed25519' }),
    () => deriveAddresses(xpub, { format: 'p2tr', count: 1, taproot: seed }),
  ];
  for (const call of calls)
    await assert.rejects(async () => call(), { code: 'ERR_INVALID_OPTION', message: /does not take/ });
  assert.throws(() => wallet.derive('m', ED25519).getAddress('Solana'), /format must be/);
});

test('a passphrase, a count or a curve in the place of the options is refused, and not ignored', () => {
  const calls = [
    () => Wallet.fromMnemonic(PHRASE, 'passphrase'),
    () => Wallet.fromMnemonic(PHRASE, french),
    () => generateMnemonic(24),
    () => wallet.derive("m/0'", 'ed25519'),
    () => wallet.derive('m').signSchnorr(seed, seed),
    () => wallet.derive('m').getAddress('p2wpkh', 'testnet'),
  ];
  for (const call of calls) assert.throws(call, { code: 'ERR_INVALID_TYPE' });
});

test('an unknown word is named by its position, and no word shows', () => {
  const words = generateMnemonic({ words: 24 }).split(' ');
  for (const at of [0, 7, 23]) {
    const typed = words.with(at, `${words[at]}qq`).join(' ');
    const message = `word ${at + 1} of the phrase is not in the word list`;
    assert.throws(() => Wallet.fromMnemonic(typed), {
      code: 'ERR_INVALID_MNEMONIC',
      position: at + 1,
      message,
    });
    assert.throws(
      () => Wallet.fromMnemonic(typed),
      (error) => !inspect(error).includes('qq'),
    );
  }
  assert.throws(() => Wallet.fromMnemonic(words.slice(1).join(' ')), /24 words, got 23/);
  assert.throws(() => Wallet.fromMnemonic('abandon '.repeat(12)), /fails its checksum/);
  assert.throws(() => Wallet.fromMnemonic('a '.repeat(5e6)), { code: 'ERR_INVALID_LENGTH' });
});

test('new phrases differ, are valid, and have the words that were asked for', () => {
  for (const words of [12, 15, 18, 21, 24]) {
    const phrases = [generateMnemonic({ words }), generateMnemonic({ words })];
    assert.notEqual(...phrases);
    for (const phrase of phrases)
      assert.deepEqual([phrase.split(' ').length, validateMnemonic(phrase)], [words, true]);
  }
});

test('a phrase is shown again only in its own list, also from a vault', async () => {
  const [opts, randomKey] = [{ wordlist: french }, random.bytes(32)];
  const phrase = generateMnemonic(opts);
  const opened = await Wallet.unseal(await Wallet.fromMnemonic(phrase, opts).seal({ randomKey }), {
    randomKey,
  });
  assert.equal(opened.exportMnemonicDangerous(opts), phrase);
  assert.throws(() => opened.exportMnemonicDangerous(), { code: 'ERR_INVALID_OPTION' });
  assert.throws(() => wallet.exportMnemonicDangerous(), { code: 'ERR_KEY_MISMATCH' });
});

test('a list with a repeated, capitalised, split, empty or long word is refused', () => {
  for (const word of ['zoo', 'Abandon', 'a b', '', 'q'.repeat(48)])
    assert.throws(() => generateMnemonic({ wordlist: model.ENGLISH.with(0, word) }), {
      code: 'ERR_INVALID_OPTION',
    });
});

test('a path may mark a hardened step in any usual way, and anything else is refused', () => {
  const expected = toBytes(model.nodeOf(seed, "m/44'/0'/7").k);
  for (const path of ["m/44'/0'/7", 'm/44h/0H/7', 'M/44\u2019/0\u2019/7', " m/44'/0'/7\n"])
    assert.deepEqual(wallet.derive(path).exportDangerous(), expected);
  assert.deepEqual(wallet.derive("m/44'").derive("0'/7").exportDangerous(), expected);
  for (const path of [
    '',
    '0',
    'm/',
    'm//1',
    'm/-1',
    'm/1.5',
    'm/1e3',
    'm/0x1',
    "m/1''",
    'm/2147483648',
    "m/4294967296'",
    'm/NaN',
    'm/m',
  ])
    assert.throws(() => wallet.derive(path), { code: 'ERR_INVALID_PATH' }, path);
  assert.throws(() => wallet.derive('m/0').derive('m/0'), { code: 'ERR_INVALID_PATH' });
  assert.throws(() => wallet.derive(`m${"/0'".repeat(255)}`).derive('0'), { code: 'ERR_INVALID_PATH' });
});

test('a key on the path may start with a zero byte', () => {
  const index = Array.from({ length: 2000 }).findIndex(
    (_, i) => wallet.derive(`m/${i}'`).exportDangerous()[0] === 0,
  );
  const path = `m/${index}'/0'`;
  assert.deepEqual(wallet.derive(path).exportDangerous(), toBytes(model.nodeOf(seed, path).k));
});

test('every version is read and kept, sets the network, and gives only addresses that its wallet watches', () => {
  const [account, child] = ["m/1'", "m/1'/2"].map((path) => model.nodeOf(seed, path));
  const watchers = { p2wpkh: /[xtzv]/, p2tr: /[xt]/, ethereum: /./ };
  for (const letter of Object.keys(model.VERSIONS)) {
    const texts = ['prv', 'pub'].map((end) => model.extendedKeyOf(account, letter + end));
    const wallets = texts.map((text) => Wallet.fromExtendedKey(` ${text}\r\n`));
    for (const opened of wallets)
      assert.equal(opened.derive('2').extendedPublicKey.slice(0, 4), `${letter}pub`);
    for (const [format, watching] of Object.entries(watchers)) {
      const address = model.addresses[format](child.point, /[tuv]/i.test(letter) ? 'tb' : 'bc');
      const run = { format, from: 2, count: 1 };
      const lists = [
        ...wallets.map((opened) => () => [opened.derive('2').getAddress(format)]),
        ...wallets.map((opened) => () => opened.getAddresses('*', run)),
        () => deriveAddresses(`${texts[1]}\n`, run),
      ];
      for (const list of lists) {
        if (watching.test(letter)) assert.deepEqual(list(), [address]);
        else assert.throws(list, { code: 'ERR_KEY_MISMATCH', message: /would not see a payment/ });
      }
    }
  }
});

test('a run that spans several calls has the keys and addresses that handles have', () => {
  const parent = wallet.derive('m/5');
  const run = { from: 2 ** 31 - 515, count: 515 };
  const keys = Array.from({ length: run.count }, (_, i) => parent.derive(`${run.from + i}`));
  assert.deepEqual(
    derivePublicKeys(parent.extendedPublicKey, run),
    keys.map((key) => key.publicKey),
  );
  for (const [format, ofModel] of Object.entries(model.addresses)) {
    const addresses = deriveAddresses(parent.extendedPublicKey, { ...run, format });
    assert.deepEqual(
      addresses,
      keys.map((key) => key.getAddress(format)),
    );
    assert.equal(addresses[0], ofModel(model.nodeOf(seed, `m/5/${run.from}`).point));
  }
  for (const wrong of [{}, { count: -1 }, { count: 1.5 }, { count: 1e6 + 1 }, { count: 1, from: 2 ** 32 }])
    assert.throws(() => derivePublicKeys(parent.extendedPublicKey, wrong), /must be a (whole )?number/);
});

test('each address of a run is right on every network, though the longest fills its room', () => {
  const xpub = wallet.derive('m/6').extendedPublicKey;
  const points = [0, 1, 2].map((i) => model.nodeOf(seed, `m/6/${i}`).point);
  for (const [network, prefix] of Object.entries({
    mainnet: 'bc',
    testnet: 'tb',
    signet: 'tb',
    regtest: 'bcrt',
  }))
    for (const [format, ofModel] of Object.entries(model.addresses))
      assert.deepEqual(
        deriveAddresses(xpub, { format, network, count: 3 }),
        points.map((point) => ofModel(point, prefix)),
      );
  assert.deepEqual(deriveAddresses(xpub, { format: 'p2tr', count: 0 }), []);
});

test('a list of addresses has those of the handles, wherever its * stands', () => {
  const account = Wallet.fromExtendedKey(model.extendedKeyOf(model.nodeOf(seed, "m/1'"), 'tpub'));
  for (const [owner, pattern, format, count] of [
    [wallet, "m/44'/501'/*'/0'", 'solana', 300],
    [wallet, 'm/*h', 'solana', 2],
    [wallet, " m/*’/1'/2'\n", 'solana', 2],
    [wallet, "m/44'/1237'/*'/0/0", 'nostr', 3],
    [wallet, "m/44'/60'/0'/0/*", 'ethereum', 3],
    [account, '*/7', 'p2tr', 2],
    [wallet, "m/*'", 'solana', 0],
  ]) {
    const from = 2 ** 31 - Math.max(count, 1);
    const keyAt = (i) => owner.derive(pattern.replace('*', from + i), format === 'solana' ? ED25519 : {});
    assert.deepEqual(
      owner.getAddresses(pattern, { format, from, count }),
      Array.from({ length: count }, (_, i) => keyAt(i).getAddress(format)),
    );
  }
});

test('a list needs one * for a whole index, a range below 2^31, a format and an open wallet', () => {
  const opts = { format: 'solana', count: 2 };
  for (const path of ["m/0'", "m/*'/*'", "m/1*'", "m/*1'", 'm/*x', "*'", "*/0'", 'm/*', "m/0/*'"])
    assert.throws(() => wallet.getAddresses(path, opts), { code: 'ERR_INVALID_PATH' }, path);
  assert.throws(() => wallet.getAddresses("m/*'", { ...opts, from: 2 ** 31 - 1 }), {
    code: 'ERR_OUT_OF_RANGE',
  });
  assert.throws(() => wallet.getAddresses("m/*'", { count: 0 }), { code: 'ERR_INVALID_OPTION' });
  const locked = Wallet.fromSeed(seed);
  locked.lock();
  for (const format of ['solana', 'nostr'])
    assert.throws(() => locked.getAddresses("m/*'", { format, count: 0 }), { code: 'ERR_DESTROYED' });
});

test("a key refuses what its curve lacks, and an xpub's what needs a secret", () => {
  const [secp, ed] = [wallet.derive('m'), wallet.derive('m', ED25519)];
  const lacking = [
    () => secp.getAddress('solana'),
    () => ed.getAddress('nostr'),
    () => ed.signSchnorr(seed),
    () => ed.extendedPublicKey,
    () => ed.fingerprint,
    () => ed.getTaprootPublicKey(),
    () => ed.sign(seed, { prehash: true }),
  ];
  for (const call of lacking) assert.throws(call, { code: 'ERR_KEY_MISMATCH' });
  const watched = Wallet.fromExtendedKey(secp.extendedPublicKey).derive('m');
  for (const name of ['sign', 'signSchnorr', 'getSharedSecret', 'exportDangerous'])
    assert.throws(() => watched[name](secp.publicKey), { code: 'ERR_WATCH_ONLY' });
});
