// The stopwatch. Contenders take turns in short rounds, and each one's best round counts: interference only
// ever adds time, and a round of a few milliseconds has a good chance of meeting none.

const SHORTEST_ROUND_MS = 2;
// A round spans this many steps of the clock, so that a coarse clock is wrong by 1% at most.
const TICKS_PER_ROUND = 100;
// A best round that no other comes near may be a lull that the other contenders missed. Then the race goes on,
// for all of them, up to this many times its usual length.
const LONGEST_OVERTIME = 3;
const NEAR = 1.03;

export const efforts = {
  // Checks every contender and times it once. The figures mean nothing.
  smoke: { samples: 2, msEach: 0, fewestRounds: 1 },
  normal: { samples: 64, msEach: 200, fewestRounds: 5 },
  thorough: { samples: 64, msEach: 600, fewestRounds: 9 },
};

function clockStep(now) {
  const nextReading = (after) => {
    let reading = now();
    while (reading === after) reading = now();
    return reading;
  };
  const readings = [nextReading(now())];
  while (readings.length < 6) readings.push(nextReading(readings.at(-1)));
  return Math.min(...readings.slice(1).map((reading, i) => reading - readings[i]));
}

const lessServed = (a, b) => (b.spent < a.spent ? b : a);

function hasConfirmedBest({ rounds }) {
  const best = Math.min(...rounds);
  return rounds.filter((ms) => ms <= NEAR * best).length >= 3;
}

/** Returns the `race` function that a case receives. `skip` is a pattern for contenders to leave out. */
export function createRace({ msEach, fewestRounds }, { now = () => performance.now(), skip } = {}) {
  const roundMs = msEach && Math.max(SHORTEST_ROUND_MS, TICKS_PER_ROUND * clockStep(now));

  function runRound(lane, inputs) {
    const { run, calls } = lane;
    const start = now();
    // The output is kept so that the engine cannot discard the call.
    for (let i = 0; i < calls; i++) lane.output = run(inputs[lane.next++ % inputs.length]);
    const elapsed = now() - start;
    if (elapsed >= roundMs) {
      lane.rounds.push(elapsed / calls);
      lane.spent += elapsed;
    } else {
      // Too short to trust: the first rounds, or the engine has just optimised the code.
      lane.calls = Math.ceil(calls * Math.min(4, (1.2 * roundMs) / elapsed));
    }
  }

  /**
   * Checks every contender on every input, then times them all.
   *
   * @param contenders { name: (input) => output }. The first is the one that ratios refer to.
   * @param check (output, input, name) => whether the output is right
   * @param items how many items one call handles; times are for one item
   * @param rounds lowers the fewest rounds, for a call that takes seconds
   * @returns for each name, a cell: { value, unit, ratio, median }
   */
  return function race({ inputs, contenders, check, items = 1, rounds = Infinity }) {
    const lanes = Object.entries(contenders)
      .filter(([name], index) => index === 0 || !skip?.test(name))
      .map(([name, run]) => ({ name, run, calls: 1, next: 0, rounds: [], spent: 0 }));
    for (const { name, run } of lanes) {
      const wrong = inputs.findIndex((input) => check(run(input), input, name) !== true);
      if (wrong >= 0) throw new Error(`${name} gave a wrong answer for input ${wrong}, so it was not timed`);
    }

    for (let length = 1; length <= LONGEST_OVERTIME; length++) {
      const needsMore = (lane) =>
        lane.rounds.length < Math.min(rounds, fewestRounds) || lane.spent < length * msEach;
      // Whoever has had the least time goes next, which spreads every contender over the whole race.
      while (lanes.some(needsMore)) runRound(lanes.filter(needsMore).reduce(lessServed), inputs);
      if (lanes.every(hasConfirmedBest)) break;
    }

    const cells = lanes.map((lane) => {
      const sorted = lane.rounds.map((ms) => (1000 * ms) / items).sort((a, b) => a - b);
      return [lane.name, { value: sorted[0], unit: 'µs', median: sorted[sorted.length >> 1] }];
    });
    return withRatios(Object.fromEntries(cells));
  };
}

/** Whether most of a cell's rounds were far slower than its best, which may then be luck. */
export const isNoisy = (cell) => cell.median > 1.25 * cell.value;

/** Whether the machine seems to have had other work during these rows. */
export function wasBusy(rows) {
  const timed = rows.flatMap((row) => Object.values(row.cells)).filter((cell) => cell.median);
  return timed.filter(isNoisy).length > timed.length / 3;
}

/** Gives every cell but the first its `ratio`: its value divided by the first's. */
export function withRatios(cells) {
  const [first, ...others] = Object.values(cells);
  for (const cell of others) cell.ratio = cell.value / first.value;
  return cells;
}
