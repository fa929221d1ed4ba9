// Playwright Test fixtures. Each project is named after an engine, and a worker launches its engine once.
import { test as base } from '@playwright/test';
import { root } from '../../support/install.mjs';
import { launch, whyMissing } from './engines.mjs';
import { serve } from './server.mjs';

export { expect } from '@playwright/test';

const said = new Set();

/** Skips the test if there is a `reason`, and prints it, as the reporter does not. */
export function skipIfMissing(reason) {
  if (!reason) return;
  if (!said.has(reason)) console.warn(`SKIPPED: ${reason}`);
  said.add(reason);
  base.skip(true, reason);
}

/** An empty page. Its query, if any, becomes its Content-Security-Policy. */
function blankPage(request, response) {
  const policy = decodeURIComponent(request.url.split('?')[1] ?? '');
  response.writeHead(200, {
    'content-type': 'text/html',
    ...(policy && { 'content-security-policy': policy }),
  });
  response.end('<!doctype html><title>glasscurve</title><body>');
}

/** A fixture that is made once for each worker by `open(engine's name)`, and closed at the end. */
export const perWorker = (open) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async ({}, use, { project }) => {
    const resource = await open(project.name);
    await use(resource);
    await resource?.close();
  },
  { scope: 'worker', timeout: 120_000 },
];

export const test = base.extend({
  launched: perWorker((name) => (whyMissing(name) ? undefined : launch(name))),

  /** The repository, served on loopback. */
  repository: perWorker(() => serve({ '/': root, '/blank': blankPage })),

  /** The engine, showing a fresh blank page of `repository`. */
  engine: async ({ launched, repository }, use, { project }) => {
    skipIfMissing(whyMissing(project.name));
    await launched.goto(`${repository.origin}/blank`);
    await use(launched);
  },
});
