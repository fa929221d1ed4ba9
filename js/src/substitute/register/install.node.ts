// Puts the rewriting into this thread's module loaders, in the way that its runtime offers.

import Module from 'node:module';
import { pathToFileURL } from 'node:url';
import { plainError } from '../../runtime/errors.js';
import { announce } from '../announce.node.js';
import { fs } from '../builtins.node.js';
import { candidates, copyAt } from '../copies.node.js';
import { listen } from '../report.js';
import { builtFile } from '../rewrite.node.js';
import { preloadTargetsFor } from './preload.node.js';
import { afterLoad, type Loaded, sourceToRun } from './source.node.js';

type Load = (url: string, context: object) => Loaded;
type Compile = (source: string, path: string, format?: string, ...rest: unknown[]) => unknown;

/** The parts of Node's and Bun's interfaces that Node 20's types lack. */
const loader = Module as unknown as {
  registerHooks?(hooks: { load(url: string, context: object, nextLoad: Load): Loaded }): void;
  prototype: { _compile: Compile };
};
interface BunBuild {
  onLoad(options: { filter: RegExp }, load: (file: { path: string }) => object | undefined): void;
}
declare const Bun: { plugin(plugin: { name: string; setup(build: BunBuild): void }): void };

function installInBun(publicOnly: boolean): void {
  const load = ({ path }: { path: string }) => {
    const copy = copyAt(path);
    return copy && { contents: sourceToRun(fs.readFileSync(path, 'utf8'), copy, publicOnly), loader: 'js' };
  };
  Bun.plugin({ name: 'glasscurve', setup: (build) => build.onLoad({ filter: candidates }, load) });
}

/** For a Node whose only hooks run on another thread, and see no `require`. */
function installInOlderNode(publicOnly: boolean): void {
  Module.register(pathToFileURL(builtFile('esm', 'substitute/register/hooks.node.js')), {
    data: { publicOnly },
  });
  const compile = loader.prototype._compile;
  loader.prototype._compile = function (source, path, format, ...rest) {
    const copy = copyAt(path);
    if (format === 'module') preloadTargetsFor(path);
    return compile.call(this, copy ? sourceToRun(source, copy, publicOnly) : source, path, format, ...rest);
  };
}

/** Holds `publicOnly` once either entry has run in this thread. */
const INSTALLED = Symbol.for('glasscurve.register');

export function install(publicOnly: boolean): void {
  const shared = globalThis as { [INSTALLED]?: boolean };
  if (shared[INSTALLED] === publicOnly) return;
  if (shared[INSTALLED] !== undefined) {
    throw plainError(
      'ERR_INVALID_OPTION',
      'glasscurve/register and glasscurve/register/public are both loaded: remove one, and check NODE_OPTIONS',
    );
  }
  shared[INSTALLED] = publicOnly;
  listen(announce);

  if (process.versions.bun) installInBun(publicOnly);
  else if (!loader.registerHooks) installInOlderNode(publicOnly);
  else loader.registerHooks({ load: (url, context, next) => afterLoad(url, next(url, context), publicOnly) });
}
