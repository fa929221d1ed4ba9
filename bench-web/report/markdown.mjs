// Results as Markdown.
import { columnsOf, formatBound, formatCell, formatRatio, formatValue } from '../lib/format.mjs';
import { wasBusy } from '../lib/race.mjs';

function table(header, rows, textColumns = 1) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const rule = header.map((_, index) => (index < textColumns ? '---' : '--:'));
  return [header, rule, ...rows].map(line).join('\n');
}

export function figuresTable(rows) {
  const columns = columnsOf(rows);
  return table(
    ['', ...columns],
    rows.map(({ name, cells }) => [name, ...columns.map((column) => formatCell(cells[column]))]),
  );
}

export const figuresSentence = ({ cells }) =>
  `> Measured: ${Object.entries(cells)
    .map(([name, cell]) => `${name}, **${formatCell(cell)}**`)
    .join('; ')}.`;

/** Floors with the same wording and bound share a line. A figure is repeated only where it misses its floor. */
function floorsList(rows) {
  const groups = new Map();
  for (const { name, floors } of rows) {
    for (const floor of floors) {
      const promise = `${floor.label}: ${formatBound(floor)}`;
      groups.set(promise, [...(groups.get(promise) ?? []), { ...floor, name }]);
    }
  }
  const lines = [...groups.keys()].sort().map((promise) => {
    const floors = groups.get(promise);
    const missed = floors
      .filter(({ met }) => !met)
      .map((floor) => (floors.length > 1 ? `${floor.name} (${formatValue(floor)})` : formatValue(floor)));
    const scope = floors.length > 3 ? `${floors.length} rows` : floors.map(({ name }) => name).join('; ');
    return [promise, scope, missed.length ? `**missed**: ${missed.join('; ')}` : 'met'];
  });
  return lines.length ? table(['Floor', 'For', 'Result'], lines, 3) : '';
}

/** A table for each kind of row. Rows are of one kind if they begin with the same contender. */
function figuresTables(rows) {
  const kindOf = (row) => Object.keys(row.cells)[0];
  const kinds = [...new Set(rows.map(kindOf))];
  return kinds.map((kind) => figuresTable(rows.filter((row) => kindOf(row) === kind)));
}

export const suiteFigures = ({ method, rows }) =>
  [method, ...figuresTables(rows), floorsList(rows)].filter(Boolean).join('\n\n');

/** Where and when each part was measured. Parts that agree share a line. */
export function setupTable(results) {
  const groups = new Map();
  for (const [part, { setup, rows }] of Object.entries(results)) {
    const machine = wasBusy(rows) ? `${setup.machine} (**noisy run**)` : setup.machine;
    const key = JSON.stringify([setup.runtime, machine, `\`${setup.module}\``, setup.date]);
    groups.set(key, [...(groups.get(key) ?? []), `\`${part}\``]);
  }
  const rows = [...groups].map(([key, parts]) => [parts.join(', '), ...JSON.parse(key)]);
  return table(['Parts', 'Engine', 'Machine', 'secp256k1.wasm', 'Date'], rows, 5);
}

/** The README's table: how many times faster than the fastest peers, in each engine. */
export function headline(single, engines) {
  const ratios = (rows, peer) =>
    single.rows
      .map(({ name }) => rows.find((row) => row.name === name).cells[peer]?.ratio)
      .map((ratio) => (ratio ? formatRatio(ratio) : ''));
  const inNode = ['native addon', 'ox', 'tiny-secp256k1', '@noble/secp256k1'];
  const lines = [
    ['**glasscurve**, one call', ...single.rows.map(({ cells }) => formatValue(cells.glasscurve))],
    ...inNode.map((peer) => [
      `Times faster than ${peer === 'native addon' ? 'the native addon' : peer}`,
      ...ratios(single.rows, peer),
    ]),
    ...engines.map(({ engine, rows }) => [`Times faster than ox, in ${engine}`, ...ratios(rows, 'ox')]),
  ];
  return table(['', ...single.rows.map(({ name }) => name)], lines);
}

/** The README's table of what the one line gains. */
export const gainsTable = ({ rows }) =>
  table(
    ['', ...rows.map(({ name }) => name)],
    [['Times faster', ...rows.map(({ cells }) => formatRatio(cells['@noble/curves'].ratio))]],
  );
