// glasscurve/slim: the same API without the embedded module. Call `await init(source)` first.

export type { ModuleSource } from '../runtime/fetch.js';
export { init } from '../secp256k1/source.slim.js';
export * from './index.js';
