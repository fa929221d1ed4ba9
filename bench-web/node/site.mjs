// Builds the page into a folder of static files, and serves it.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '../../reproducible-build/script.mjs';
import { isolationHeaders, serve } from '../../tests/platforms/browsers/server.mjs';
import { benchFolder, browserLibraries, bundle, downloadSizes } from './bundle.mjs';
import { versionsOf } from './versions.mjs';

const scripts = [
  'page/main',
  'page/tasks',
  'page/worker',
  'page/startup-worker',
  ...browserLibraries.map(({ file }) => file),
];
const copies = {
  'index.html': 'page/index.html',
  'style.css': 'page/style.css',
  'secp256k1.wasm': '../wasm/secp256k1.wasm',
  SHA256SUMS: '../wasm/SHA256SUMS',
  'vectors.json': '../tests/secp256k1/vectors.json',
};

// The last script to start is the library whose start-up is timed: see lib/first-signature.mjs.
const noteFirstLine = 'globalThis.firstLineAt = performance.now();';

export async function buildSite(siteFolder = temporaryFolder()) {
  rmSync(siteFolder, { recursive: true, force: true });
  for (const script of scripts) {
    for (const { path, contents } of await bundle(script, siteFolder, noteFirstLine)) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, contents);
    }
  }
  for (const [name, source] of Object.entries(copies))
    copyFileSync(join(benchFolder, source), join(siteFolder, name));
  const facts = { versions: versionsOf(browserLibraries), sizes: await downloadSizes() };
  writeFileSync(join(siteFolder, 'site.json'), JSON.stringify(facts));
  return siteFolder;
}

/** Isolation gives the page a fine clock. `routes` can stand in for some of its files. */
export const serveSite = (siteFolder, { port, routes } = {}) =>
  serve({ '/': siteFolder, ...routes }, { headers: isolationHeaders, port });
