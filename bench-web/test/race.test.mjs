// The stopwatch, against a clock that only the contenders move. Nothing here depends on real time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fasterThan, withinTimeOf } from '../lib/floors.mjs';
import { formatCell } from '../lib/format.mjs';
import { cellsOfTurns, createRace, efforts, wasBusy } from '../lib/race.mjs';

/** A race whose clock moves in steps of `step` ms, and `costing(ms)`, a contender that spends that long. */
function fakeRace(step = 0.001, effort = { msEach: 50, fewestRounds: 5 }) {
  let time = 0;
  const now = () => {
    time += step / 100;
    return Math.floor(time / step) * step;
  };
  const costing = (cost) => (input) => {
    time += typeof cost === 'function' ? cost() : cost;
    return input;
  };
  return { race: createRace(effort, { now }), costing };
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

test('a smoke run times a call that is shorter than a step of the clock', () => {
  const { race, costing } = fakeRace(1, efforts.smoke);
  const cells = race({ ...echoes, contenders: { ours: costing(0.01), peer: costing(0.02) } });
  for (const { value } of Object.values(cells)) assert.ok(value >= 5 && value <= 1000, `${value} µs`);
});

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

test('a lull that only one contender met does not count', () => {
  const { race, costing } = fakeRace();
  let calls = 0;
  const lucky = costing(() => (++calls === 6 ? 2.5 : 5));
  assertNear(race({ ...echoes, contenders: { lucky, unlucky: costing(5) } }).unlucky.ratio, 1);
});

test('a machine that keeps slowing down changes no ratio', () => {
  const { race, costing } = fakeRace();
  let slowness = 1;
  const slowing = (ms) =>
    costing(() => {
      slowness *= 1 + ms / 200;
      return ms * slowness;
    });
  assertNear(race({ ...echoes, contenders: { ours: slowing(0.1), peer: slowing(0.2) } }).peer.ratio, 2);
});

test('a slow peer gets its fewest rounds and no more', () => {
  const { race, costing } = fakeRace();
  let calls = 0;
  const slow = costing(() => ++calls && 1000);
  assertNear(race({ ...echoes, contenders: { ours: costing(0.1), slow } }).slow.ratio, 10_000);
  assert.equal(calls, echoes.inputs.length + 5);
});

test('a ratio is the median of the ratios in each turn, and is shown with its spread', () => {
  const turns = [
    { a: 1, b: 1 },
    { a: 10, b: 15 },
    { a: 2, b: 4 },
    { a: 4, b: 10 },
    { a: 3, b: 90 },
    { a: 3 },
  ];
  const cells = cellsOfTurns(['a', 'b'], turns, 'µs');
  assert.equal(formatCell(cells.a), '3.00 µs');
  assert.equal(formatCell(cells.b), '6.00 µs (2.00× ±25%)');
  assert.ok(wasBusy([{ cells }]));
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
