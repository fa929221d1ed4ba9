// The stopwatch, against a clock that only the contenders move. Nothing here depends on real time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fasterThan, withinTimeOf } from '../lib/floors.mjs';
import { createRace } from '../lib/race.mjs';

/** A race whose clock moves in steps of `step` ms, and `costing(ms)`, a contender that spends that long. */
function fakeRace(step = 0.001) {
  let time = 0;
  const now = () => {
    time += step / 100;
    return Math.floor(time / step) * step;
  };
  const costing = (cost) => (input) => {
    time += typeof cost === 'function' ? cost() : cost;
    return input;
  };
  return { race: createRace({ msEach: 50, fewestRounds: 5 }, { now }), costing };
}

const echoes = { inputs: [1, 2, 3], check: (output, input) => output === input };
const assertNear = (actual, expected) =>
  assert.ok(Math.abs(actual / expected - 1) < 0.02, `${actual} is not ${expected}`);

for (const step of [0.001, 1]) {
  test(`times are for one item, and ratios against the first, with a clock of ${step} ms`, () => {
    const { race, costing } = fakeRace(step);
    const cells = race({ ...echoes, items: 10, contenders: { ours: costing(0.1), peer: costing(0.3) } });
    assertNear(cells.ours.value, 10);
    assertNear(cells.peer.ratio, 3);
    assert.deepEqual(
      [2.9, 3.1].map((bound) => fasterThan(cells, 'peer', bound).met),
      [true, false],
    );
    assert.deepEqual(
      [0.35, 0.3].map((bound) => withinTimeOf(cells, 'peer', bound).met),
      [true, false],
    );
  });
}

test('interruptions do not count', () => {
  const { race, costing } = fakeRace();
  let calls = 0;
  const interrupted = costing(() => (++calls % 50 === 0 ? 5 : 0.1));
  assertNear(race({ ...echoes, contenders: { interrupted } }).interrupted.value, 100);
});

test('an interruption in the very first round does not cut the race short', () => {
  const { race, costing } = fakeRace(1);
  let calls = 0;
  const interrupted = costing(() => (++calls === echoes.inputs.length + 1 ? 500 : 0.1));
  assertNear(race({ ...echoes, contenders: { interrupted } }).interrupted.value, 100);
});

test('a lull that only one contender met makes the race go on', () => {
  const { race, costing } = fakeRace();
  // A round is one call. Each is twice as fast in a lull: one call long at first, and lasting from call 20.
  const withLulls = (isLucky) => {
    let calls = 0;
    return costing(() => (++calls >= 20 || (isLucky && calls === 6) ? 2.5 : 5));
  };
  const cells = race({ ...echoes, contenders: { lucky: withLulls(true), unlucky: withLulls(false) } });
  assertNear(cells.unlucky.ratio, 1);
});

test('contenders take turns, and inputs rotate', () => {
  const { race, costing } = fakeRace();
  const log = [];
  const logging = (name) => (input) => log.push(name + input) && costing(10)(input);
  race({ ...echoes, contenders: { a: logging('a'), b: logging('b') } });
  const timed = log.slice(2 * echoes.inputs.length);
  assert.deepEqual(timed.filter((entry) => entry[0] === 'a').slice(0, 4), ['a1', 'a2', 'a3', 'a1']);
  assert.doesNotMatch(timed.map((entry) => entry[0]).join(''), /aaa|bbb/);
});

test('one wrong answer ends the race', () => {
  const { race, costing } = fakeRace();
  const contenders = { right: costing(1), wrong: (input) => Math.min(input, 2) };
  assert.throws(() => race({ ...echoes, contenders }), /wrong gave a wrong answer for input 2/);
});
