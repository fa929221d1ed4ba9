// glasscurve/silent-payments/pool: a long scan on other threads, which are sent the scan key.
export { createPool, type Pool } from '../../pool/silent-payments/pool.js';
export type { CallOpts, PoolOpts } from '../../pool/workers.js';
