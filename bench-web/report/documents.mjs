// Puts results into the docs, between pairs of comments: <!-- NAME --> … <!-- /NAME -->.
import { readFileSync, writeFileSync } from 'node:fs';
import { chart } from './chart.mjs';
import { figuresSentence, figuresTable, headline, section, setupTable } from './markdown.mjs';

const path = (name) => new URL(`../../${name}`, import.meta.url);

/** Replaces what lies between the marks for `name`. A mark may carry an argument: <!-- NAME: argument -->. */
export function fill(text, name, contentFor) {
  const marks = new RegExp(`(<!-- ${name}(?:: (.+?))? -->)[^]*?(<!-- /${name} -->)`, 'g');
  if (text.search(marks) < 0) throw new Error(`the marks <!-- ${name} --> and <!-- /${name} --> are missing`);
  return text.replace(marks, (_, open, argument, close) => `${open}\n\n${contentFor(argument)}\n\n${close}`);
}

/** The suites whose figures stand in docs/algorithms.md, and so not in docs/performance.md. */
const explained = ['ladder', 'variants'];

/** { file: new content } for everything that the report writes. */
export function renderDocuments(results, read = (name) => readFileSync(path(name), 'utf8')) {
  const { single } = results;
  const parts = Object.entries(results);
  const engines = Object.values(results).filter((part) => part.engine);

  const summary = `![Speed against other libraries](docs/speed.svg)

${headline(single, engines)}

${single.setup.runtime} unless the row names a browser, on ${single.setup.machine}. The native addon is libsecp256k1,
from the package \`secp256k1\`. [docs/performance.md](docs/performance.md) has the method and every figure.`;

  const sections = parts.filter(([name]) => !explained.includes(name)).map(([, part]) => section(part));
  let performance = fill(read('docs/performance.md'), 'figures', () => sections.join('\n\n'));
  performance = fill(
    performance,
    'setup',
    () => `${setupTable(results)}\n\nLibraries: ${single.setup.libraries}.`,
  );

  // A mark names one row, which becomes a sentence, or the start of several rows' names, which become a table.
  const figures = (start) => {
    const rows = explained.flatMap((name) => results[name].rows).filter((row) => row.name.startsWith(start));
    const exact = rows.find((row) => row.name === start);
    if (rows.length === 0) throw new Error(`docs/algorithms.md asks for "${start}", which no suite measured`);
    return exact ? figuresSentence(exact) : figuresTable(rows);
  };

  return {
    'README.md': fill(read('README.md'), 'speed', () => summary),
    'docs/performance.md': performance,
    'docs/algorithms.md': fill(read('docs/algorithms.md'), 'figures', figures),
    'docs/speed.svg': chart(single),
  };
}

export function writeDocuments(results) {
  for (const [name, content] of Object.entries(renderDocuments(results))) writeFileSync(path(name), content);
}
