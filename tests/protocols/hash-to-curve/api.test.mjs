// glasscurve/hash-to-curve: the RFC's own vectors, for the library and for its model, and the errors.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as library from '../../../dist/esm/entries/hash-to-curve.js';
import { encodePoint } from '../../secp256k1/model.mjs';
import { utf8 } from '../../support/bytes.mjs';
import { needsOutsideVectors, readOutsideJson } from '../../support/outside-vectors.mjs';
import * as model from './model.mjs';

for (const [who, api] of Object.entries({ library, model })) {
  for (const [suite, name] of Object.entries({ RO: 'hashToCurve', NU: 'encodeToCurve' })) {
    test(`the ${who}'s ${name} gives RFC 9380's points`, needsOutsideVectors, () => {
      const { dst, vectors } = readOutsideJson(`rfc9380/secp256k1_XMD_SHA-256_SSWU_${suite}_.json`);
      assert.equal(vectors.length, 5);
      for (const { msg, P } of vectors) {
        const expected = encodePoint({ x: BigInt(P.x), y: BigInt(P.y) });
        for (const tag of [dst, utf8(dst)]) assert.deepEqual(api[name](utf8(msg), tag), expected);
      }
    });
  }
}

test('an error names the argument at fault', () => {
  for (const toCurve of [library.hashToCurve, library.encodeToCurve]) {
    for (const [args, code, message] of [
      [['password', 'tag'], 'ERR_INVALID_TYPE', /^message must be a Uint8Array, got string$/],
      [[utf8('password')], 'ERR_INVALID_TYPE', /^dst must be/],
      [[utf8('password'), { DST: 'tag' }], 'ERR_INVALID_TYPE', /^dst must be/],
      [[utf8('password'), ''], 'ERR_INVALID_LENGTH', /^dst must not be empty/],
    ]) {
      assert.throws(() => toCurve(...args), { code, message });
    }
  }
});
