// Runs the examples of docs/api.md, and keeps its names and sizes in step with the package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { examplesOf, runExample } from '../../support/examples.mjs';
import { encodePoint, G } from '../model.mjs';
import { curve, lib } from './library.mjs';

const page = readFileSync(new URL('../../../docs/api.md', import.meta.url), 'utf8');
const examples = examplesOf(page);

test('each example gives the results that it shows', () => {
  assert.ok(examples.length >= 8);
  examples.forEach(runExample);
  assert.throws(() => runExample('1 + 1; // => 3'), /AssertionError/);
});

test("the README's example gives the result that it shows", () => {
  const [example] = examplesOf(readFileSync(new URL('../../../README.md', import.meta.url), 'utf8'));
  assert.match(example, /=> true/);
  runExample(example);
});

test('every exported name is on the page', () => {
  const { Point, Signature } = lib;
  const objects = [lib, curve].flatMap((entry) => [
    entry,
    ...Object.values(entry).filter((x) => typeof x === 'object'),
  ]);
  objects.push(Point, Point.prototype, Signature, Signature.prototype, lib.precompute(encodePoint(G)));
  const inCode = new Set(
    page
      .replace(/^```.*?^```/gms, '')
      .match(/`[^`]+`/g)
      .join(' ')
      .match(/\w+/g),
  );
  const builtIn = ['constructor', 'length', 'name', 'prototype'];
  const names = objects.flatMap(Object.getOwnPropertyNames);
  assert.deepEqual(
    names.filter((name) => !inCode.has(name) && !builtIn.includes(name)),
    [],
  );
});

test('the table of windows gives the true sizes', () => {
  const row = (title) =>
    page
      .match(new RegExp(`^\\| ${title} +\\|(.*)\\|$`, 'm'))[1]
      .split('|')
      .map(Number);
  const [windows, sizes] = [row('Window'), row('KiB')];
  for (let window = 4; window <= 12; window++) {
    const { tableBytes } = lib.precompute(encodePoint(G), { window });
    assert.equal(sizes[windows.indexOf(window)], tableBytes / 1024);
  }
});
