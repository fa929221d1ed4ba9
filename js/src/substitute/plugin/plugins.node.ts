// A plugin for each bundler. The types name only what is used here, so that they need no bundler installed.
import { readFile } from 'node:fs/promises';
import { typeOf } from '../../runtime/bytes.js';
import { typeError } from '../../runtime/errors.js';
import { candidates } from '../copies.node.js';
import { builtFile } from '../rewrite.node.js';
import { commonJsBundles, isRewritten, sourceToBundle } from './source.node.js';

export interface PluginOptions {
  /** Replace only verification and recovery, so that no secret reaches glasscurve. The default is false. */
  publicOnly?: boolean;
}

/** Strict, since a misspelt option would send secrets where the user meant none to go. */
function isPublicOnly(options: PluginOptions = {}): boolean {
  if (typeof options !== 'object' || options === null)
    throw typeError('ERR_INVALID_TYPE', `options must be an object, got ${typeOf(options)}`);
  const { publicOnly = false, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw typeError('ERR_INVALID_OPTION', `the only option is publicOnly, got ${unknown}`);
  if (typeof publicOnly !== 'boolean')
    throw typeError('ERR_INVALID_TYPE', `publicOnly must be a boolean, got ${typeOf(publicOnly)}`);
  return publicOnly;
}

/** Vite keeps its pre-bundled dependencies until a plugin's name changes, so the name tells the two modes apart. */
const nameFor = (publicOnly: boolean): string => (publicOnly ? 'glasscurve-public' : 'glasscurve');

const filter = new RegExp(`${candidates.source}|${commonJsBundles.source}`);

export interface RollupPlugin {
  name: string;
  transform: { order: 'pre'; handler(source: string, id: string): { code: string; map: null } | undefined };
}

/** For Rollup and Rolldown. */
export function rollup(options?: PluginOptions): RollupPlugin {
  const publicOnly = isPublicOnly(options);
  return {
    name: nameFor(publicOnly),
    transform: {
      // Before CommonJS is converted.
      order: 'pre',
      handler(source, id) {
        // Vite's dev server adds a version. Any other query, such as ?raw, asks for something else than the code.
        const code = sourceToBundle(source, id.replace(/\?v=\w+$/, ''), publicOnly);
        // `map: null` says that no code has moved.
        return code === undefined ? undefined : { code, map: null };
      },
    },
  };
}

type EsbuildLoad = (file: { path: string }) => Promise<{ contents: string } | undefined>;

export interface EsbuildPlugin {
  name: string;
  setup(build: { onLoad(options: { filter: RegExp; namespace: string }, load: EsbuildLoad): void }): void;
}

export function esbuild(options?: PluginOptions): EsbuildPlugin {
  const publicOnly = isPublicOnly(options);
  const load: EsbuildLoad = async ({ path }) => {
    const contents = isRewritten(path) && sourceToBundle(await readFile(path, 'utf8'), path, publicOnly);
    return contents ? { contents } : undefined;
  };
  return { name: nameFor(publicOnly), setup: (build) => build.onLoad({ filter, namespace: 'file' }, load) };
}

export interface VitePlugin extends RollupPlugin {
  enforce: 'pre';
  config(this: unknown): object;
}

export function vite(options?: PluginOptions): VitePlugin {
  return {
    ...rollup(options),
    enforce: 'pre',
    // The dev server's dependencies and a build's workers are bundled apart, each with its own list of plugins.
    config() {
      const hasRolldown = (this as { meta?: { rolldownVersion?: string } } | undefined)?.meta
        ?.rolldownVersion;
      return {
        optimizeDeps: hasRolldown
          ? { rolldownOptions: { plugins: [rollup(options)] } }
          : { esbuildOptions: { plugins: [esbuild(options)] } },
        worker: { plugins: () => [rollup(options)] },
      };
    },
  };
}

interface Loader {
  loader: string;
  options: { publicOnly: boolean };
}

const loaderFor = (options?: PluginOptions): Loader => ({
  loader: builtFile('cjs', 'substitute/plugin/loader.node.js'),
  options: { publicOnly: isPublicOnly(options) },
});

export interface WebpackPlugin {
  apply(compiler: { options: { module: { rules: unknown[] } } }): void;
}

export function webpack(options?: PluginOptions): WebpackPlugin {
  const rule = { test: isRewritten, enforce: 'pre', use: [loaderFor(options)] };
  return {
    apply(compiler) {
      compiler.options.module.rules.push(rule);
    },
  };
}

export type TurbopackRules = Record<string, { condition: { path: RegExp }; loaders: Loader[] }>;

/** Turbopack has no plugins. These are rules, for `turbopack.rules` in Next.js's configuration. */
export function turbopack(options?: PluginOptions): TurbopackRules {
  return { '*.{js,cjs}': { condition: { path: filter }, loaders: [loaderFor(options)] } };
}
