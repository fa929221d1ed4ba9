// Spoils the tables that secret multiplications read. Each call must then give the right result or ERR_FAULT, and
// the call after a fault must be right.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { casesOf, loadSubjects } from '../../checkers/leaks/subjects.mjs';
import { differences, watch } from '../../checkers/leaks/watch.mjs';
import { Random } from '../../support/random.mjs';
import { freshLibrary } from './library.mjs';

const random = new Random('faults');

/** Whether `call` met a fault. If it did not, it gave `expected`; if it did, it gives that next time. */
function meetsFault(call, expected) {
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
function flipBits(table, count) {
  const before = Uint8Array.from(table);
  const part = Math.floor(table.length / count);
  for (let i = 0; i < count; i++) table[i * part + random.int(part)] ^= 1 << random.int(8);
  return () => table.set(before);
}

/** The export that builds each module's table for secret scalars. */
const builders = { secp256k1: 'build_signing_table_var', snowshoe: 'build_secret_table_var' };

for (const subject of await loadSubjects()) {
  describe(subject.name, () => {
    const watched = watch(subject);

    /** The bytes of the module's data that the builder writes. */
    function findTable() {
      const { exports } = new WebAssembly.Instance(new WebAssembly.Module(subject.bytes));
      const before = Buffer.from(exports.memory.buffer.slice(0));
      exports[builders[subject.name]]();
      const written = differences(before, Buffer.from(exports.memory.buffer));
      const [start, end] = [written.find((at) => at >= exports.__global_base.value), written.at(-1) + 1];
      return () => watched.memory().subarray(start, end);
    }
    const table = findTable();

    // Every secret operation that has one right answer, with the secrets that the leak checks use.
    const operations = casesOf(subject).flatMap((testCase) => {
      const call = () => testCase.call(watched.api, testCase.argumentsFor('random 1'));
      const [expected, again] = [call(), call()];
      const isComparable = !(expected instanceof Promise) && isDeepStrictEqual(expected, again);
      return isComparable ? [{ path: testCase.path, call, expected }] : [];
    });

    test('every secret operation is right or refused, however the table is spoilt', () => {
      const spoilers = [
        (bytes) => flipBits(bytes, 40),
        (bytes) => flipBits(bytes, bytes.length >> 5), // every coordinate
        (bytes) => bytes.fill(0),
        (bytes) => bytes.fill(255),
        (bytes) => bytes.fill(0, 0, bytes.length >> 2),
      ];
      const good = Uint8Array.from(table());
      const refused = new Set();
      for (const spoil of spoilers) {
        for (const { path, call, expected } of operations) {
          spoil(table());
          if (meetsFault(call, expected)) refused.add(path);
          table().set(good);
        }
      }
      assert.ok(refused.has('schnorr.sign') && refused.size >= 8, [...refused].join());
    });

    test('one flipped bit in each 32 bytes of the table, one at a time, never changes a signature', () => {
      const [message, key, aux] = [random.bytes(32), random.bytes(32), random.bytes(32)];
      const sign = () => watched.api.schnorr.sign(message, key, subject.name === 'snowshoe' ? {} : aux);
      const expected = sign();
      let faults = 0;
      for (let at = 0; at + 32 <= table().length; at += 32) {
        const undo = flipBits(table().subarray(at, at + 32), 1);
        if (meetsFault(sign, expected)) faults++;
        undo();
      }
      // Two multiplications read about 40 entries each, and an entry has two or three coordinates.
      assert.ok(faults > 100, `${faults} faults`);
    });

    test('a fault leaves the stack and the arguments wiped', () => {
      const { call } = operations.find(({ path }) => path === 'schnorr.sign');
      call();
      table().fill(1);
      assert.throws(call, { code: 'ERR_FAULT' });
      assert.ok(!watched.memory().subarray(0, watched.exports.__global_base.value).some(Boolean));
    });
  });
}

describe('a prepared key', async () => {
  const { library, memory } = await freshLibrary();
  const [secretKey, publicKey] = [random.bytes(32), library.getPublicKey(random.bytes(32))];
  const expected = library.getSharedSecret(secretKey, publicKey);

  /** Prepares the key, and catches its private table as that is copied into the module's slot. */
  function prepare(t) {
    const prepared = library.precompute(publicKey, { window: 4 });
    const other = library.precompute(library.getPublicKey(secretKey), { window: 4 });
    const call = () => prepared.getSharedSecret(secretKey);
    const set = t.mock.method(Object.getPrototypeOf(Uint8Array.prototype), 'set');
    call();
    set.mock.restore();
    const copying = set.mock.calls.find(({ arguments: [from] }) => from.length === prepared.tableBytes);
    const [kept, at] = copying.arguments;
    const evict = () => other.getSharedSecret(secretKey);
    return { call, kept, evict, slot: new Uint8Array(memory.buffer, at, kept.length) };
  }

  test('is right or refused after one flipped bit in any coordinate in the slot', (t) => {
    const { call, slot } = prepare(t);
    let faults = 0;
    for (let at = 0; at < slot.length; at += 32) {
      const undo = flipBits(slot.subarray(at, at + 32), 1);
      if (meetsFault(call, expected)) faults++;
      undo();
    }
    assert.ok(faults > 66, `${faults} faults`); // each of 33 rows gives one or two entries
  });

  test('builds its table again if its own copy is spoilt', (t) => {
    for (const spoil of [(bytes) => flipBits(bytes, bytes.length >> 6), (bytes) => bytes.fill(0)]) {
      const { call, kept, evict } = prepare(t);
      spoil(kept);
      evict();
      assert.equal(meetsFault(call, expected), true);
    }
  });
});
