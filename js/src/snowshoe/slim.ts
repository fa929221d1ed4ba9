// glasscurve/snowshoe/slim: the same API without the embedded module. Call `await init(source)` first.
export type { ModuleSource } from '../runtime/fetch.js';
export * from './index.js';
export { init } from './source.slim.js';
