// The README's chart: one panel of bars for each operation. It paints its own background, so it reads on any page,
// and it follows the reader's light or dark setting.
import { formatRatio, formatValue } from '../lib/format.mjs';

const OPERATIONS = ['Sign', 'Verify', 'Public key', 'ECDH'];
const [MARGIN, TOP, PANEL_WIDTH, ROW, NAME_WIDTH, BAR_WIDTH] = [24, 84, 420, 22, 128, 180];

const style = `
  svg { font: 13px system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif }
  .page { fill: #fff; stroke: #d1d9e0 } text { fill: #14222a } .soft { fill: #52636d }
  .peer rect { fill: #8696a0 } .ours rect, .ours text { fill: #00717d; font-weight: 700 }
  @media (prefers-color-scheme: dark) {
    .page { fill: #0d1117; stroke: #3d444d } text { fill: #e6eef2 } .soft { fill: #9db0bb }
    .peer rect { fill: #667a86 } .ours rect, .ours text { fill: #4fd1dd }
  }`;

const escapeXml = (text) => text.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`);

function panel({ name, cells }, left, top) {
  const entries = Object.entries(cells).sort(([, a], [, b]) => a.value - b.value);
  const bars = entries.map(([library, cell], index) => {
    const width = Math.max(2, Math.round((BAR_WIDTH * entries[0][1].value) / cell.value));
    const ratio = cell.ratio ? `<tspan class="soft" dx="6">${formatRatio(cell.ratio)}</tspan>` : '';
    return `<g class="${cell.ratio ? 'peer' : 'ours'}" transform="translate(${left} ${top + 10 + index * ROW})">
<text y="13">${escapeXml(library)}</text><rect x="${NAME_WIDTH}" y="1" width="${width}" height="15" rx="3"/>
<text x="${NAME_WIDTH + width + 6}" y="13">${formatValue(cell)}${ratio}</text></g>`;
  });
  return [`<text x="${left}" y="${top}" font-size="15" font-weight="700">${name}</text>`, ...bars].join('\n');
}

export function chart({ rows, setup }) {
  const panelHeight = 44 + ROW * Object.keys(rows[0].cells).length;
  const [width, height] = [2 * (MARGIN + PANEL_WIDTH), TOP + 2 * panelHeight - 16];
  const panels = OPERATIONS.map((name, i) =>
    panel(
      rows.find((row) => row.name === name),
      MARGIN + (i % 2) * (PANEL_WIDTH + 12),
      TOP + (i >> 1) * panelHeight,
    ),
  );
  const caption = escapeXml(
    `Beside each bar: the time for one call, and that time divided by glasscurve's. ${setup.runtime}.`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>Speed of secp256k1 libraries for JavaScript</title>
<style>${style}
</style>
<rect class="page" x="0.5" y="0.5" width="${width - 1}" height="${height - 1}" rx="10"/>
<text x="${MARGIN}" y="34" font-size="17" font-weight="700">Calls per second: a longer bar is faster</text>
<text class="soft" x="${MARGIN}" y="54">${caption}</text>
${panels.join('\n')}
</svg>
`;
}
