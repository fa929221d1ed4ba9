// Builds dist/ from js/src and the committed modules, as wasm/modules.json lists them. It needs no C compiler.
//
// Each module is one bundle that its entries import: see build/sharing.mjs. A slim entry is a single file with no
// imports, which Subresource Integrity can pin.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { entries, modules, targets } from '../wasm/modules.mjs';
import { writeDeclarations } from './build/declarations.mjs';
import { checkExports } from './build/exports.mjs';
import { writeLicenses } from './build/licenses.mjs';
import { bundleOf, isInBundle, planSharing } from './build/sharing.mjs';
import { poolWorkers } from './build/workers.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
process.chdir(root);

/**
 * Takes modules from js/src/runtime/sources/KIND.ts. A module's core.ts imports wasm/NAME.wasm, and `ship` turns that
 * path into the code of what the import gives.
 */
const moduleSource = (kind, ship) => ({
  name: 'module-source',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\/sources\/embedded\.js$/ }, () => ({
      path: join(root, `js/src/runtime/sources/${kind}.ts`),
    }));
    onResolve({ filter: /\.wasm$/, namespace: 'file' }, ({ path }) => ({
      namespace: kind,
      path: `wasm/${basename(path)}`,
    }));
    onResolve({ filter: /./, namespace: kind }, ({ path }) => ({ path, external: true }));
    onLoad({ filter: /./, namespace: kind }, ({ path }) => ({ contents: ship(path) }));
  },
});

const embedded = moduleSource(
  'embedded',
  (path) => `export default '${readFileSync(path).toString('hex')}';`,
);
const fetched = moduleSource('fetched', () => 'export default undefined;');
/** A pool's worker is sent what the calling thread has embedded. */
const posted = moduleSource('embedded', () => 'export default undefined;');
const imported = (query) =>
  moduleSource('imported', (path) => `export { default } from '../../../${path}${query}';`);

/** Where a module's bundle gets its bytes, in each target. */
const sourceIn = {
  esm: embedded,
  cjs: embedded,
  workerd: imported(''),
  // Vercel's and Next.js's tools give a compiled module only to an import that ends in ?module.
  'edge-light': imported('?module'),
};

const bundle = (target, file, options) =>
  build({
    absWorkingDir: root,
    outfile: `dist/${target}/${file}.js`,
    format: target === 'cjs' ? 'cjs' : 'esm',
    platform: target === 'cjs' ? 'node' : 'neutral',
    target: 'es2020',
    bundle: true,
    logLevel: 'warning',
    ...options,
  });

/** Code for Node may use its API, and import.meta.url in CommonJS too. */
const nodeOptions = {
  esm: { platform: 'node', target: 'node20' },
  cjs: {
    target: 'node20',
    define: { 'import.meta.url': 'importMetaUrl' },
    banner: {
      js: `"use strict";\nconst importMetaUrl = require("node:url").pathToFileURL(__filename).href;`,
    },
  },
};

const bundleModule = ({ name }) =>
  targets.map((target) =>
    bundle(target, bundleOf(name), {
      stdin: { contents: sharing.rootOf(name), resolveDir: 'js/src' },
      plugins: [sharing.pluginFor(bundleOf(name), name), sourceIn[target]],
      // esbuild takes strict mode from the tsconfig.json of an entry's file, and this bundle has no such file.
      ...(target === 'cjs' && { banner: { js: '"use strict";' } }),
    }),
  );

const bundleSource = ({ source, file, targets }, isSlim) =>
  targets.map((target) =>
    bundle(target, file, {
      entryPoints: [`js/src/${source}.ts`],
      plugins: [isSlim ? fetched : sharing.pluginFor(file), poolWorkers(source.endsWith('.node'), posted)],
      ...(source.endsWith('.node') && nodeOptions[target]),
    }),
  );

const bundleEntry = ({ build, nodeBuild, scripts, slimOf }) =>
  [build, nodeBuild, ...scripts].filter(Boolean).flatMap((each) => bundleSource(each, Boolean(slimOf)));

/** What the lines that register and the plugins add to a library import: see js/src/substitute/rewrite.node.ts. */
const substitutes = readdirSync('js/src/substitute', { recursive: true })
  .map(
    (path) =>
      `substitute/${path.replaceAll(sep, '/')}`.match(/^(substitute\/(apply|wrappers\/[^/]+))\.ts$/)?.[1],
  )
  .filter(Boolean)
  .map((source) => ({ source, file: source, targets: ['esm', 'cjs'] }));

/** The `glasscurve` command, which alone has other projects' code in it: the readers of archives. */
async function bundleCommand() {
  const { metafile } = await bundle('esm', 'cli', {
    entryPoints: ['js/src/cli/main.ts'],
    outfile: 'dist/cli.js',
    // The bundle names each file by its path, which must not depend on where a link to node_modules leads.
    preserveSymlinks: true,
    metafile: true,
    ...nodeOptions.esm,
  });
  writeLicenses('dist/cli.LICENSE.txt', metafile);
}

checkExports();
rmSync('dist', { recursive: true, force: true });
writeDeclarations();
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');

const sharing = await planSharing();
await Promise.all([
  ...modules.flatMap(bundleModule),
  ...entries.filter((entry) => !isInBundle(entry)).flatMap(bundleEntry),
  ...substitutes.flatMap((each) => bundleSource(each, false)),
  bundleCommand(),
]);
