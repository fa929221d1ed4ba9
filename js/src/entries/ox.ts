// glasscurve/ox: an engine for ox.
export { engine, type Secp256k1Engine } from '../adapters/ox.js';
