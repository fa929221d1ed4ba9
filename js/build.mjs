// Builds dist/ from js/src and the committed modules. It needs no C compiler.
//
// Each curve is one bundle, dist/TARGET/CURVE/index.js, that all its entries import, so that they share one
// instance of the module. A slim entry is a single file with no imports, which Subresource Integrity can pin.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
process.chdir(root);

const curves = ['secp256k1', 'snowshoe'];
const entries = ['index', 'curve', 'adapters/tiny-secp256k1', 'adapters/nostr', 'adapters/ox'];
const slimEntries = ['slim', 'snowshoe/slim'];

/** Supplies embedded.js, which has no source file: the module of the curve that imports it, as hex. */
const embedModule = {
  name: 'embed-module',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\/embedded\.js$/ }, ({ resolveDir }) => ({
      namespace: 'embedded',
      path: `wasm/${basename(resolveDir)}.wasm`,
    }));
    onLoad({ filter: /./, namespace: 'embedded' }, ({ path }) => ({
      contents: `export const wasmHex = '${readFileSync(path).toString('hex')}';`,
    }));
  },
};

/** Swaps a curve's source.ts, which says where its module comes from, for source.KIND.ts. */
const moduleSource = (kind, wasmQuery = '') => ({
  name: 'module-source',
  setup({ onResolve }) {
    onResolve({ filter: /\/source\.js$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, `source.${kind}.ts`),
    }));
    onResolve({ filter: /\.wasm$/ }, ({ path }) => ({
      path: `../../../wasm/${basename(path)}${wasmQuery}`,
      external: true,
    }));
  },
});

const shareCurves = {
  name: 'share-curves',
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`^\\.\\.?/(${curves.join('|')})/index\\.js$`) }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path, external: true },
    );
  },
};

const bundle = (target, names, plugin) =>
  build({
    absWorkingDir: root,
    entryPoints: names.map((name) => `js/src/${name}.ts`),
    outbase: 'js/src',
    outdir: `dist/${target}`,
    format: target === 'cjs' ? 'cjs' : 'esm',
    platform: target === 'cjs' ? 'node' : 'neutral',
    target: 'es2020',
    bundle: true,
    plugins: [plugin],
    logLevel: 'warning',
  });

rmSync('dist', { recursive: true, force: true });

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
cpSync('dist/esm', 'dist/cjs', {
  recursive: true,
  filter: (path) => statSync(path).isDirectory() || path.endsWith('.d.ts'),
});
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs", "sideEffects": false }\n');

const curveBundles = curves.map((curve) => `${curve}/index`);
await Promise.all([
  ...['esm', 'cjs'].flatMap((target) => [
    bundle(target, curveBundles, embedModule),
    bundle(target, entries, shareCurves),
    bundle(target, slimEntries, moduleSource('slim')),
  ]),
  bundle('workerd', curveBundles, moduleSource('workerd')),
  bundle('workerd', entries, shareCurves),
  // Vercel's and Next.js's tools give a compiled module only to an import that ends in ?module.
  bundle('edge-light', curveBundles, moduleSource('workerd', '?module')),
  bundle('edge-light', entries, shareCurves),
  // The `glasscurve` command: the only shipped code that may use Node's API.
  build({
    absWorkingDir: root,
    entryPoints: ['js/src/cli/main.ts'],
    outfile: 'dist/cli.js',
    format: 'esm',
    platform: 'node',
    target: 'node20',
    bundle: true,
    logLevel: 'warning',
  }),
]);
