// Builds the page into a folder of static files, and serves it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { temporaryFolder } from '../../reproducible-build/script.mjs';
import { moduleNames } from '../../tests/checkers/modules.mjs';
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
  'page/file-worker',
  ...browserLibraries.map(({ file }) => file),
];
const copies = {
  'index.html': 'page/index.html',
  'style.css': 'page/style.css',
  SHA256SUMS: '../wasm/SHA256SUMS',
  ...Object.fromEntries(moduleNames().map((name) => [`${name}.wasm`, `../wasm/${name}.wasm`])),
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

/** The lists of hashes that `glasscurve check` has: this version's, and each release's. */
function publishedHashes(version) {
  const wasm = join(benchFolder, '../wasm');
  const read = (path) => readFileSync(join(wasm, path), 'utf8');
  const releases = readdirSync(join(wasm, 'releases'))
    .filter((name) => name.endsWith('.sha256'))
    .map((name) => ({ version: basename(name, '.sha256'), sums: read(`releases/${name}`) }));
  return { version, sums: read('SHA256SUMS'), releases };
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
  write('published.json', JSON.stringify(publishedHashes(versions.glasscurve)));
  return siteFolder;
}

/** Isolation gives the page a fine clock. `routes` can stand in for some of its files, and may change later. */
export const serveSite = (siteFolder, { port, routes = {} } = {}) =>
  serve(Object.assign(routes, { '/': siteFolder }), { headers: isolationHeaders, port });
