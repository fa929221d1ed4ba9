// glasscurve/slim: the same API without the embedded module. Call `await init(source)` first.

export * from './index.js';
export type { ModuleSource } from './runtime/fetch.js';
export { init } from './secp256k1/source.slim.js';
