import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { renderDocuments } from '../report/documents.mjs';
import { readResults } from '../report/results.mjs';

const root = new URL('../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');
const links = [...read('docs/algorithms.md').matchAll(/\[`(\w+)`\]\(\.\.\/([^)]+)\)/g)];

test('each function that docs/algorithms.md points to is defined in that file', () => {
  assert.ok(links.length > 20);
  for (const [, name, path] of links) {
    const definition = new RegExp(
      `^((NO)?INLINE \\w+ \\*?|export function |export const )${name}( = )?\\(`,
      'm',
    );
    assert.ok(definition.test(read(path)), `${path} does not define ${name}`);
  }
});

test('docs/algorithms.md covers each step of the ladder', () => {
  for (const file of readdirSync(new URL('bench-web/ladder', root)).filter((name) => /^\d/.test(name))) {
    assert.ok(
      links.some(([, , path]) => path.endsWith(file)),
      file,
    );
  }
});

test('the figures in the docs are the recorded ones', () => {
  const documents = Object.entries(renderDocuments(readResults()));
  for (const [path, content] of documents.filter(([path]) => path.startsWith('docs/'))) {
    assert.ok(read(path) === content, `${path} is out of date: run "make bench-report PARTS=none"`);
  }
});
