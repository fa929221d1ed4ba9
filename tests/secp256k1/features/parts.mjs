// The main entry's parts for other protocols: `scalar`, `taggedHash` and `combinePublicKeys`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { maybeSpoiled } from '../../checkers/fuzz/differential.mjs';
import { casesUnder } from '../../checkers/leaks/paths.mjs';
import { loadedEntry } from '../../checkers/leaks/watch.mjs';
import { call, repeat, returns, throws } from '../../checkers/vectors/cases.mjs';
import { concat, toBytes, toNumber, utf8 } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import { add, decodePoint, encodePoint, invert, mod, multiplyBase, N, taggedHash } from '../model.mjs';

const formulas = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  negate: (a) => -a,
  invert: (a) => (a === 0n ? assert.fail() : invert(a, N)),
};

function scalarResult(name, ...operands) {
  assert.ok(operands.every((bytes) => bytes.length === 32 && toNumber(bytes) < N));
  return toBytes(mod(formulas[name](...operands.map(toNumber)), N));
}

const reduced = (bytes) => (bytes.length > 0 ? toBytes(toNumber(bytes) % N) : assert.fail());

const keyOf = (k, isCompressed) => encodePoint(multiplyBase(k), isCompressed);

function* scalarVectors(random) {
  const values = [0n, 1n, N - 1n, random.below(N)].map((k) => toBytes(k));
  const lists = { 1: values.map((a) => [a]), 2: values.flatMap((a) => values.map((b) => [a, b])) };
  for (const [name, { length }] of Object.entries(formulas)) {
    for (const operands of lists[length]) {
      const invocation = call(`main.scalar.${name}`, ...operands);
      if (name === 'invert' && operands[0] === values[0]) yield throws(invocation, RangeError);
      else yield returns(invocation, scalarResult(name, ...operands));
    }
    for (let i = 0; i < length; i++)
      yield throws(
        call(`main.scalar.${name}`, ...Array(length).fill(values[1]).with(i, toBytes(N))),
        RangeError,
      );
  }
  const ones = (length) => new Uint8Array(length).fill(255);
  for (const bytes of [
    ones(1),
    toBytes(N),
    ones(32),
    random.bytes(33),
    random.bytes(48),
    ones(64),
    ones(1024),
  ])
    yield returns(call('main.scalar.reduce', bytes), reduced(bytes));
  for (const length of [0, 1025]) yield throws(call('main.scalar.reduce', ones(length)), RangeError);
}

function* hashVectors(random) {
  const [a, b] = [random.bytes(32), random.bytes(100)];
  for (const [tag, ...parts] of [['TapTweak', a], ['TapBranch', a, new Uint8Array(0), b], [''], ['ünï😀', b]])
    yield returns(call('main.taggedHash', tag, ...parts), taggedHash(tag, ...parts));
  yield returns(call('main.taggedHash', utf8('TapTweak'), a), taggedHash('TapTweak', a));
  yield returns(call('main.taggedHash', 'long', repeat(50, b)), taggedHash('long', ...Array(50).fill(b)));
  yield throws(call('main.taggedHash', 7, a), TypeError);
  yield throws(call('main.taggedHash', 'TapTweak', a, 'text'), TypeError);
}

function* sumVectors(random) {
  const [a, b] = [random.below(N), random.below(N)];
  const combine = (...args) => call('main.combinePublicKeys', ...args);
  yield returns(combine([keyOf(a, false)]), keyOf(a));
  yield returns(combine([keyOf(a), keyOf(b, false)], false), keyOf(a + b, false));
  yield returns(combine([keyOf(a), keyOf(-a), keyOf(b)]), keyOf(b));
  yield returns(combine(repeat(100, [keyOf(a)])), keyOf(100n * a));
  yield throws(combine([keyOf(a), keyOf(-a)]), RangeError);
  yield throws(combine([]), RangeError);
  yield throws(combine([keyOf(a), concat([2], toBytes(5n))]));
  yield throws(combine(keyOf(a)), TypeError);
}

export function* vectors(random) {
  for (const section of [scalarVectors, hashVectors, sumVectors]) yield* section(random);
}

export const leaks = {
  cases: casesUnder('main', [
    ['scalar.add', (s) => [s.scalar(), s.scalar()]],
    ['scalar.subtract', (s) => [s.scalar(), s.scalar()]],
    ['scalar.multiply', (s) => [s.scalar(), s.scalar()]],
    ['scalar.negate', (s) => [s.scalar()]],
    ['scalar.invert', (s) => [s.key()]],
    ['scalar.reduce', (s) => [s.bytes(48)]],
    ['taggedHash', (s) => ['tag', s.bytes(32), s.bytes(5)]],
  ]),
  publicApi: ['main.combinePublicKeys'],
};

export function native(c) {
  test('the export inverts in place', () => {
    for (const k of [1n, N - 1n, new Random('parts').below(N)]) {
      const bytes = toBytes(k);
      c.export_invert_scalar(bytes);
      assert.equal(toNumber(bytes), invert(k, N));
    }
  });

  test('the export gives a * b + c, and tells whether that is zero', () => {
    const values = [0n, 1n, N - 1n, new Random('parts').below(N)];
    for (const a of values) {
      for (const b of values) {
        for (const addend of values) {
          const [result, expected] = [toBytes(7n), (a * b + addend) % N];
          const isKey = c.export_tweak_secret(result, toBytes(a), toBytes(b), toBytes(addend));
          assert.deepEqual([toNumber(result), Boolean(isKey)], [expected, expected !== 0n]);
        }
      }
    }
  });
}

export const breaks = {
  parts: {
    'wasm/secp256k1.c': [['special case', 'a scalar is its own inverse', 'scalar_invert(&k, &k);', '']],
    'core/secp256k1/protocols/tweak.h': [
      [
        'constant',
        'the factor is taken for 1',
        'scalar_from_bytes(&sb, b);',
        '(void)b;\n  sb = (scalar){{1}};',
      ],
      [
        'special case',
        'a result of zero is not written',
        'u256_to_bytes(result, &sa);',
        'if (!u256_is_zero(&sa)) u256_to_bytes(result, &sa);',
      ],
    ],
  },
};

// A scalar times its inverse is 1.
export const fuzzProperty = `
  uint8_t k[32], inverse[32], zero[32] = {}, product[32];
  take_secret(k);
  memcpy(inverse, k, 32);
  export_invert_scalar(inverse);
  REQUIRE(export_tweak_secret(product, k, inverse, zero) && SAME(product, ONE, 32));
`;

const library = () => loadedEntry('glasscurve');

export const operations = {
  scalar(random) {
    const name = random.pick(Object.keys(formulas));
    return {
      args: Array.from({ length: formulas[name].length }, () =>
        maybeSpoiled(random, toBytes(random.edgy(N)), 8),
      ),
      ours: library().scalar[name],
      model: (...operands) => scalarResult(name, ...operands),
    };
  },
  'scalar.reduce'(random) {
    const length = random.int(130);
    const bytes = length === 0 ? new Uint8Array(0) : toBytes(random.edgy(256n ** BigInt(length)), length);
    return { args: [bytes], ours: library().scalar.reduce, model: reduced };
  },
  combinePublicKeys(random) {
    const key = () => maybeSpoiled(random, keyOf(random.edgyNonZero(N), random.bool()), 8);
    return {
      args: [Array.from({ length: random.int(4) }, key), random.bool()],
      ours: library().combinePublicKeys,
      model: (keys, isCompressed) =>
        encodePoint(
          keys.reduce((sum, bytes) => add(sum, decodePoint(bytes) ?? assert.fail()), null),
          isCompressed,
        ),
    };
  },
};
