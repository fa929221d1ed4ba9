// Runs the examples of docs/snowshoe.md, and keeps its names and labels in step with the package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { examplesOf, runExample } from '../../support/examples.mjs';
import { lib, pathsOf } from './library.mjs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const page = read('../../../docs/snowshoe.md');

test('each example gives the results that it shows', () => {
  const examples = examplesOf(page);
  assert.ok(examples.length >= 6);
  examples.forEach(runExample);
});

test('every function and every label of a hash is on the page', () => {
  assert.deepEqual(
    pathsOf(lib).filter((path) => !page.includes(`| \`${path}(`)),
    [],
  );
  const labelsIn = (text) => new Set(text.match(/(?<=["'])(dh|dhfs|schnorr)\/\w+(?=["'])/g));
  assert.equal(labelsIn(page).size, 7);
  assert.deepEqual(labelsIn(page), labelsIn(read('../../../dist/esm/snowshoe/slim.js')));
});
