// `make bench`: measures suites in Node, and prints times, ratios and floors. A missed floor is not an error.
import { efforts } from './lib/race.mjs';
import { choose, describeFloor, measureSuite, printRow, suiteNames } from './node/suites.mjs';

const { SUITE, CASE, SKIP, EFFORT, CLOCK } = process.env;
const [effort] = choose(EFFORT || 'normal', Object.keys(efforts));
const [clock] = choose(CLOCK, ['wall', 'cpu']);

console.log(`Node ${process.versions.node}. In brackets: that figure divided by the first in its group.`);
const rows = [];
for (const name of choose(SUITE, suiteNames)) {
  rows.push(...(await measureSuite(name, { effort, clock, only: CASE, skip: SKIP }, printRow)).rows);
}
if (rows.length === 0) throw new Error(`no case matches "${CASE}"`);

const floors = rows.flatMap((row) =>
  row.floors.map((floor) => ({ ...floor, label: `${row.name}, ${floor.label}` })),
);
const missed = floors.filter((floor) => !floor.met);
console.log(`\n${floors.length - missed.length} of ${floors.length} floors met`);
for (const floor of missed) console.log(describeFloor(floor));
