// Everything that writes to the document. Text is only ever set as text.

import { closestRatio } from '../lib/floors.mjs';
import { formatRatio, formatValue } from '../lib/format.mjs';
import { wasBusy } from '../lib/race.mjs';

export const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function showCheck(name, { passed, detail }) {
  const item = byId(`check-${name}`);
  item.dataset.passed = passed;
  item.querySelector('small').textContent =
    passed === undefined ? detail : `${passed ? 'Yes' : 'No'}. ${detail}`;
}

/** Adds an empty card to a list of charts, and returns it. */
export function addCard(listId, title) {
  const waiting = element('p', { className: 'waiting' }, 'Not measured yet');
  return byId(listId).appendChild(element('div', { className: 'card' }, element('h3', {}, title), waiting));
}

/** Draws cells as a table with a bar in each row. `lengthOf(value)` is a bar's length, on any scale. */
export function drawChart(card, cells, lengthOf) {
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
  const heading = card.firstChild;
  card.replaceChildren(
    heading,
    element('table', { ariaLabel: heading.textContent }, element('tbody', {}, ...rows)),
  );
}

export function verdictOf(rows) {
  const ratios = rows.filter((row) => row.cells.glasscurve).map((row) => closestRatio(row.cells));
  const wins = ratios.filter((ratio) => ratio > 1).length;
  const [lowest, highest] = [Math.min(...ratios), Math.max(...ratios)].map(formatRatio);
  return (
    `On this device glasscurve is the fastest in ${wins} of ${ratios.length} operations, ` +
    `at ${lowest} to ${highest} the speed of the best other library.` +
    (wasBusy(rows) ? ' The device seemed busy, so these figures are rough.' : '')
  );
}

export function saveJson(name, value) {
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(value, null, 2))}`;
  element('a', { download: name, href }).click();
}
