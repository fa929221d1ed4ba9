// Spoils the tables that secret multiplications read. Each call must then give the right result or ERR_FAULT, and
// the call after a fault must be right.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { casesOf, firstTablesOf, loadSubjects } from '../leaks/subjects.mjs';
import { differences, watch } from '../leaks/watch.mjs';
import { flipBits, meetsFault } from './flip.mjs';

const subjects = await loadSubjects();

for (const subject of [...subjects, ...firstTablesOf(subjects)]) {
  describe(subject.title, () => {
    const watched = watch(subject);
    const { builder, signing, fewestRefusing, fewestFaults } = subject.secretTable;

    /** The entries that the builder writes, without the few bytes in which it may note their place and window. */
    function findTable() {
      const { exports } = new WebAssembly.Instance(new WebAssembly.Module(subject.bytes));
      const before = Buffer.from(exports.memory.buffer.slice(0));
      exports[builder](subject.heldWindow ?? subject.growingTable?.window);
      const all = differences(before, Buffer.from(exports.memory.buffer));
      const blocks = new Map();
      for (const at of all) blocks.set(at >> 5, (blocks.get(at >> 5) ?? 0) + 1);
      const written = all.filter((at) => blocks.get(at >> 5) > 4);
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

    const signature = operations.find(({ path }) => path === signing);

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
      assert.ok(refused.has(signing) && refused.size >= fewestRefusing, [...refused].join());
    });

    test('one flipped bit in each 32 bytes of the table, one at a time, never changes a signature', () => {
      let faults = 0;
      for (let at = 0; at + 32 <= table().length; at += 32) {
        const undo = flipBits(table().subarray(at, at + 32), 1);
        if (meetsFault(signature.call, signature.expected)) faults++;
        undo();
      }
      assert.ok(faults >= fewestFaults, `${faults} faults`);
    });

    test('a fault leaves the stack and the arguments wiped', () => {
      const { call } = signature;
      call();
      table().fill(1);
      assert.throws(call, { code: 'ERR_FAULT' });
      assert.ok(!watched.memory().subarray(0, watched.exports.__global_base.value).some(Boolean));
    });
  });
}
