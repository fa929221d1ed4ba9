// BIP374's own vectors, for the library and for its model.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as library from '../../../dist/esm/entries/dleq.js';
import { fromHex } from '../../support/bytes.mjs';
import { needsOutsideVectors, readOutsideText } from '../../support/outside-vectors.mjs';
import * as model from './model-api.mjs';

/** Infinity has no encoding of its own, so it gets BIP327's. */
function bytesOf(cell) {
  if (cell === 'INFINITY') return new Uint8Array(33);
  return cell === '' ? undefined : fromHex(cell);
}

function rowsOf(file, count) {
  const [, ...lines] = readOutsideText(`bip374/${file}.csv`).trim().split(/\r?\n/);
  assert.equal(lines.length, count);
  return lines.map((line) => line.split(',').slice(1));
}

/** Where a row's generator is G, it must also do to leave that out. */
const generatorsOf = (cell) => [bytesOf(cell), ...(cell.startsWith('0279be667e') ? [undefined] : [])];

for (const [who, dleq] of Object.entries({ library, model })) {
  test(`the ${who} makes BIP374's proofs, and refuses what it must`, needsOutsideVectors, () => {
    for (const [G, a, B, aux, message, expected, comment] of rowsOf('test_vectors_generate_proof', 11)) {
      for (const generator of generatorsOf(G)) {
        const options = { generator, auxRand: bytesOf(aux), message: bytesOf(message) };
        const prove = () => dleq.generateProof(bytesOf(a), bytesOf(B), options).proof;
        if (expected === 'INVALID') assert.throws(prove, { code: /^ERR_(INVALID_|ASSERTION)/ }, comment);
        else assert.deepEqual(prove(), fromHex(expected), comment);
      }
    }
  });

  test(`the ${who} gives BIP374's verdicts`, needsOutsideVectors, () => {
    for (const [G, A, B, C, proof, message, expected, comment] of rowsOf('test_vectors_verify_proof', 15)) {
      for (const generator of generatorsOf(G)) {
        const options = { generator, message: bytesOf(message) };
        assert.equal(
          dleq.verifyProof(...[proof, A, B, C].map(bytesOf), options),
          expected === 'TRUE',
          comment,
        );
      }
    }
  });
}
