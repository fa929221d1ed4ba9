// The hooks for `import` that `module.register` runs, on a thread of their own.
import { afterLoad, type Loaded } from './source.node.js';

let publicOnly = true;

export function initialize(data: { publicOnly: boolean }): void {
  publicOnly = data.publicOnly;
}

export async function load(
  url: string,
  context: object,
  nextLoad: (url: string, context: object) => Promise<Loaded>,
): Promise<Loaded> {
  return afterLoad(url, await nextLoad(url, context), publicOnly);
}
