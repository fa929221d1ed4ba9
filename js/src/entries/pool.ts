// glasscurve/pool: verifies and recovers lists of signatures on other threads.
export { createPool, type Pool } from '../pool/secp256k1/pool.js';
export type { CallOpts, PoolOpts } from '../pool/workers.js';
