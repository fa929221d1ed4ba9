// Rewrites what Node's CommonJS loader compiles.
import Module from 'node:module';
import { copyAt } from '../copies.node.js';
import { sourceToRun } from './source.node.js';

type Compile = (source: string, path: string, format?: string, ...rest: unknown[]) => unknown;

/** `beforeModule` is told of each ES module that is about to be required. */
export function hookRequire(publicOnly: boolean, beforeModule?: (path: string) => void): void {
  const prototype = Module.prototype as unknown as { _compile: Compile };
  const compile = prototype._compile;
  prototype._compile = function (source, path, format, ...rest) {
    const copy = copyAt(path);
    if (format === 'module') beforeModule?.(path);
    return compile.call(this, copy ? sourceToRun(source, copy, publicOnly) : source, path, format, ...rest);
  };
}
