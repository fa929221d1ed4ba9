// `make bench`: measures Node or a browser engine, and prints times, ratios and floors. A missed floor is not an error.
import { efforts } from './lib/race.mjs';
import { choose, measureSuite, printFloors, printRow, suiteNames } from './node/suites.mjs';

const { SUITE, ENGINE, CASE, SKIP, EFFORT, CLOCK } = process.env;
const [effort] = choose(EFFORT || 'normal', Object.keys(efforts));
const [clock] = choose(CLOCK, ['wall', 'cpu']);

const options = { effort, clock, only: CASE, skip: SKIP };
const rows = [];

console.log('In brackets: that figure divided by the first in its group.');
if (ENGINE) {
  // Imported here, so that a run in Node needs no browser driver.
  const { engineNames, raceInEngine } = await import('./node/engines.mjs');
  for (const name of choose(ENGINE, engineNames)) {
    const result = await raceInEngine(name, options);
    for (const row of result.rows) printRow(row, result);
    rows.push(...result.rows.map((row) => ({ ...row, name: `${name}: ${row.name}` })));
  }
} else {
  console.log(`Node ${process.versions.node}`);
  // These run only on request, since they install or build something first.
  const onRequest = ['variants', 'native', 'commit'];
  for (const name of choose(SUITE, suiteNames).filter((name) => SUITE || !onRequest.includes(name))) {
    rows.push(...(await measureSuite(name, options, printRow)).rows);
  }
}
if (rows.length === 0) throw new Error(`no case matches "${CASE}"`);

printFloors(rows);
