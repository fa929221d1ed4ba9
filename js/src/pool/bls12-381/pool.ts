// glasscurve/bls12-381/pool: verifies lists of BLS signatures on other threads. It reads its arguments as the
// synchronous function does, by the same code. The calling thread only copies items, and never starts the module.
import { BATCH_MAX_ITEMS, file } from '../../bls12-381/bindings.js';
import {
  dstOf,
  type SignedItem,
  signedFields,
  type VerifyOptions,
} from '../../bls12-381/protocols/signatures.js';
import { checkList } from '../../runtime/lists.js';
import { tryReading } from '../../runtime/options.js';
import { collect } from '../items.js';
import { type CallOpts, type PoolOpts, Workers } from '../workers.js';
import script from './worker.js?script';

/** One of the two schemes, on a pool's workers. */
export interface PooledScheme {
  /**
   * A promise of what this scheme's `verifyBatch` in `glasscurve/bls12-381` returns or throws. A key may be a
   * `CheckedPoint`, whose subgroup the workers then do not test again.
   */
  verifyBatch(items: readonly SignedItem[], opts?: VerifyOptions & CallOpts): Promise<boolean[]>;
}

/** Workers for BLS12-381. */
export interface Pool {
  /** For keys in G1 and signatures in G2. */
  readonly longSignatures: PooledScheme;
  /** For keys in G2 and signatures in G1. */
  readonly shortSignatures: PooledScheme;
  /** Stops the workers. Calls that have not ended, and later ones, reject at once with `ERR_POOL_CLOSED`. */
  close(): Promise<void>;
}

/** An item takes about a millisecond, so even this few are worth another worker. */
const MIN_ITEMS = 16;

function pooled(workers: Workers, task: string): PooledScheme {
  return Object.freeze<PooledScheme>({
    async verifyBatch(items, opts) {
      const settings = { dst: dstOf(opts) };
      const read = (index: number) => tryReading(items, index, signedFields) ?? [];
      const parcels = workers.pack({ length: checkList(items, 'items'), read }, BATCH_MAX_ITEMS, MIN_ITEMS);
      return collect(workers, { task, parcels, settings }, opts ?? {}, (verdicts: boolean[]) => verdicts);
    },
  });
}

/** Makes a pool. A worker starts when there is work, and stays until `pool.close`. Idle, it keeps no process alive. */
export function createPool(opts: PoolOpts = {}): Pool {
  const workers = new Workers(script, file, opts);
  return Object.freeze<Pool>({
    longSignatures: pooled(workers, 'long'),
    shortSignatures: pooled(workers, 'short'),
    close: () => workers.close(),
  });
}
