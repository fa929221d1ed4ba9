import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { root } from '../../reproducible-build/script.mjs';
import { fasterThan } from '../lib/floors.mjs';
import { cellsOfTurns } from '../lib/race.mjs';

export const title = 'Under other libraries';
export const method = `Time for one call, with the library's own hashing and encoding. Two processes run the same program
in turns of 20 ms, and one of them has \`--import glasscurve/register\`. Their results must be equal.`;

const TURN_MS = 20;
const flags = { glasscurve: ['--import', 'glasscurve/register'], '@noble/curves': [] };
const names = Object.keys(flags);

/** The child's next message. Rejects if it ends first. */
const reply = ({ child, ended }) =>
  Promise.race([once(child, 'message').then(([message]) => message), ended]);

function start(job, execArgv) {
  const child = fork(new URL('../node/application-process.mjs', import.meta.url), [job], {
    cwd: root,
    execArgv,
  });
  const ended = once(child, 'exit').then(([status]) =>
    assert.fail(`the job ${job} ended with status ${status}`),
  );
  ended.catch(() => {}); // It always ends at last, when no reply is awaited.
  return { child, ended };
}

async function takeTurn(processes, request) {
  const replies = [];
  for (const each of processes) {
    each.child.send(request);
    replies.push(await reply(each));
  }
  assert.ok(replies[0].result);
  assert.equal(replies[0].result, replies[1].result);
  return Object.fromEntries(names.map((name, index) => [name, replies[index].time]));
}

const caseOf = (name, job, floor) => ({
  name,
  async measure({ effort: { msEach, fewestRounds } }) {
    const processes = names.map((each) => start(job, flags[each]));
    try {
      await Promise.all(processes.map(reply));
      // Both sides build tables and are optimised first.
      await takeTurn(processes, { start: 0, ms: 3 * msEach });
      const turns = [];
      for (let turn = 0; turn < fewestRounds ** 2; turn++)
        turns.push(await takeTurn(processes, { start: 1000 * turn, ms: msEach && TURN_MS }));
      const cells = cellsOfTurns(names, turns, 'µs');
      return { cells, floors: [fasterThan(cells, '@noble/curves', floor)] };
    } finally {
      for (const { child } of processes) child.kill();
    }
  },
});

export const cases = [
  caseOf('@scure/bip32, deriving children of an xpub', 'bip32', 6),
  caseOf('viem, `recoverMessageAddress`', 'viem', 5),
  caseOf('ethers, `verifyMessage`', 'ethers', 6),
  caseOf('nostr-tools, `verifyEvent`', 'nostr', 20),
];
