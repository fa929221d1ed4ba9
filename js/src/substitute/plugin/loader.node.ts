// The loader that webpack and Turbopack run.
import { sourceToBundle } from './source.node.js';

interface LoaderContext {
  resourcePath: string;
  getOptions(): { publicOnly: boolean };
  callback(error: null, code: string, map: unknown): void;
}

export default function load(this: LoaderContext, source: string, map: unknown): void {
  this.callback(null, sourceToBundle(source, this.resourcePath, this.getOptions().publicOnly) ?? source, map);
}
