// glasscurve/snowshoe/slim: the same API without the embedded module. Call `await init(source)` first.
export type { ModuleSource } from '../../runtime/fetch.js';
export { init } from '../../snowshoe/source.slim.js';
export * from '../snowshoe.js';
