// Shows a run's results, and lets the visitor take them away.
import { formatRatio, formatValue } from '../lib/format.mjs';
import { byId, element, say } from './dom.mjs';
import { groups } from './groups.mjs';
import { absentFrom, toMarkdown, verdictOf, warningsOf } from './words.mjs';

/** Cells as a table with a bar in each row. `lengthOf(value)` is a bar's length, on any scale. */
function chartOf({ name: title, cells }, lengthOf, notes = []) {
  const [first, ...others] = Object.entries(cells);
  const entries = [first, ...others.sort(([, a], [, b]) => a.value - b.value)];
  const longest = Math.max(...entries.map(([, cell]) => lengthOf(cell.value)));
  const rows = entries.map(([name, cell]) => {
    const row = element(
      'tr',
      {},
      element('th', { scope: 'row' }, name),
      element('td', {}, formatValue(cell)),
      element('td', {}, cell.ratio ? formatRatio(cell.ratio) : '1×'),
    );
    row.style.setProperty('--share', Math.max(0.01, lengthOf(cell.value) / longest));
    return row;
  });
  return element(
    'div',
    { className: 'card' },
    element('h3', {}, title),
    element('table', { ariaLabel: title }, element('tbody', {}, ...rows)),
    ...notes.map((note) => element('p', { className: 'aside' }, note)),
  );
}

function speedChart(row, rows) {
  const absent = absentFrom(row, rows);
  const notes = [
    row.per && `Times are for one ${row.per}.`,
    row.note,
    absent.length > 0 && `Not offered by ${absent.join(', ')}.`,
  ];
  return chartOf(row, (time) => 1 / time, notes.filter(Boolean));
}

/** Draws the rows so far. A row with no group is a start-up time. */
export function showCharts({ effort, rows, sizes }) {
  const sections = groups.flatMap(({ id, title }) => {
    const charts = rows.filter(({ group }) => group === id).map((row) => speedChart(row, rows));
    if (charts.length === 0) return [];
    return [element('h3', { className: 'group' }, title), element('div', { className: 'charts' }, ...charts)];
  });
  byId('speed-charts').replaceChildren(...sections);
  const costs = [{ name: 'Download, gzipped', cells: sizes }, ...rows.filter(({ group }) => !group)];
  byId('cost-charts').replaceChildren(...costs.map((row) => chartOf(row, (cost) => cost)));
  say('warnings', warningsOf({ effort, rows }).join(' '));
}

function saveJson(results) {
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(results, null, 2))}`;
  element('a', { download: 'glasscurve-benchmark.json', href }).click();
}

async function copyTable(results) {
  try {
    await navigator.clipboard.writeText(toMarkdown(results));
    say('copied', 'Copied, as Markdown.');
  } catch {
    // Browsers offer the clipboard only over HTTPS, and a visitor may have denied it.
    say(
      'copied',
      'This browser keeps the page from the clipboard. The table is selected below: copy it there.',
    );
    Object.assign(byId('table-text'), { hidden: false, value: toMarkdown(results) });
    byId('table-text').focus();
    byId('table-text').select();
  }
}

/** Shows a finished run. */
export function showResults(results) {
  showCharts(results);
  say('verdict', verdictOf(results));
  say('measured', `From the run that ended at ${new Date(results.date).toLocaleTimeString()}.`);
  say('copied', '');
  byId('table-text').hidden = true;
  Object.assign(byId('download'), { disabled: false, onclick: () => saveJson(results) });
  Object.assign(byId('copy'), { disabled: false, onclick: () => copyTable(results) });
}
