// Flips bits of a table, and judges the calls that follow.
import assert from 'node:assert/strict';
import { Random } from '../../support/random.mjs';

const random = new Random('flips');

/** Whether `call` met a fault. If it did not, it gave `expected`; if it did, it gives that next time. */
export function meetsFault(call, expected) {
  let result;
  let isFault = false;
  try {
    result = call();
  } catch (error) {
    assert.equal(error.code, 'ERR_FAULT', error.stack);
    isFault = true;
    result = call();
  }
  assert.deepEqual(result, expected);
  return isFault;
}

/** Flips one bit in each of `count` equal parts of `table`, all at once, and gives a function that undoes it. */
export function flipBits(table, count) {
  const before = Uint8Array.from(table);
  const part = Math.floor(table.length / count);
  for (let i = 0; i < count; i++) table[i * part + random.int(part)] ^= 1 << random.int(8);
  return () => table.set(before);
}
