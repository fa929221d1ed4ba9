// The errors of `scalar`, `taggedHash` and `combinePublicKeys`, and how a list is read. parts.mjs has their results.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toBytes } from '../../support/bytes.mjs';
import { lib } from '../api/library.mjs';
import { N } from '../model.mjs';

const { combinePublicKeys, getPublicKey, scalar, taggedHash } = lib;
const keyOf = (k) => getPublicKey(toBytes(k));

test('an error names the argument at fault', () => {
  const [zero, key] = [toBytes(0n), keyOf(1n)];
  for (const [call, code, message] of [
    [() => scalar.subtract(toBytes(N), zero), 'ERR_INVALID_SCALAR', /^a must be below n/],
    [() => scalar.subtract(zero, toBytes(N)), 'ERR_INVALID_SCALAR', /^b must be below n/],
    [() => scalar.invert(zero), 'ERR_NO_INVERSE', /^a is zero/],
    [() => taggedHash(undefined), 'ERR_INVALID_TYPE', /^tag must be a string or a Uint8Array/],
    [() => taggedHash('tag', zero, 'text'), 'ERR_INVALID_TYPE', /^parts\[1\]/],
    [() => combinePublicKeys([key, 'hex']), 'ERR_INVALID_TYPE', /^publicKeys\[1\]/],
    [() => combinePublicKeys([key, zero]), 'ERR_INVALID_LENGTH', /^publicKeys\[1\] must be 33 or 65 bytes/],
    [() => combinePublicKeys([key, key, new Uint8Array(33)]), 'ERR_INVALID_POINT', /^publicKeys\[2\]/],
    [() => combinePublicKeys([key, keyOf(N - 1n)]), 'ERR_INFINITY', /infinity/],
    [() => combinePublicKeys([]), 'ERR_INVALID_LENGTH', /at least one/],
    [() => combinePublicKeys(new Array(2 ** 24 + 1)), 'ERR_INVALID_LENGTH', /at most/],
  ]) {
    assert.throws(call, { code, message });
  }
});

test("a key's getter may use the library, and may fill the same array each time", () => {
  const [buffer, list] = [new Uint8Array(33), []];
  for (const i of [0, 1, 2]) {
    const get = () => {
      buffer.set(keyOf(BigInt(i + 1)));
      return buffer;
    };
    Object.defineProperty(list, i, { get });
  }
  assert.deepEqual(combinePublicKeys(list), keyOf(6n));
});
