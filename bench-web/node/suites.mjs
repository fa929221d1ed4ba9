// Finds the suites, and runs each in a process of its own, so that none inherits tables, memory or garbage.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { formatBound, formatCell, formatValue } from '../lib/format.mjs';
import { isNoisy } from '../lib/race.mjs';

const files = readdirSync(new URL('../suites', import.meta.url)).map((file) => basename(file, '.mjs'));
const leading = ['single', 'native', 'footprint', 'batch', 'scale', 'msm', 'prepared', 'base-window'];
export const suiteNames = [...new Set([...leading, ...files])];

/** Splits a comma-separated choice among `known`. An empty one means all. */
export function choose(text, known) {
  const names = text ? text.split(',') : known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of: ${known.join(', ')}`);
  return names;
}

/** Gives { title, method, rows }, and calls `onRow(row, suite)` as each case ends. */
export async function measureSuite(name, options, onRow = () => {}) {
  const child = fork(new URL('suite-process.mjs', import.meta.url), [JSON.stringify({ name, ...options })]);
  const suite = { rows: [] };
  child.on('message', ({ row, ...heading }) => {
    Object.assign(suite, heading);
    if (!row) return;
    suite.rows.push(row);
    onRow(row, suite);
  });
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`the suite "${name}" failed`);
  return suite;
}

const describeFloor = (floor) =>
  `${floor.met ? 'met   ' : 'MISSED'} ${floor.label}: ${formatValue(floor)}, ${formatBound(floor)}`;

export function printRow(row, suite) {
  const { name, cells, floors } = row;
  if (row === suite.rows[0]) console.log(`\n== ${suite.title}`);
  console.log(name);
  for (const [column, cell] of Object.entries(cells)) {
    console.log(`  ${column.padEnd(27)} ${formatCell(cell)}${isNoisy(cell) ? '  noisy' : ''}`);
  }
  for (const floor of floors) console.log(`  ${describeFloor(floor)}`);
}

export function printFloors(rows) {
  const floors = rows.flatMap((row) =>
    row.floors.map((floor) => ({ ...floor, label: `${row.name}, ${floor.label}` })),
  );
  const missed = floors.filter((floor) => !floor.met);
  if (floors.length) console.log(`\n${floors.length - missed.length} of ${floors.length} floors met`);
  for (const floor of missed) console.log(describeFloor(floor));
}
