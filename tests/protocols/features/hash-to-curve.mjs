// glasscurve/hash-to-curve.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { secp256k1_hasher as noble } from '@noble/curves/secp256k1.js';
import { loadedEntry } from '../../checkers/leaks/watch.mjs';
import { call, repeat, returns, throws } from '../../checkers/vectors/cases.mjs';
import { add, encodePoint, invert, mod, P, sqrt } from '../../secp256k1/model.mjs';
import { toBytes, toHex, utf8 } from '../../support/bytes.mjs';
import { needsOutsideVectors, readOutsideJson } from '../../support/outside-vectors.mjs';
import { Random } from '../../support/random.mjs';
import * as model from '../hash-to-curve/model.mjs';

const SUITES = { hashToCurve: model.hashToCurve, encodeToCurve: model.encodeToCurve };

export function* vectors(random) {
  yield returns(call('hash-to-curve.ready'), null);
  for (const name of Object.keys(SUITES)) {
    const path = `hash-to-curve.${name}`;
    const tags = ['a tag', 'étiquette', ...[1, 255, 256].map((length) => random.bytes(length))];
    for (const [i, dst] of tags.entries()) {
      const message = random.bytes(17 * i);
      yield returns(call(path, message, dst), SUITES[name](message, dst));
    }
    // Both are longer than the buffer that they stream through.
    const [long, written] = [new Uint8Array(5000).fill(7), repeat(5000, Uint8Array.of(7))];
    yield returns(call(path, written, written), SUITES[name](long, long));
    yield throws(call(path, random.bytes(1), ''), RangeError);
    yield throws(call(path, 'text', 'a tag'), TypeError);
  }
}

export const leaks = {
  cases: [
    ['hash-to-curve.hashToCurve', (s) => [s.bytes(55), utf8('a tag')]],
    ['hash-to-curve.encodeToCurve', (s) => [s.bytes(12), new Uint8Array(256)]],
  ],
  errorCases: [['hash-to-curve.hashToCurve', (s) => [s.bytes(12), ''], { isLong: true }]],
  publicApi: ['hash-to-curve.ready'],
  outcomes: { hash_to_curve_finish: 'the point is infinity' },
};

export function native(c) {
  const random = new Random('hash to curve');

  /** Gives the tag to use, and a hash that has taken the message. */
  function start(message, dst) {
    const hash = c.create('sha256');
    let tag = dst;
    if (dst.length > c.XMD_MAX_TAG) {
      tag = new Uint8Array(32);
      c.export_hash_to_curve_start_tag_var(hash);
      c.export_hash_update(hash, dst, dst.length);
      c.export_hash_to_curve_finish_tag_var(tag, hash);
    }
    c.export_hash_to_curve_start_var(hash);
    c.export_hash_update(hash, message, message.length);
    return [hash, tag, tag.length];
  }

  function expand(message, dst, length) {
    const expanded = new Uint8Array(32 * Math.ceil(length / 32));
    c.xmd_finish(expanded, length, ...start(message, dst));
    return expanded.slice(0, length);
  }

  /** The compressed sum of the maps of these field elements, or null. */
  function map(...elements) {
    const [u, result] = [c.create('u256[2]'), new Uint8Array(65)];
    for (const [i, element] of elements.entries()) u.items[i].set(element);
    return c.map_to_curve(result, u, elements.length) ? result.slice(0, 33) : null;
  }

  test("expansion gives RFC 9380's bytes", needsOutsideVectors, () => {
    for (const size of [38, 256]) {
      const { DST, tests } = readOutsideJson(`rfc9380/expand_message_xmd_SHA256_${size}.json`);
      assert.equal(tests.length, 10);
      for (const { msg, len_in_bytes, uniform_bytes } of tests) {
        for (const each of [expand, model.expandMessage])
          assert.equal(toHex(each(utf8(msg), utf8(DST), Number(len_in_bytes))), uniform_bytes);
      }
    }
  });

  test("expansion and both suites are the model's", () => {
    for (const dst of [1, 255, 256].map((length) => random.bytes(length))) {
      const message = random.bytes(random.int(100));
      assert.deepEqual(expand(message, dst, 300), model.expandMessage(message, dst, 300));
      for (const name of Object.keys(SUITES)) {
        const result = new Uint8Array(65);
        assert.equal(
          c.export_hash_to_curve_finish(result, ...start(message, dst), name === 'hashToCurve'),
          1,
        );
        assert.deepEqual(result.slice(0, 33), SUITES[name](message, dst));
      }
    }
  });

  test('48 bytes are reduced modulo p', () => {
    for (const number of [0n, P - 1n, P, 2n ** 256n, P << 128n, 2n ** 384n - 1n, random.edgy(2n ** 384n)])
      assert.equal(
        c.resultOf('u256', (r) => c.coordinate_from_48_bytes(r, toBytes(number, 48))).unsigned,
        number % P,
      );
  });

  test('each side of the map is right whatever the other holds, at the exceptions too', () => {
    const exception = sqrt(invert(mod(-model.Z))); // Z u^2 = -1
    const elements = [0n, 1n, exception, P - exception, ...Array.from({ length: 5 }, () => random.below(P))];
    const points = elements.map(model.mapToCurve);
    for (const [i, left] of elements.entries()) {
      assert.deepEqual(map(left), encodePoint(points[i]));
      for (const [j, right] of elements.entries()) {
        const sum = add(points[i], points[j]);
        assert.deepEqual(map(left, right), sum && encodePoint(sum));
      }
    }
    assert.equal(map(1n, P - 1n), null);
    assert.equal(c.fetch(c.fault_found).unsigned, 0n);
  });
}

// The result parses, by the public field's root. And the map is odd: -u gives the negated point.
export const fuzzProperty = `
  uint8_t message[255], tag[255], result[65], negated[65];
  size_t length = take_byte(), tag_length = take_byte();
  sha256 hash;
  stored_point parsed;
  take_bytes(message, length);
  take_bytes(tag, tag_length);
  if (tag_length % 4 == 0) {
    export_hash_to_curve_start_tag_var(&hash);
    export_hash_to_curve_finish_tag_var(tag, &hash);
    tag_length = 32;
  }
  export_hash_to_curve_start_var(&hash);
  export_hash_update(&hash, message, length);
  REQUIRE(export_hash_to_curve_finish(result, &hash, tag, tag_length, take_byte() % 2));
  REQUIRE(export_parse_key_var(&parsed, result, 33));

  u256 u;
  take_number(message);
  if (!coordinate_from_bytes(&u, message) || u256_is_zero(&u)) return;
  REQUIRE(map_to_curve(result, &u, 1));
  u256_sub(&u, &CURVE_P.value, &u);
  REQUIRE(map_to_curve(negated, &u, 1));
  REQUIRE(result[0] != negated[0] && SAME(result + 1, negated + 1, 32));
`;

export const operations = Object.fromEntries(
  Object.keys(SUITES).map((name) => [
    name,
    (random) => ({
      args: [random.bytes(random.int(200)), random.bytes(random.pick([1, 32, 254, 255, 256, 3000]))],
      ours: loadedEntry('glasscurve/hash-to-curve')[name],
      noble: (message, DST) => noble[name](message, { DST }).toBytes(),
    }),
  ]),
);

export const breaks = {
  'hash-to-curve': {
    'core/hash/xmd.h': [
      ['constant', 'a tag of 255 bytes counts as long', 'XMD_MAX_TAG = 255', 'XMD_MAX_TAG = 254'],
      ['carry', "the length's high byte is lost", '(uint8_t)(length >> 8)', '0'],
    ],
    'core/secp256k1/secret/roots.h': [
      ['special case', "the right side follows the left one's flag", 'move->right', 'move->left'],
    ],
    'core/secp256k1/protocols/hash_to_curve.h': [
      ['special case', 'the exception is not handled', 'fe_move_sides_if(&d, &t, &is_exception);', ''],
      ['special case', "the right y takes the left u's sign", 'u_odd.right ^', 'u_odd.left ^'],
    ],
  },
};
