// Keeps each module's JavaScript in one bundle, dist/TARGET/MODULE/index.js, so that it has one instance.
//
// In the source, an entry or an adapter imports any file of js/src/MODULE/ by its path. Here each such file is found,
// the module's bundle exports what it does, and the import is turned into one of that bundle.
import { readdirSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import { build } from 'esbuild';
import { entries, modules } from '../../wasm/modules.mjs';

// A source is named by its path under js/src, with no extension: "secp256k1/protocols/ecdsa".
const sourceAt = (path) =>
  relative('js/src', path)
    .replaceAll(sep, '/')
    .replace(/\.[jt]s$/, '');
const importedBy = (source, path) => posix.join(source, '..', path).replace(/\.js$/, '');

export const bundleOf = (module) => `${module}/index`;

/** An entry that was published under the name of its module's bundle is a part of that bundle. */
export const isInBundle = (entry) => entry.build?.file === bundleOf(entry.module);

/** The module in whose bundle a source lies, if any. */
const moduleOf = (source) =>
  modules.find(({ name }) => source.startsWith(`${name}/`))?.name ??
  entries.find((entry) => isInBundle(entry) && entry.build.source === source)?.module;

/** Maps each source to { imports, exports }: the sources that it imports, and the names that it exports. */
async function readSources() {
  const { metafile } = await build({
    entryPoints: readdirSync('js/src', { recursive: true })
      .filter((path) => /(?<!\.d)\.ts$/.test(path))
      .map((path) => `js/src/${path}`),
    outdir: 'dist',
    format: 'esm',
    bundle: true,
    external: ['*'],
    metafile: true,
    write: false,
  });
  return new Map(
    Object.values(metafile.outputs).map(({ entryPoint, imports, exports }) => {
      const source = sourceAt(entryPoint);
      const paths = imports.map(({ path }) => path).filter((path) => /^\..*\.js$/.test(path));
      return [source, { imports: paths.map((path) => importedBy(source, path)), exports }];
    }),
  );
}

/** The sources of modules that code outside their bundle imports, in order of name. */
function sharedAmong(sources) {
  const slim = entries.filter(({ slimOf }) => slimOf).map(({ build }) => build.source);
  const shared = new Set();
  for (const [source, { imports }] of sources) {
    if (slim.includes(source)) continue;
    const own = modules.find(({ name }) => name === moduleOf(source));
    for (const imported of imports) {
      const other = moduleOf(imported);
      if (!other || other === own?.name) continue;
      if (own && !own.uses.includes(other)) {
        throw new Error(`${source} imports ${imported}: add "uses": ["${other}"] in wasm/modules.json`);
      }
      shared.add(imported);
    }
  }
  return [...shared].sort();
}

/** Maps each shared source to its [name, name in the bundle] pairs. A name that is taken gets its source's path. */
function nameExports(sources) {
  const taken = new Set();
  const rename = (source, name) => {
    const key = `${moduleOf(source)} ${name}`;
    if (taken.has(key)) return `${source}/${name}`.replace(/\W/g, '_');
    taken.add(key);
    return name;
  };
  return new Map(
    sharedAmong(sources).map((source) => [
      source,
      sources.get(source).exports.map((name) => [name, rename(source, name)]),
    ]),
  );
}

const reexport = (pairs, path) =>
  `export { ${pairs.map((pair) => pair.join(' as ')).join(', ')} } from '${path}';`;

export async function planSharing() {
  const shared = nameExports(await readSources());
  return {
    /** The code that a module's bundle is made from, with paths from js/src. */
    rootOf: (module) =>
      [
        ...entries
          .filter((entry) => isInBundle(entry) && entry.module === module)
          .map(({ build }) => `export * from './${build.source}.js';`),
        ...[...shared]
          .filter(([source]) => moduleOf(source) === module)
          .map(([source, pairs]) => reexport(pairs, `./${source}.js`)),
      ].join('\n'),

    /** For the build of dist/TARGET/FILE.js: takes the sources of every module but `own` from that module's bundle. */
    pluginFor: (file, own) => ({
      name: 'share-modules',
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /./, namespace: 'shared' }, ({ path }) => ({ path, external: true }));
        onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
          const source = sourceAt(`${resolveDir}/${path}`);
          return shared.has(source) && moduleOf(source) !== own
            ? { namespace: 'shared', path: source }
            : undefined;
        });
        onLoad({ filter: /./, namespace: 'shared' }, ({ path: source }) => {
          const bundle = posix.relative(posix.dirname(file), bundleOf(moduleOf(source)));
          const pairs = shared.get(source).map((pair) => pair.toReversed());
          return { contents: reexport(pairs, `${bundle.startsWith('..') ? '' : './'}${bundle}.js`) };
        });
      },
    }),
  };
}
