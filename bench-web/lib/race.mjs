// The stopwatch. Contenders take turns in short rounds. Each round of a peer is divided by the first contender's round
// of the same turn, and the median of those ratios counts: a slow spell of the machine slows both rounds alike, and
// an interruption spoils only a few turns.

const SHORTEST_ROUND_MS = 2;
// A round spans this many steps of the clock, so that a coarse clock is wrong by 1% at most.
const TICKS_PER_ROUND = 100;
// A peer sits out while it has had this many times the first contender's time, so that a slow one cannot fill the race.
const LARGEST_SHARE = 1.5;

export const efforts = {
  // Checks every contender and times it once. The figures mean nothing.
  smoke: { samples: 2, msEach: 0, fewestRounds: 1 },
  normal: { samples: 64, msEach: 150, fewestRounds: 5 },
  thorough: { samples: 64, msEach: 500, fewestRounds: 9 },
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

/** The value that `share` of the list lies below, between two neighbours if need be. */
function quantile(list, share) {
  const sorted = [...list].sort((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

export const median = (list) => quantile(list, 0.5);

/**
 * Makes cells from turns, each of which is { name: time } and has the first of `names`.
 * A peer's `ratio` is the median of its ratios, and its `value` is that times the first contender's median.
 * Its `spread` is half the distance between the quartiles of its ratios, as a share of their median.
 */
export function cellsOfTurns([first, ...peers], turns, unit) {
  const value = median(turns.map((turn) => turn[first]));
  const cells = { [first]: { value, unit } };
  for (const name of peers) {
    const ratios = turns.filter((turn) => name in turn).map((turn) => turn[name] / turn[first]);
    const ratio = median(ratios);
    cells[name] = { value: value * ratio, unit, ratio };
    if (ratios.length > 1)
      cells[name].spread = (quantile(ratios, 0.75) - quantile(ratios, 0.25)) / (2 * ratio);
  }
  return cells;
}

/** Returns the `race` function that a case receives. `skip` is a pattern for contenders to leave out. */
export function createRace({ msEach, fewestRounds }, { now = () => performance.now(), skip } = {}) {
  // In a smoke run it is enough that the clock has moved: a coarse one can read 0 for a call.
  const roundMs = msEach ? Math.max(SHORTEST_ROUND_MS, TICKS_PER_ROUND * clockStep(now)) : Number.EPSILON;

  /** Gives the time of one call, in ms. */
  function runRound(lane, inputs) {
    for (;;) {
      const { run, calls } = lane;
      const start = now();
      // The output is kept so that the engine cannot discard the call.
      for (let i = 0; i < calls; i++) lane.output = run(inputs[lane.next++ % inputs.length]);
      const elapsed = now() - start;
      if (elapsed >= roundMs) {
        lane.rounds++;
        lane.spent += elapsed;
        return elapsed / calls;
      }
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
   * @returns for each name, a cell: { value, unit, ratio, spread }
   */
  return function race({ inputs, contenders, check, items = 1, rounds = Infinity }) {
    const lanes = Object.entries(contenders)
      .filter(([name], index) => index === 0 || !skip?.test(name))
      .map(([name, run]) => ({ name, run, calls: 1, next: 0, rounds: 0, spent: 0 }));
    for (const { name, run } of lanes) {
      const wrong = inputs.findIndex((input) => check(run(input), input, name) !== true);
      if (wrong >= 0) throw new Error(`${name} gave a wrong answer for input ${wrong}, so it was not timed`);
    }

    const [first] = lanes;
    const fewest = Math.min(rounds, fewestRounds);
    const progress = () => (first.spent < msEach ? first.spent / msEach : 1);
    // A slow peer's few rounds are spread over the whole race.
    const isDue = (lane) => lane.spent <= LARGEST_SHARE * first.spent || lane.rounds < fewest * progress();
    const turns = [];
    while (progress() < 1 || lanes.some((lane) => lane.rounds < fewest)) {
      const due = lanes.filter(isDue);
      // The order is reversed every other turn, so that no contender always inherits the same one's caches.
      if (turns.length % 2 === 1) due.reverse();
      turns.push(Object.fromEntries(due.map((lane) => [lane.name, (1000 * runRound(lane, inputs)) / items])));
    }
    return cellsOfTurns(
      lanes.map(({ name }) => name),
      turns,
      'µs',
    );
  };
}

/** Whether a cell's ratios lay so far apart that their median is rough. */
export const isNoisy = (cell) => cell.spread > 0.1;

/** Whether the machine seems to have had other work during these rows. */
export function wasBusy(rows) {
  const raced = rows.flatMap((row) => Object.values(row.cells)).filter((cell) => 'spread' in cell);
  return raced.filter(isNoisy).length > raced.length / 3;
}

/** For figures that are not times. Gives every cell but the first its `ratio`: its value divided by the first's. */
export function withRatios(cells) {
  const [first, ...others] = Object.values(cells);
  for (const cell of others) cell.ratio = cell.value / first.value;
  return cells;
}
