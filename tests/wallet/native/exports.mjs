// What the API's vectors cannot reach: rare keys, vaults from other writers, and the calls of a host with a bug.
import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { test } from 'node:test';
import { base58 } from '@scure/base';
import { encodePoint, G, multiply, N } from '../../secp256k1/model.mjs';
import { concat, flipBit, toBytes, utf8 } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import * as model from '../model.mjs';

const random = new Random('wallet exports');
const packed = (words) => utf8(`${words.join(' ')} `);
const english = packed(model.ENGLISH);
const none = new Uint8Array();

export function phrases(c) {
  const check = (phrase, list = english, count = phrase.split(' ').length) =>
    c.call.phrase_check(utf8(phrase), count, list).status;

  test('a word matches only as a whole, at every length that a list may have', () => {
    for (const length of [7, 8, 9, 16, 40, 47]) {
      const word = 'q'.repeat(length);
      const list = packed(model.ENGLISH.with(0, word));
      const withFirst = (first) => check(`${first} ${`${word} `.repeat(10)}about`, list);
      assert.equal(withFirst(word), c.OK);
      for (const near of [word.slice(1), `${word}q`, `${word}\0`, `${word.slice(1)}r`, word.repeat(8), ''])
        assert.equal(withFirst(near), c.UNKNOWN_WORD);
    }
  });

  test('each bit of the checksum counts, and only the five lengths do', () => {
    const words = model.phraseOf(random.bytes(32)).split(' ');
    for (let bit = 0; bit < 8; bit++)
      assert.ok(
        check(words.with(23, model.ENGLISH[model.ENGLISH.indexOf(words[23]) ^ (1 << bit)]).join(' ')) < 0,
      );
    for (const count of [1, 9, 13, 27])
      assert.equal(check(Array(count).fill('zoo').join(' ')), c.WRONG_WORD_COUNT);
    for (const size of [0, 12, 18, 36])
      assert.equal(c.call.phrase_from_entropy(random.bytes(size), english).status, c.NOT_ENTROPY);
  });

  test("a phrase is taken for Electrum's exactly if its hash has one of Electrum's versions", () => {
    const wanted = new Set(['010', '01f', '100', '101', '102', '103', '110', '000', '020']);
    for (let i = 0; wanted.size > 0; i++) {
      const start = createHmac('sha512', 'Seed version').update(`${i}`).digest('hex').slice(0, 3);
      if (wanted.delete(start))
        assert.equal(c.phrase_is_electrums(utf8(`${i}`), `${i}`.length), Number(/^01|10[012]/.test(start)));
    }
    const isElectrums = (phrase) => createHmac('sha512', 'Seed version').update(phrase).digest()[0] === 1;
    assert.equal(
      check(model.ENGLISH.map((word) => `${word} ${'zoo '.repeat(10)}zoo`).find(isElectrums)),
      c.ELECTRUM_PHRASE,
    );
  });

  test('a wrong count, and a list that is short or has too long a word, are refused', () => {
    const phrase = model.phraseOf(random.bytes(20));
    for (const count of [12, 18]) assert.equal(check(phrase, english, count), c.BAD_CALL);
    for (const list of [none, english.subarray(0, -1), packed(model.ENGLISH.with(9, 'q'.repeat(48)))]) {
      assert.equal(check(phrase, list), c.BAD_CALL);
      assert.equal(c.call.phrase_from_entropy(random.bytes(16), list).status, c.BAD_CALL);
    }
  });
}

export function keys(c) {
  test('a tweak that is n or more, or cancels the key, gives none', () => {
    const point = c.resultOf('stored_point', (r) => c.key_read_var(r, encodePoint(multiply(G, 5n)), 33));
    for (const [tweak, isKey] of [
      [0n, true],
      [5n, true],
      [N - 6n, true],
      [N - 5n, false],
      [N - 1n, true],
      [N, false],
    ]) {
      const [k, sum, key] = [c.create('u256').set(5n), c.create('stored_point'), new Uint8Array(33)];
      assert.equal(c.secret_key_add(k, toBytes(tweak)), Number(isKey));
      assert.equal(c.public_key_add_var(sum, point, toBytes(tweak)), isKey ? c.OK : c.NO_SUCH_KEY);
      const run = c.allocate('run');
      const inRun = c.field(run, 'keys');
      c.key_read_var(inRun, encodePoint(multiply(G, 5n)), 33);
      const status = c.tweak_read_var(c.field(run, 'tweaks'), toBytes(tweak)) || c.run_add_var(run, 1);
      assert.equal(status, isKey ? c.OK : c.NO_SUCH_KEY);
      for (const result of isKey ? [sum, inRun] : []) {
        c.key_write(key, result, 33);
        assert.deepEqual([k.unsigned, key], [(5n + tweak) % N, encodePoint(multiply(G, 5n + tweak))]);
      }
    }
  });

  test('each field of an extended key is checked', () => {
    const master = model.nodeOf(random.bytes(16), 'm');
    const statusOf = (bytes) => c.extended_key_check(bytes);
    for (const [i, letter] of Object.keys(model.VERSIONS).entries()) {
      const unwatched = (/[xtzv]/.test(letter) ? 0 : c.NO_P2WPKH) | (/[xt]/.test(letter) ? 0 : c.NO_P2TR);
      const traits = c.IS_MASTER | (i >= 5 ? c.IS_TESTNET : 0) | unwatched;
      assert.equal(statusOf(model.serialize(master, `${letter}pub`)), traits);
      assert.equal(statusOf(model.serialize(master, `${letter}prv`)), traits | c.IS_PRIVATE);
    }
    for (const name of ['xpub', 'xprv']) {
      for (const at of [5, 8, 9, 12, 45])
        assert.equal(statusOf(flipBit(model.serialize(master, name), 8 * at + 2)), c.INVALID_EXTENDED_KEY);
    }
    for (const k of [0n, N])
      assert.equal(statusOf(model.serialize({ ...master, k }, 'xprv')), c.INVALID_EXTENDED_KEY);
  });

  test('every character that is not base58 is refused as that, in the place of a 1', () => {
    const text = utf8('1'.repeat(111));
    for (let byte = 0; byte < 256; byte++) {
      const expected = /[1-9A-HJ-NP-Za-km-z]/.test(String.fromCharCode(byte))
        ? c.EXTENDED_KEY_CHECKSUM
        : c.NOT_EXTENDED_KEY_TEXT;
      assert.equal(c.call.xpub_read(text.with(byte % 111, byte)).status, expected);
    }
  });

  test("base58 is @scure/base's, with any number of zeros in front and at both ends of a digit", () => {
    const starts = Array.from({ length: 33 }, (_, zeros) =>
      [1, 255].map((byte) => new Uint8Array(32).fill(byte, zeros)),
    );
    const powers = Array.from({ length: 44 }, (_, i) =>
      [0n, 1n].map((less) => toBytes(58n ** BigInt(i) - less)),
    );
    for (const key of [...starts, ...powers].flat())
      assert.equal(`${Buffer.from(c.call.solana_address_var(key).address)}`, base58.encode(key));
  });

  test("Ethereum's addresses have their capitals, and an uncompressed shared secret is the model's", () => {
    for (let k = 1n; k < 20n; k++) {
      const { address } = c.call.address_var(encodePoint(multiply(G, k)), c.FORMAT_ETHEREUM, c.MAINNET);
      assert.equal(`${Buffer.from(address)}`, model.addresses.ethereum(multiply(G, k)));
    }
    const seed = random.bytes(16);
    c.call.slots_reserve(2);
    c.call.root_from_seed(0, seed);
    c.call.secp256k1_start(1, 0);
    assert.deepEqual(
      c.call.secp256k1_shared_secret(1, encodePoint(G), false).shared,
      encodePoint(model.nodeOf(seed, 'm').point, false),
    );
  });
}

export function vaults(c) {
  const randomKey = random.bytes(32);
  const open = (vault) => c.call.vault_open_with_key(0, vault, randomKey).status;
  const sealed = (root, secret = { randomKey }) => model.vaultOf(root, secret, random.bytes(40));
  const root = model.rootOf({ seed: random.bytes(64), entropy: random.bytes(16) });

  test("sealing gives the model's bytes, and any changed byte or length is refused", () => {
    c.call.slots_reserve(1);
    const [vault, fresh] = [sealed(root), random.bytes(40)];
    assert.equal(open(vault), c.OK);
    assert.deepEqual(
      c.call.vault_seal_with_key(0, randomKey, fresh).vault,
      model.vaultOf(root, { randomKey }, fresh),
    );
    assert.deepEqual(
      c.call.vault_seal(0, utf8('a'), fresh, 1, 2).vault,
      model.vaultOf(root, 'a', fresh, { passes: 2 }),
    );
    for (const at of vault.keys()) assert.ok(open(flipBit(vault, 8 * at + (at % 8))) < 0, `byte ${at}`);
    for (const length of [0, 4, 5, 189, 191])
      assert.equal(open(concat(vault, [0]).slice(0, length)), c.NOT_A_VAULT);
    assert.equal(c.call.vault_seal_with_key(0, new Uint8Array(32), fresh).status, c.ZERO_KEY);
  });

  test('the sizes inside are checked, though the tag is right', () => {
    c.call.slots_reserve(1);
    const withSizes = (sizes) => open(sealed(concat(sizes, root.slice(2))));
    for (const sizes of [
      [0, 0],
      [16, 0],
      [64, 0],
      [64, 32],
    ])
      assert.equal(withSizes(sizes), c.OK);
    for (const sizes of [
      [15, 0],
      [65, 0],
      [0, 16],
      [32, 16],
      [64, 12],
      [64, 18],
      [64, 36],
    ])
      assert.equal(withSizes(sizes), c.NOT_A_VAULT);
  });

  test('memory and passes have limits, and the host must give the memory that the header asks', () => {
    const vault = sealed(root, 'a');
    const asking = (...cost) =>
      c.call.vault_memory_var(concat(vault.slice(0, 6), Uint32Array.from(cost).buffer, vault.slice(14)))
        .status;
    assert.deepEqual([asking(1, 1), asking(1024, 16)], [1, 1024]);
    for (const cost of [
      [0, 1],
      [1025, 1],
      [1, 0],
      [1, 17],
    ])
      assert.equal(asking(...cost), c.VAULT_COST);
    assert.equal(c.call.vault_seal(0, utf8('a'), random.bytes(40), 0, 1).status, c.VAULT_COST);
    assert.equal(c.call.vault_open(0, vault, utf8('a'), 0).status, c.BAD_CALL);
  });
}

export function hosts(c) {
  test('a slot of another kind, half a step, a hardened run and an unknown format are refused', () => {
    const [ancestor, lastStep] = [concat(random.bytes(32), encodePoint(G)), new Uint8Array(4).fill(255)];
    c.call.slots_reserve(2);
    c.call.root_from_seed(0, random.bytes(16));
    c.call.secp256k1_start(1, 0);
    const calls = [
      c.call.secp256k1_export_dangerous(0),
      c.call.ed25519_export_dangerous(1),
      c.call.vault_seal_with_key(1, random.bytes(32), random.bytes(40)),
      c.call.secp256k1_derive(1, 1, random.bytes(3)),
      c.call.ed25519_derive(1, 0, random.bytes(5)),
      c.call.children_var(ancestor, none, 2 ** 31, 1, c.FORMAT_KEY, c.MAINNET),
      c.call.children_var(ancestor, none, 0, 1, c.FORMAT_NOSTR + 1, c.MAINNET),
      c.call.children_var(ancestor, none, 0, 1, c.FORMAT_KEY, c.REGTEST + 1),
      c.call.solana_addresses(0, lastStep, 1, 1),
      c.call.solana_addresses(0, lastStep, 0, 2),
      c.call.solana_addresses(0, lastStep, 0, 0),
    ];
    assert.deepEqual(
      calls.map(({ status }) => status),
      calls.map(() => c.BAD_CALL),
    );
  });
}
