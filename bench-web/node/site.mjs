// Builds the page into a folder of static files, and serves it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { temporaryFolder } from '../../reproducible-build/script.mjs';
import { readVectors, sets } from '../../tests/checkers/vectors/sets.mjs';
import { isolationHeaders, serve } from '../../tests/platforms/browsers/server.mjs';
import { groups } from '../page/groups.mjs';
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
};

// The last script to start is the library whose start-up is timed: see lib/first-signature.mjs.
const firstLine = 'globalThis.firstLineAt = performance.now();';

/** All the vectors of a module, and a script that exports the entries that they call. */
function vectorsOf(module) {
  const own = sets.filter((set) => set.module === module && !set.wasm);
  const entries = Object.entries(Object.assign({}, ...own.map((set) => set.entries)));
  return {
    cases: own.flatMap((set) => readVectors(set.vectors).cases),
    source: entries.map(([name, specifier]) => `export * as '${name}' from '${specifier}';`).join('\n'),
  };
}

export async function buildSite(siteFolder = temporaryFolder()) {
  rmSync(siteFolder, { recursive: true, force: true });
  const write = (name, contents) => {
    const path = resolve(siteFolder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  };
  const writeBundle = async (script, options) => {
    for (const { path, contents } of await bundle(script, siteFolder, options)) write(path, contents);
  };

  for (const script of scripts) await writeBundle(script, { firstLine });
  // A suite looks for the libraries' bundles one folder above its own script.
  for (const { id } of groups)
    await writeBundle(`groups/${id}`, { source: `export * from './page/groups/${id}.mjs';` });
  for (const module of new Set(groups.map((group) => group.module))) {
    const { cases, source } = vectorsOf(module);
    write(`vectors/${module}.json`, JSON.stringify({ cases }));
    await writeBundle(`vectors/${module}`, { source });
  }
  for (const [name, source] of Object.entries(copies)) write(name, readFileSync(join(benchFolder, source)));
  const groupPeers = groups.flatMap(({ packages }) => packages.map((name) => ({ package: name })));
  const versions = versionsOf([...browserLibraries, ...groupPeers]);
  write('site.json', JSON.stringify({ versions, sizes: await downloadSizes() }));
  return siteFolder;
}

/** Isolation gives the page a fine clock. `routes` can stand in for some of its files, and may change later. */
export const serveSite = (siteFolder, { port, routes = {} } = {}) =>
  serve(Object.assign(routes, { '/': siteFolder }), { headers: isolationHeaders, port });
