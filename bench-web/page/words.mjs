// What the page says about its results, on the screen and in what a visitor takes away.
import { closestRatio } from '../lib/floors.mjs';
import { formatRatio } from '../lib/format.mjs';
import { wasBusy } from '../lib/race.mjs';
import { suiteFigures } from '../report/markdown.mjs';

export const formatCount = (number) => number.toLocaleString('en');

export const passCount = ({ passed, total }) => `${formatCount(passed)} of ${formatCount(total)}`;

export const versionList = (versions) =>
  `Libraries: ${Object.entries(versions)
    .map((entry) => entry.join(' '))
    .join(', ')}.`;

export function warningsOf({ effort, rows }) {
  if (effort === 'smoke')
    return ['A smoke run only checks the answers. It times each call once, so its figures mean nothing.'];
  return wasBusy(rows) ? ['The device seemed busy, so these figures are rough.'] : [];
}

/** Whether a row is one call of glasscurve against the same call of other libraries. */
const isAgainstPeers = ({ suite, per, cells }) =>
  suite && !per && cells.glasscurve && Object.keys(cells).length > 1;

export function verdictOf({ effort, rows }) {
  const ratios = rows.filter(isAgainstPeers).map((row) => closestRatio(row.cells));
  if (effort === 'smoke' || ratios.length === 0) return '';
  const wins = ratios.filter((ratio) => ratio > 1).length;
  const [lowest, highest] = [Math.min(...ratios), Math.max(...ratios)].map(formatRatio);
  return (
    `On this device glasscurve is the fastest in ${wins} of ${ratios.length} operations, ` +
    `at ${lowest} to ${highest} the speed of the best other library.`
  );
}

/** The libraries that raced in other rows of this row's suite, but not in this one. */
export function absentFrom(row, rows) {
  if (!isAgainstPeers(row)) return [];
  const related = rows.filter((other) => other.suite === row.suite && isAgainstPeers(other));
  const names = new Set(related.flatMap(({ cells }) => Object.keys(cells)));
  return [...names].filter((name) => !row.cells[name]);
}

/** The results as Markdown: a table for each suite, under all that a reader needs to judge them. */
export function toMarkdown(results) {
  const { date, userAgent, wasmSha256, vectors, warnings, sizes, versions } = results;
  const rows = [...results.rows, { name: 'Download, gzipped', cells: sizes }].map((row) => ({
    ...row,
    name: row.per ? `${row.name} (for one ${row.per})` : row.name,
    floors: [],
  }));
  const suites = [...new Set(rows.map(({ suite }) => suite))];
  const paragraphs = [
    `glasscurve's benchmark, ${date}, in ${userAgent}`,
    ...warnings.map((warning) => `**${warning}**`),
    ...suites.map((title) =>
      suiteFigures({ method: `${title ?? 'Loading'}:`, rows: rows.filter(({ suite }) => suite === title) }),
    ),
    "In brackets: the figure as a multiple of the first column's. An empty cell is an operation that the library lacks.",
    `${passCount(vectors)} test vectors passed. secp256k1.wasm has the SHA-256 ${wasmSha256}.`,
    versionList(versions),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
