// The export `recover_batch_var`, and `recoverBatch` above it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call, returns, throws } from '../../checkers/vectors/cases.mjs';
import { concat, toBytes } from '../../support/bytes.mjs';
import { Random } from '../../support/random.mjs';
import { xWithoutPoint } from '../edge-cases.mjs';
import * as model from '../model.mjs';
import { times, valuesOf } from '../native/values.mjs';

const { N, P, mod } = model;

/** Each as { r, s, recovery, digest }. Half of the ordinary ones have a high s. */
function signatures(random, ordinary) {
  const signed = () => {
    const digest = random.bytes(32);
    const [key, nonce] = times(2, () => 1n + random.below(N - 1n));
    return { ...model.signWithNonce(digest, key, nonce, { lowS: false }), digest };
  };
  const good = signed();
  const R = model.multiplyBase(7n);
  const bySeven = { r: R.x, s: 5n, recovery: Number(model.hasOddY(R)) };
  return [
    ...times(ordinary, signed),
    // s * R is digest * G, so the key is infinity; or it is the opposite, so the last addition doubles.
    ...[35n, -35n].map((digest) => ({ ...bySeven, digest: toBytes(mod(digest, N)) })),
    ...[0n, N, 2n ** 256n - 1n].map((digest) => ({ ...good, digest: toBytes(digest) })),
    ...[0n, N].flatMap((bad) => [
      { ...good, r: bad },
      { ...good, s: bad },
    ]),
    ...[2, 4, 27].map((recovery) => ({ ...good, recovery })),
    // R's x is n + 2, which has a point; then p, which is too large.
    ...[2n, P - N].map((r) => ({ ...good, r, recovery: 3 })),
    { ...good, r: xWithoutPoint },
    good,
  ];
}

const encode = (signature) => model.encodeSignature(signature, 'recovered');

function keyOf(signature, isCompressed) {
  const key = model.recover(signature, signature.digest);
  return key ? model.encodePoint(key, isCompressed) : null;
}

export function* vectors(random) {
  const all = signatures(random, 3);
  const items = all.map((each) => ({ signature: encode(each), message: each.digest }));
  for (const isCompressed of [true, false]) {
    const keys = all.map((each) => keyOf(each, isCompressed));
    yield returns(call('main.recoverBatch', items, { prehash: false, isCompressed }), keys);
  }
  const [{ signature, message }] = items;
  const hashed = keyOf({ ...all[0], digest: model.sha256(message) }, true);
  const malformed = [null, {}, { signature: signature.subarray(1), message }];
  yield returns(call('main.recoverBatch', [items[0], ...malformed]), [hashed, null, null, null]);
  yield returns(call('main.recoverBatch', []), []);
  yield throws(call('main.recoverBatch', items[0]), TypeError);
}

export const leaks = { publicApi: ['main.recoverBatch'] };

export function native(c) {
  test('each key is that of the model, in any group and with any table of G', () => {
    const all = signatures(new Random('recover-batch'), c.RECOVER_GROUP + 3);
    const expected = all.map((each) => keyOf(each, false)?.subarray(1) ?? null);
    const workspace = c.allocate('batch_workspace');
    const size = c.sizeOf('batch_item');
    for (const window of [c.TABLE_MIN_WINDOW, 10]) {
      c.export_build_verifying_table_var(valuesOf(c).allocateTable(window), window);
      for (const start of [0, all.length - 1, all.length]) {
        const chosen = all.slice(start);
        const bytes = new Uint8Array(chosen.length * size).fill(1);
        chosen.forEach((each, i) => void bytes.set(concat(encode(each), each.digest), i * size));
        const packed = c.create(`batch_item[${chosen.length}]`).set({ bytes });
        c.export_recover_batch_var(packed, chosen.length, workspace);
        const keys = packed.items.map(({ valid, key }) => (valid.unsigned ? key.bytes.slice(1) : null));
        assert.deepEqual(keys, expected.slice(start));
      }
    }
  });
}

// Each key is that of the single call.
export const fuzzProperty = `
  batch_item pool[4] = {}, items[MAX_ITEMS], expected[MAX_ITEMS];
  for (size_t i = 0; i < COUNT(pool); i++) {
    take_signed(&pool[i], ECDSA_HAS_RECOVERY_ID);
    if (i > 0) spoil_item(&pool[i]);
    pool[i].valid = export_ecdsa_recover_var(pool[i].key, pool[i].signature, pool[i].digest);
  }
  uint32_t count = take_byte() % (MAX_ITEMS + 1);
  for (size_t i = 0; i < count; i++) {
    items[i] = expected[i] = pool[take_byte() % COUNT(pool)];
    items[i].valid = !expected[i].valid;
    memset(items[i].key, 0, 65);
  }
  export_recover_batch_var(items, count, workspace);
  for (size_t i = 0; i < count; i++) {
    REQUIRE(items[i].valid == expected[i].valid);
    REQUIRE(!items[i].valid || SAME(items[i].key, expected[i].key, 65));
  }
`;

export const breaks = {
  'recover-batch': {
    'core/secp256k1/protocols/batch/recover.h': [
      ['special case', 'a key is recovered from an R that is no point', '->known == KNOWN_POINT', '->known'],
      [
        'special case',
        'infinity is a key',
        'if (!s->bucket[i]) continue;',
        'if (!s->bucket[i]) s->bucket[i] = &next->point;',
      ],
    ],
  },
};
