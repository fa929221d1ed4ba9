// Puts results into the docs, between pairs of comments: <!-- NAME --> … <!-- /NAME -->.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { root, run } from '../../reproducible-build/script.mjs';
import { wasBusy } from '../lib/race.mjs';
import { chart } from './chart.mjs';
import {
  figuresSentence,
  figuresTable,
  gainsTable,
  headline,
  setupTable,
  suiteFigures,
} from './markdown.mjs';

const path = (name) => new URL(`../../${name}`, import.meta.url);
const read = (name) => readFileSync(path(name), 'utf8');

/** A mark stands on a line of its own, and may carry an argument: <!-- NAME: argument -->. */
const marks = (name) => new RegExp(`^(<!-- ${name}(?:: (.+?))? -->)$[^]*?^(<!-- /${name} -->)$`, 'gm');

/** Replaces what lies between the marks for `name`, unless `contentFor(argument)` gives nothing. */
function fill(text, name, contentFor) {
  if (!marks(name).test(text))
    throw new Error(`the marks <!-- ${name} --> and <!-- /${name} --> are missing`);
  return text.replace(marks(name), (old, open, argument, close) => {
    const content = contentFor(argument);
    return content ? `${open}\n\n${content}\n\n${close}` : old;
  });
}

/** A sentence on the runs behind the README's table that the performance page marks as noisy, if there are any. */
function noiseNote(parts) {
  const names = parts.filter(({ rows }) => wasBusy(rows)).map(({ engine }) => engine ?? 'Node');
  if (names.length === 0) return '';
  const list = new Intl.ListFormat('en-GB').format(names);
  return `\n**The machine was noisy** during the ${names.length > 1 ? 'runs' : 'run'} in ${list}, so a ratio from there can be off by a fifth or more.`;
}

function readme(results) {
  const { single } = results;
  const engines = Object.values(results).filter((part) => part.engine);
  const summary = `![Speed against other libraries](docs/speed.svg)

${headline(single, engines)}

${single.setup.runtime} unless the row names a browser, on ${single.setup.machine}.${noiseNote([single, ...engines])}
The native addon is libsecp256k1, from the package \`secp256k1\`.
[docs/performance.md](docs/performance.md) has the method and every figure.`;
  const withSpeed = fill(read('README.md'), 'speed', () => summary);
  return fill(withSpeed, 'under', () => results.under && gainsTable(results.under));
}

const explainedSuites = ['ladder', 'variants'];

/** A mark names one row, which becomes a sentence, or the start of several rows' names, which become a table. */
function algorithms(results) {
  return fill(read('docs/algorithms.md'), 'figures', (start) => {
    const rows = explainedSuites
      .flatMap((name) => results[name].rows)
      .filter((row) => row.name.startsWith(start));
    if (rows.length === 0) throw new Error(`docs/algorithms.md asks for "${start}", which no suite measured`);
    const exact = rows.find((row) => row.name === start);
    return exact ? figuresSentence(exact) : figuresTable(rows);
  });
}

/** `homes` is { suite: page } for the suites whose figures stand on another page. */
function performancePage(results, homes) {
  const sections = Object.entries(results)
    .filter(([name]) => !explainedSuites.includes(name))
    .map(([name, part]) => {
      const body = name in homes ? `See [${homes[name]}](${homes[name]}).` : suiteFigures(part);
      return `## ${part.title}\n\n${body}`;
    });
  const setup = `${setupTable(results)}\n\nLibraries: ${results.single.setup.libraries}.`;
  const withFigures = fill(read('docs/performance.md'), 'figures', () => sections.join('\n\n'));
  return fill(withFigures, 'setup', () => setup);
}

/** As `make format` would leave it. */
const formatted = (name, input) =>
  run(`${root}tests/node_modules/.bin/biome`, ['format', `--stdin-file-path=${name}`], {
    cwd: root,
    input,
  });

/** { file: new content } for everything that the report writes. */
export function renderDocuments(results) {
  const documents = {};
  const homes = {};
  for (const page of readdirSync(path('docs')).filter((name) => name.endsWith('.md'))) {
    const text = read(`docs/${page}`);
    if (!marks('suite').test(text)) continue;
    documents[`docs/${page}`] = fill(text, 'suite', (name) => {
      homes[name] = page;
      const source = `From \`make bench SUITE=${name}\`, with this [method and machine](performance.md#method).`;
      return results[name] && `${suiteFigures(results[name])}\n\n${source}`;
    });
  }
  documents['README.md'] = readme(results);
  documents['docs/performance.md'] = performancePage(results, homes);
  documents['docs/algorithms.md'] = algorithms(results);
  for (const [name, text] of Object.entries(documents)) documents[name] = formatted(name, text);
  return { ...documents, 'docs/speed.svg': chart(results.single) };
}

export function writeDocuments(results) {
  for (const [name, content] of Object.entries(renderDocuments(results))) writeFileSync(path(name), content);
}
