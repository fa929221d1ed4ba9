// The workflows cannot run here. This lints them, and holds them to the targets and the pins that they rely on.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { onPath } from '../../../reproducible-build/script.mjs';
import { root, run } from '../../support/install.mjs';
import { withoutCondaTool } from '../../support/needs.mjs';

const paths = readdirSync(join(root, '.github/workflows')).map((name) =>
  join(root, '.github/workflows', name),
);
const text = paths.map((path) => readFileSync(path, 'utf8')).join('');

const actionlint = process.env.ACTIONLINT ?? onPath('actionlint');
const skip = withoutCondaTool(actionlint, 'actionlint: put it or micromamba on PATH');

test('actionlint passes the workflows, and fails a broken one', { skip }, () => {
  run(actionlint, paths, { cwd: root });
  const input = readFileSync(paths[0], 'utf8').replace('runs-on', 'runs-no');
  assert.throws(() => run(actionlint, ['-'], { cwd: root, input }), /runs-no/);
});

test("each action is pinned to a commit, and the image is the Dockerfile's", () => {
  for (const action of text.match(/(?<=uses: )[^.].*/g)) assert.match(action, /^[\w/-]+@[0-9a-f]{40}$/);
  const [base] = readFileSync(join(root, 'Dockerfile'), 'utf8').match(/(?<=^ARG BASE=).+/m);
  assert.deepEqual(text.match(/(?<=image: ).+/g), [base]);
});

test('each make command has its targets', () => {
  for (const words of text.match(/(?<=run: make ).+/g))
    run('make', ['--dry-run', ...words.split(' ')], { cwd: root });
});
